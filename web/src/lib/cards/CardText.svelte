<!-- @component A card named in a line of text, as a small chip. `stacked` puts the suit below. -->
<script lang="ts">
  import { cardName, rankText, suitOf, type Card } from "../cards";
  import SuitMark from "./SuitMark.svelte";

  let { card, stacked = false }: { card: Card; stacked?: boolean } = $props();
</script>

<span
  class={{ stacked }}
  role="img"
  aria-label={cardName(card)}
  style:color="var(--ink-{suitOf(card)})"
>
  {rankText(card)}<SuitMark suit={suitOf(card)} />
</span>

<style>
  span {
    display: inline-flex;
    align-items: center;
    gap: 0.08em;
    padding: 0 0.25em;
    border-radius: 0.25em;
    background: var(--paper);
    box-shadow: 0 0 0 1px rgb(0 0 0 / 0.18);
    font: 700 1em/1.25 var(--font-index);
  }
  .stacked {
    flex-direction: column;
    gap: 0;
    width: 1.45em;
    padding: 0.05em 0 0.2em;
    line-height: 1.1;
    letter-spacing: -0.06em;
  }
</style>
