<!-- @component A face for small cards: one large index, and one pip or half a court figure. -->
<script lang="ts">
  import courts from "virtual:courts";
  import { rankText, suitOf, type Card } from "../cards";
  import { SUIT_PATHS } from "./suits";

  let { card }: { card: Card } = $props();

  const pip = $derived(SUIT_PATHS[suitOf(card)]);
  const ten = $derived(card[0] === "T");
</script>

{#if courts[card]}
  <svg x="22" y="44" width="76" height="92.2">
    <image href={courts[card]} width="76" height="120.3" />
  </svg>
{:else if card[0] === "A"}
  <circle cx="61" cy="99" r="33" fill="none" stroke="currentColor" stroke-width="1.2" />
  <path d={pip} transform="translate(38 76) scale(.46)" />
{:else}
  <path d={pip} transform="translate(35 74) scale(.57)" />
{/if}
<text x={ten ? 3 : 7} y="37" class={{ ten }}>{rankText(card)}</text>
<path d={pip} transform="translate(6 45) scale(.27)" class="index" />

<style>
  text {
    font: 700 42px var(--font-index);
  }
  .ten {
    letter-spacing: -3px;
  }
  .index {
    stroke: var(--paper);
    stroke-width: 14;
    paint-order: stroke;
  }
</style>
