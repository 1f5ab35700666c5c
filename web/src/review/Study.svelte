<!--
@component The layout of a review: a table with its controls, and panels that stand
beside it on a wide screen. On a phone, `lead` comes above the table and the rest below, and the
controls stay under the thumb.
-->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { motionReduced } from "$lib/settings.svelte";

  interface Props {
    lead: Snippet;
    table: Snippet;
    controls?: Snippet;
    children: Snippet;
  }
  let { lead, table, controls, children }: Props = $props();

  let stage: HTMLElement;
  let rest: HTMLElement;

  /** Scroll until the table, and what is said about it, can be seen. */
  export function reveal() {
    const behavior = motionReduced() ? "instant" : "smooth";
    if (getComputedStyle(stage).position !== "sticky") stage.scrollIntoView({ behavior });
    else rest.firstElementChild?.scrollIntoView({ behavior, block: "nearest" });
  }
</script>

<div class={["study", { controlled: controls }]}>
  <div class="lead stack">{@render lead()}</div>
  <div class="stage" bind:this={stage}>
    <div class="table">{@render table()}</div>
    {#if controls}<div class="controls">{@render controls()}</div>{/if}
  </div>
  <div class="rest stack" bind:this={rest}>{@render children()}</div>
</div>

<style>
  .study {
    --side: min(23rem, 45vw);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem;
    margin-top: -0.5rem;
  }
  .controlled {
    margin-bottom: 2.5rem;
  }
  .stack {
    align-content: start;
    gap: 0.75rem;
  }
  .rest > :global(*) {
    scroll-margin: 0.75rem 0 4.5rem;
  }
  .table {
    margin-inline: calc(-1 * var(--gutter));
    overflow: clip;
  }
  .controls {
    position: fixed;
    inset: auto 0 0;
    z-index: 5;
    padding: 6px 8px calc(6px + env(safe-area-inset-bottom));
    border-top: 1px solid var(--line);
    background: var(--bg);
  }
  @media (min-width: 42rem) {
    .table {
      margin: 0;
      border-radius: var(--radius);
    }
  }
  @media (min-width: 56rem), (min-width: 42rem) and (max-height: 30.99rem) {
    .study {
      grid-template: "stage lead" auto "stage rest" 1fr / minmax(0, 1fr) var(--side);
      column-gap: 1rem;
    }
    .lead {
      grid-area: lead;
    }
    .stage {
      position: sticky;
      top: 0.75rem;
      grid-area: stage;
      align-self: start;
    }
  }
  @media (min-width: 56rem) and (min-height: 31rem) {
    .controlled {
      margin-bottom: 0;
    }
    .controls {
      position: static;
      padding: 0.6rem 0 0;
      border: 0;
    }
  }
  /* A phone on its side: the table takes the full height, and the controls stand beside it. */
  @media (min-width: 42rem) and (max-height: 30.99rem) {
    .study {
      --side: min(19rem, 45vw);
    }
    .stage {
      top: 0;
      z-index: 1;
    }
    .controls {
      left: auto;
      width: calc(var(--side) + 1.5rem);
      padding-inline: 0.25rem;
    }
  }
</style>
