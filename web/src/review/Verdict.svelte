<!-- @component What the coach thinks of a decision, and what it would have done instead. -->
<script lang="ts">
  import type { GradedOut } from "$lib/wire";
  import Prose from "../coach/Prose.svelte";
  import { tenths } from "./figures";

  let { graded }: { graded: GradedOut } = $props();
</script>

<p><Prose text={graded.comment} /></p>
{#if graded.lost}
  <p class="better">
    {#if graded.mistake === "play-for-the-game"}
      <b>Better for winning the game:</b>
    {:else}
      <b>Better by {tenths(graded.lost)} points, on average:</b>
    {/if}
    <Prose text={graded.advice} />
  </p>
{/if}
{#if graded.mistake}<p>
    <a href="/learn/{graded.mistake}">Learn this idea in three minutes</a>
  </p>{/if}

<style>
  p {
    margin: 0;
  }
  .better {
    padding: 0.4rem 0.6rem;
    border-radius: 10px;
    background: var(--surface-2);
  }
</style>
