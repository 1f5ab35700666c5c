<!-- @component What a latecomer needs to know about the seat that they have taken over. -->
<script lang="ts">
  import CardText from "$lib/cards/CardText.svelte";
  import { settings } from "$lib/settings.svelte";
  import type { CatchUp } from "$lib/wire";
  import { t, whether } from "$lib/words";

  let { catchUp, passing }: { catchUp: CatchUp; passing: boolean } = $props();
</script>

{#snippet cards(label: string, codes: string[])}
  <span>
    {label}
    {#each codes as card (card)}<CardText {card} />{/each}
  </span>
{/snippet}

<div role="status" aria-label={t("room-catch-up")}>
  <b>
    {t("room-your-seat", {
      counted: whether(!settings.hidePoints),
      points: catchUp.points,
      total: catchUp.total,
    })}
  </b>
  {#if catchUp.received.length}
    {@render cards(t("room-passed"), catchUp.passed)}
    {@render cards(t("room-got"), catchUp.received)}
  {:else if passing}
    <span>{t("room-pass-yours-choose")}</span>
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
