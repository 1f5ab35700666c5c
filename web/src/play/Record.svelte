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
    font-size: var(--text-small);
  }
  /* Reversed, so that a long sheet starts scrolled to its totals. */
  .scores {
    --sheet-face: 26px;
    display: flex;
    flex-direction: column-reverse;
    max-height: 25%;
    padding: 0.1rem 0.75rem;
    overflow-y: auto;
    scrollbar-width: thin;
  }
  .trick {
    --trick-card: 2.6rem;
    display: grid;
    align-content: center;
    height: 9rem;
    padding-inline: 0.75rem;
  }
  @media (max-height: 56rem) {
    .trick {
      display: none;
    }
  }
</style>
