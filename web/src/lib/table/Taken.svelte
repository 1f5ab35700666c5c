<!-- @component Where a player's points came from: a count of hearts, and the queen's own sign. -->
<script lang="ts">
  import { cardName, rankText, suitOf, type Card } from "../cards";
  import SuitMark from "../cards/SuitMark.svelte";
  import { t } from "../words";

  /** The scoring cards alone. */
  let { cards }: { cards: readonly Card[] } = $props();

  const hearts = $derived(cards.filter((card) => suitOf(card) === "H").length);
</script>

{#each cards.filter((card) => suitOf(card) !== "H") as card (card)}
  <b class={card} role="img" aria-label={cardName(card)}>
    {rankText(card)}<SuitMark suit={suitOf(card)} />
  </b>
{/each}
{#key hearts}
  {#if hearts}
    <b role="img" aria-label={t("taken-hearts", { count: hearts })}>
      <SuitMark suit="H" />{hearts}
    </b>
  {/if}
{/key}

<style>
  b {
    display: inline-flex;
    align-items: center;
    gap: 0.1em;
    padding: 0 0.35em;
    border-radius: 1em;
    background: var(--points);
    box-shadow: 0 0 0 1.5px #fff;
    color: #fff;
    line-height: 1.35;
    animation: pop 0.45s;
  }
  .QS,
  .JD {
    border-radius: 0.3em;
    background: var(--queen);
    font-family: var(--font-index);
  }
  .JD {
    background: var(--paper);
    color: var(--ink-D);
  }
  @keyframes pop {
    40% {
      scale: 1.5;
    }
  }
</style>
