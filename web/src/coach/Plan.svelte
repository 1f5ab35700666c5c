<!-- @component The plan in full: what changed it, the danger, the way out and the cards to keep. -->
<script lang="ts">
  import type { PlanOut } from "$lib/wire";
  import Prose from "./Prose.svelte";

  let { plan }: { plan: PlanOut } = $props();
</script>

<p>
  {#if plan.changed}<em><Prose text={plan.changed} /></em>{/if}
  <Prose text={plan.text} />
</p>

<style>
  p {
    margin: 0;
  }
  em {
    color: var(--coach-text);
    font-style: normal;
    font-weight: 600;
  }
</style>
