<!-- @component What the coach thinks of a decision, and what it would have done instead. -->
<script lang="ts">
  import type { GradedOut } from "$lib/wire";
  import Prose from "../coach/Prose.svelte";
  import { tenths } from "./figures";

  let { graded }: { graded: GradedOut } = $props();
</script>

<p>
  <Prose text={graded.comment} />
  {#if graded.lost}It cost about {tenths(graded.lost)} points.{/if}
</p>
{#if graded.lost}<p><b>Better:</b> <Prose text={graded.advice} /></p>{/if}

<style>
  p {
    margin: 0;
  }
</style>
