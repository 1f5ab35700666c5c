<!-- @component Where the bar, the table and the coach go, on each shape of screen. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { MediaQuery } from "svelte/reactivity";

  interface Props {
    bar: Snippet;
    cloth: Snippet;
    coach?: Snippet;
    /** Shown above the coach, where there is room. */
    record: Snippet;
    /** Whether the table has a hand along its lower edge. */
    holding: boolean;
  }
  let { bar, cloth, coach, record, holding }: Props = $props();

  const spacious = new MediaQuery("(min-width: 58rem) and (min-height: 40rem)");
</script>

<main class={["felt", { coached: coach, holding }]}>
  <div class="bar">{@render bar()}</div>
  <div class="table">{@render cloth()}</div>
  {#if coach}
    <div class="side">
      {#if spacious.current}{@render record()}{/if}
      <div class="coach paper">{@render coach()}</div>
    </div>
  {/if}
</main>

<style>
  main {
    display: grid;
    grid-template: "bar" auto "table" minmax(0, 1fr) "side" auto / minmax(0, 1fr);
    height: 100dvh;
    min-height: 31rem;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
  }
  .bar {
    grid-area: bar;
  }
  .table {
    grid-area: table;
  }
  .side {
    display: flex;
    flex-direction: column;
    gap: 10px;
    grid-area: side;
    height: clamp(104px, 17dvh, 148px);
    margin: 0 6px 6px;
  }
  .coach {
    flex: 1;
    min-height: 0;
  }

  @media (min-width: 58rem) and (min-height: 31rem) {
    .coached {
      grid-template: "bar side" auto "table side" minmax(0, 1fr) / minmax(0, 1fr) 20rem;
    }
    .side {
      height: auto;
      min-height: 0;
      margin: 12px 12px 12px 0;
    }
  }
  /* A phone on its side: the hand takes the full width, and the rest stands beside the trick. */
  @media (min-width: 38rem) and (max-height: 30.99rem) {
    main {
      --beside-table: clamp(19rem, 38vw, 22rem);
      grid-template: ". bar" auto ". side" minmax(0, 1fr) / minmax(0, 1fr) var(--beside-table);
      min-height: 18rem;
    }
    .table {
      grid-area: 1 / 1 / -1 / -1;
    }
    .bar,
    .side {
      z-index: 1;
    }
    .side {
      height: auto;
      min-height: 0;
    }
    .holding .side {
      margin-bottom: 6.3rem;
    }
  }
</style>
