<!--
@component A card, as wide as `--card-width` or else its box. Without `card` it lies face down.
Set `decorative` where something around it already says its name, `classic` where it is large, and
`narrow` where half of it is covered.
-->
<script lang="ts">
  import { cardName, suitOf, type Card } from "../cards";
  import { settings } from "../settings.svelte";
  import { t } from "../words";
  import BoldFace from "./BoldFace.svelte";
  import ClassicFace from "./ClassicFace.svelte";
  import { SUIT_PATHS } from "./suits";

  interface Props {
    card?: Card | null;
    dimmed?: boolean;
    decorative?: boolean;
    classic?: boolean;
    narrow?: boolean;
  }
  let { card = null, dimmed, decorative, classic, narrow = false }: Props = $props();
</script>

<svg
  viewBox="0 0 100 140"
  class={{ dimmed }}
  role="img"
  aria-label={card ? cardName(card) : t("ui-face-down-card")}
  aria-hidden={decorative || undefined}
>
  {#if card}
    <g style:color="var(--ink-{suitOf(card)})" fill="currentColor">
      {#if classic && !settings.largePrint}
        <ClassicFace {card} />
      {:else}
        <BoldFace {card} {narrow} jumbo={settings.largePrint} />
      {/if}
    </g>
  {:else}
    <rect x="7" y="7" width="86" height="126" rx="5" class="back" />
    <g fill="none" stroke="#fff7ea" stroke-width="1.5">
      <rect x="13" y="13" width="74" height="114" rx="3" />
      <path d="M50 26 78 70 50 114 22 70Z" />
    </g>
    <path d={SUIT_PATHS.H} transform="translate(37 58) scale(.26)" fill="#fff7ea" />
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
      0 0 0 1px rgb(0 0 0 / 0.22),
      -1px 2px 6px rgb(0 0 0 / 0.28);
    user-select: none;
    transition: background-color 0.2s;
  }
  .back {
    fill: var(--card-back);
  }
  /* The paper goes grey and the ink stays strong, since the player is planning with these. */
  .dimmed {
    --paper: light-dark(#b7bec6, #a9b0b9);
  }
  .dimmed > g {
    fill: color-mix(in srgb, currentColor 78%, #1b1f24);
  }
  .dimmed :global(image) {
    filter: grayscale(1);
    opacity: 0.4;
  }
</style>
