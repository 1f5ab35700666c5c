<!-- @component The score sheet and the last trick, kept in view on a large screen. -->
<script lang="ts">
  import type { GameOut, Snapshot } from "$lib/wire";
  import { t } from "$lib/words";
  import LastTrick from "./LastTrick.svelte";
  import { oneDeal, type Scene } from "./scene";
  import Scores from "./Scores.svelte";

  let { room, game, scene }: { room: Snapshot; game: GameOut; scene: Scene } = $props();
</script>

{#if scene.lastTrick && !scene.over}<div class="trick"><LastTrick {scene} /></div>{/if}
{#if !oneDeal(room)}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <section class="scores" aria-label={t("play-score-sheet")} tabindex="0">
    <Scores {game} {scene} brief />
  </section>
{/if}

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
    max-height: calc(100% - 10px);
    padding: 0.1rem 0.75rem;
    overflow-y: auto;
    scrollbar-width: thin;
  }
  .scores :global(thead) {
    position: sticky;
    top: -0.1rem;
  }
  /* Opaque, since the rows scroll under the names. */
  .scores,
  .scores :global(thead) {
    background: linear-gradient(var(--surface), var(--surface)) var(--felt);
  }
  .trick + .scores {
    flex-shrink: 1;
  }
  .trick {
    margin-top: 10px;
    --trick-card: 2.6rem;
    display: grid;
    align-content: center;
    padding: 0.6rem 0.75rem;
  }
  @container (height < 6rem) {
    .scores {
      display: none;
    }
  }
  @container (height < 19rem) {
    .trick {
      display: none;
    }
  }
</style>
