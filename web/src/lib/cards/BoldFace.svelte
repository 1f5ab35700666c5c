<!--
@component A face for small cards: one large index over one pip or half a court figure. Index and
pip lie in the upper left four fifths, which a hand leaves uncovered; `narrow` needs only half.
-->
<script lang="ts">
  import courts from "virtual:courts";
  import { rankText, suitOf, type Card } from "../cards";
  import { SUIT_PATHS } from "./suits";

  let { card, jumbo, narrow }: { card: Card; jumbo: boolean; narrow: boolean } = $props();

  const ten = $derived(card[0] === "T");
  const figure = $derived(jumbo || narrow ? undefined : courts[card]);
  const size = $derived(narrow ? 44 : jumbo ? 72 : 52);
  const [x, y, width] = $derived.by(() => {
    if (narrow) return [6, 47, 38];
    if (jumbo) return [10, 63, 46];
    return figure ? [51, 12, 30] : [21, 53, 56];
  });
</script>

{#if figure}
  <svg x="7" y="52" width="86" height="83">
    <image href={figure} width="86" height="136" />
  </svg>
{/if}
<text x={ten ? 3 : 7} y={size * 0.71 + 8} font-size={size} class={{ ten }}>{rankText(card)}</text>
<path d={SUIT_PATHS[suitOf(card)]} transform="translate({x} {y}) scale({width / 100})" />

<style>
  text {
    font-family: var(--font-index);
    font-weight: 700;
  }
  .ten {
    letter-spacing: -0.07em;
  }
</style>
