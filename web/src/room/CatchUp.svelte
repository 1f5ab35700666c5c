<!-- @component What a latecomer needs to know about the seat that they have taken over. -->
<script lang="ts">
  import CardText from "$lib/cards/CardText.svelte";
  import { settings } from "$lib/settings.svelte";
  import type { CatchUp } from "$lib/wire";
  import { counted, signed } from "$lib/words";

  let { catchUp, passing }: { catchUp: CatchUp; passing: boolean } = $props();
</script>

{#snippet cards(label: string, codes: string[])}
  <span>
    {label}
    {#each codes as card (card)}<CardText {card} />{/each}
  </span>
{/snippet}

<div role="status" aria-label="Catch-up">
  <b>
    Your seat: {settings.hidePoints ? "" : `${counted(catchUp.points, "point")} this hand, `}total {signed(
      catchUp.total,
    )}
  </b>
  {#if catchUp.received.length}
    {@render cards("Passed", catchUp.passed)}
    {@render cards("Got", catchUp.received)}
  {:else if passing}
    <span>The pass is yours to choose.</span>
  {/if}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.15rem 0.6rem;
    padding-bottom: 0.25rem;
    font-size: var(--text-small);
  }
  b {
    width: 100%;
    font-weight: 600;
  }
  span {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2em;
  }
</style>
