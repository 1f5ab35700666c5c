<script lang="ts">
  import PlayingCard from "$lib/cards/PlayingCard.svelte";
  import { settings } from "$lib/settings.svelte";
  import Rich from "$lib/ui/Rich.svelte";
  import { rich, t, whether } from "$lib/words";
  import type { Scene } from "./scene";

  import { worth } from "./narration";

  let { scene }: { scene: Scene } = $props();

  const trick = $derived(scene.lastTrick);
</script>

{#if trick?.winner}
  <ol>
    {#each trick.plays as play (play.card)}
      <li class={{ winner: play.seat === trick.winner }}>
        <bdi>{scene.names[play.seat]}</bdi>
        <PlayingCard card={play.card} />
      </li>
    {/each}
  </ol>
  <p>
    <Rich text={rich("play-led", { player: scene.personAt(trick.plays[0].seat) })} />
    <Rich
      text={rich("play-took", {
        player: scene.personAt(trick.winner),
        counted: whether(!settings.hidePoints),
        ...worth(trick.points),
      })}
    />
  </p>
{:else}
  <p class="muted">{t("play-no-trick-taken")}</p>
{/if}

<style>
  ol {
    --card-width: var(--trick-card, min(100%, 4.6rem));
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 5.6rem));
    justify-content: center;
    gap: 8px;
    margin: 0 0 0.5rem;
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
  }
  p {
    margin: 0;
    text-align: center;
  }
  li bdi {
    max-width: 100%;
    margin-bottom: 0.35rem;
    overflow: hidden;
    font-size: var(--text-small);
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .winner > :global(svg) {
    box-shadow:
      0 0 0 2px var(--on-winning),
      0 0 0 5px var(--winning);
  }
</style>
