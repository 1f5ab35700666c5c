<script lang="ts">
  import PlayingCard from "$lib/cards/PlayingCard.svelte";
  import type { Snapshot } from "$lib/wire";
  import { counted } from "$lib/words";
  import { does } from "./narration";
  import type { Scene } from "./scene";

  let { room, scene }: { room: Snapshot; scene: Scene } = $props();

  const trick = $derived(scene.lastTrick);
</script>

{#if trick?.winner}
  <ol>
    {#each trick.plays as play, index (play.card)}
      <li class={{ winner: play.seat === trick.winner }}>
        <bdi>{scene.names[play.seat]}</bdi>
        <PlayingCard card={play.card} />
        <small class="muted">{index === 0 ? "led" : ""}</small>
      </li>
    {/each}
  </ol>
  <p>
    {does(room, trick.winner, "take")} it, with
    {trick.points ? counted(trick.points, "point") : "no points"}.
  </p>
{:else}
  <p class="muted">No trick has been taken in this hand yet.</p>
{/if}

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 5rem));
    justify-content: center;
    gap: 0.75rem;
    margin: 0 0 0.5rem;
    padding: 0;
    list-style: none;
  }
  li,
  p {
    text-align: center;
  }
  bdi {
    display: block;
    margin-bottom: 0.4rem;
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .winner > :global(svg) {
    outline: 3px solid var(--accent);
  }
</style>
