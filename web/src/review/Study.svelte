<!--
@component The layout of review and practice: a table with its controls, and panels that stand
beside it on a wide screen. On a phone, `lead` comes above the table and the rest below.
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

  /** Scroll until the table, and what is said just below it, can be seen. */
  export function reveal() {
    if (getComputedStyle(stage).position === "sticky") return;
    stage.scrollIntoView({ behavior: motionReduced() ? "instant" : "smooth" });
  }
</script>

<div class="study">
  <div class="lead stack">{@render lead()}</div>
  <div class="stage" bind:this={stage}>
    <div class="table">{@render table()}</div>
    {@render controls?.()}
  </div>
  <div class="stack">{@render children()}</div>
</div>

<style>
  .study {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem;
    margin-top: -0.5rem;
  }
  .stack {
    align-content: start;
    gap: 0.75rem;
  }
  .stage {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
  }
  .table {
    height: clamp(29rem, 100svh - 21rem, 34rem);
    margin-inline: -1rem;
    overflow: clip;
  }
  @media (min-width: 42rem) {
    .table {
      margin: 0;
      border-radius: var(--radius);
    }
  }
  @media (min-width: 56rem) {
    .study {
      grid-template: "stage lead" auto "stage rest" 1fr / minmax(0, 1fr) 23rem;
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
    .table {
      height: clamp(29rem, 100svh - 9rem, 44rem);
    }
  }
</style>
