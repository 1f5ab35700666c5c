<!--
@component A card, as wide as `--card-width` or else its box. Without `card` it lies face down.
Set `decorative` where something around it already says its name.
-->
<script lang="ts">
  import courts from "virtual:courts";
  import { cardName, rankText, suitOf, type Card } from "../cards";
  import { SUIT_PATHS } from "./suits";

  interface Props {
    card?: Card | null;
    dimmed?: boolean;
    decorative?: boolean;
  }
  let { card = null, dimmed = false, decorative = false }: Props = $props();
</script>

<svg
  viewBox="0 0 100 140"
  class={{ dimmed }}
  role="img"
  aria-label={card ? cardName(card) : "Face-down card"}
  aria-hidden={decorative || undefined}
>
  {#if card}
    {const pip = $derived(SUIT_PATHS[suitOf(card)])}
    {const court = $derived(courts[card])}
    <g style:color="var(--ink-{suitOf(card)})" fill="currentColor">
      {#if court}
        <image href={court} x="22" y="44" width="76" height="92.2" />
      {:else if card[0] === "A"}
        <circle cx="61" cy="99" r="33" fill="none" stroke="currentColor" stroke-width="1.2" />
        <path d={pip} transform="translate(38 76) scale(.46)" />
      {:else}
        <path d={pip} transform="translate(35 74) scale(.57)" />
      {/if}
      <text x={card[0] === "T" ? 3 : 7} y="37" class={{ ten: card[0] === "T" }}>
        {rankText(card)}
      </text>
      <path d={pip} transform="translate(6 45) scale(.27)" class="index-pip" />
    </g>
  {:else}
    <rect x="7" y="7" width="86" height="126" rx="5" fill="#8f2433" />
    <g fill="none" stroke="#f3cf7a" stroke-width="1.5">
      <rect x="13" y="13" width="74" height="114" rx="3" />
      <path d="M50 26 78 70 50 114 22 70Z" />
    </g>
    <path d={SUIT_PATHS.H} transform="translate(37 58) scale(.26)" fill="#f3cf7a" />
  {/if}
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: var(--card-width, 100%);
    aspect-ratio: 5 / 7;
    border-radius: 9% / 6.4%;
    background: var(--paper);
    box-shadow:
      0 0 0 1px rgb(0 0 0 / 0.2),
      0 2px 6px rgb(0 0 0 / 0.26);
    user-select: none;
    transition: filter 0.2s;
  }
  .dimmed {
    filter: saturate(0.75) contrast(0.72) brightness(0.76);
  }
  text {
    font: 700 42px var(--font-index);
  }
  .ten {
    letter-spacing: -3px;
  }
  .index-pip {
    stroke: var(--paper);
    stroke-width: 14;
    paint-order: stroke;
  }
</style>
