<script lang="ts">
  import PlayingCard from "$lib/cards/PlayingCard.svelte";
  import { counted } from "$lib/words";
  import type { Scene } from "./scene";

  let { scene }: { scene: Scene } = $props();

  const trick = $derived(scene.lastTrick);
</script>

{#if trick?.winner}
  <ol>
    {#each trick.plays as play, index (play.card)}
      <li class={{ winner: play.seat === trick.winner }}>
        <span><bdi>{scene.names[play.seat]}</bdi> {index === 0 ? "led" : ""}</span>
        <PlayingCard card={play.card} />
      </li>
    {/each}
  </ol>
  <p>
    <bdi>{scene.names[trick.winner]}</bdi> took the trick, with
    {trick.points ? counted(trick.points, "point") : "no points"}.
  </p>
{:else}
  <p class="muted">No trick has been taken in this hand yet.</p>
{/if}

<style>
  ol {
    --card-width: var(--trick-card, min(100%, 4.6rem));
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 5.6rem));
    justify-content: center;
    gap: 0.3rem;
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
  span {
    max-width: 100%;
    margin-bottom: 0.35rem;
    overflow: hidden;
    font-size: 0.9em;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .winner > :global(svg) {
    outline: 3px solid var(--accent);
  }
</style>
