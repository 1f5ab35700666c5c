<!-- @component Where the bar, the table and the coach go, on each shape of screen. -->
<script lang="ts">
  import { viewport } from "$lib/screen";
  import type { Snippet } from "svelte";

  interface Props {
    bar: Snippet;
    playArea: Snippet;
    coach?: Snippet;
    /** Shown below the coach, in whatever room it leaves. */
    record: Snippet;
    /** Whether the table has a hand along its lower edge. */
    holding: boolean;
  }
  let { bar, playArea, coach, record, holding }: Props = $props();

  const { width, height, rem } = $derived(viewport);
  const shape = $derived.by(() => {
    if (viewport.wide) return "wide";
    return width >= 38 && height >= 18 && height < 31 ? "lying" : "upright";
  });
</script>

<main class={["felt", shape, { coached: coach, holding, enlarged: rem > 16 }]}>
  <div class="play">
    <div class="bar">{@render bar()}</div>
    <div class="table">{@render playArea()}</div>
  </div>
  {#if coach}
    <div class="side">
      <div class="coach paper">{@render coach()}</div>
      {#if shape === "wide"}<div class="record">{@render record()}</div>{/if}
    </div>
  {/if}
</main>

<style>
  main {
    --coach-height: clamp(7rem, 45dvh - 8.75rem, clamp(11rem, 25.5dvh, 13.5rem));
    --height: calc(100dvh - env(safe-area-inset-top) - env(safe-area-inset-bottom));
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
  }
  .play {
    display: grid;
    grid-template: "bar" auto "table" 1fr / minmax(0, 1fr);
    min-height: var(--height);
  }
  .bar {
    z-index: 5;
    grid-area: bar;
    /* Keeps a banner over the bar. */
    contain: layout;
  }
  .table {
    grid-area: table;
  }
  .side {
    display: flex;
    flex-direction: column;
    margin: 0 6px 6px;
  }
  .coach {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }

  /* The table's height never depends on what the coach says, so no card moves under a finger. */
  .upright.coached .play {
    min-height: calc(var(--height) - var(--coach-height) - 6px);
  }
  .upright .side {
    height: var(--coach-height);
  }
  .upright.enlarged .side {
    height: auto;
    min-height: var(--coach-height);
  }

  .wide.coached {
    grid-template-columns: minmax(0, 1fr) clamp(19rem, 28vw, 23rem);
  }
  .wide .side {
    height: calc(var(--height) - 24px);
    margin: 12px 12px 12px 0;
  }
  .wide .coach {
    flex: 0 1 auto;
  }
  .record {
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: end;
    gap: 10px;
    container-type: size;
  }

  /* A phone on its side: the hand takes the full width, and the rest stands beside the trick. */
  .lying {
    --beside-table: clamp(19rem, 42vw, 23rem);
    grid-template: ". bar" auto ". side" 1fr / minmax(0, 1fr) var(--beside-table);
    min-height: 100dvh;
  }
  .lying .play {
    display: contents;
  }
  .lying .table {
    grid-area: 1 / 1 / -1 / -1;
  }
  .lying .side {
    z-index: 1;
    grid-area: side;
    max-height: var(--height);
    contain: size;
  }
  .lying.holding .side {
    margin-bottom: calc(max(54px, 12.5vh) * 1.4 + 24px);
  }
</style>
