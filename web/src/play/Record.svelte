<!-- @component The score sheet and the last trick, kept in view on a large screen. -->
<script lang="ts">
  import type { GameOut, Snapshot } from "$lib/wire";
  import LastTrick from "./LastTrick.svelte";
  import type { Scene } from "./scene";
  import Scores from "./Scores.svelte";

  let { room, game, scene }: { room: Snapshot; game: GameOut; scene: Scene } = $props();
</script>

{#if room.mode !== "practice"}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <section class="scores" aria-label="Score sheet" tabindex="0">
    <Scores {game} {scene} brief />
  </section>
{/if}
<div class="trick"><LastTrick {scene} /></div>

<style>
  .scores,
  .trick {
    flex: none;
    border-radius: var(--radius);
    background: var(--surface);
    font-size: 0.875rem;
  }
  /* Reversed, so that a long sheet starts scrolled to its totals. */
  .scores {
    display: flex;
    flex-direction: column-reverse;
    max-height: 27%;
    padding: 0.1rem 0.75rem;
    overflow-y: auto;
    scrollbar-width: thin;
  }
  .trick {
    --trick-card: 3rem;
    display: grid;
    align-content: center;
    height: 9.2rem;
    padding-inline: 0.75rem;
  }
  @media (max-height: 46rem) {
    .trick {
      display: none;
    }
  }
</style>
