<!--
@component A card, as wide as `--card-width` or else its box. Without `card` it lies face down.
Set `decorative` where something around it already says its name, and `classic` where it is large.
-->
<script lang="ts">
  import { cardName, suitOf, type Card } from "../cards";
  import BoldFace from "./BoldFace.svelte";
  import ClassicFace from "./ClassicFace.svelte";
  import { SUIT_PATHS } from "./suits";

  interface Props {
    card?: Card | null;
    dimmed?: boolean;
    decorative?: boolean;
    classic?: boolean;
  }
  let { card = null, dimmed = false, decorative = false, classic = false }: Props = $props();
</script>

<svg
  viewBox="0 0 100 140"
  role="img"
  aria-label={card ? cardName(card) : "Face-down card"}
  aria-hidden={decorative || undefined}
>
  {#if card}
    <g style:color="var(--ink-{suitOf(card)})" fill="currentColor">
      {#if classic}<ClassicFace {card} />{:else}<BoldFace {card} />{/if}
    </g>
    <rect class={["shade", { dimmed }]} width="100" height="140" rx="9" />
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
  }
  .shade {
    fill: #33473f;
    fill-opacity: 0;
    transition: fill-opacity 0.2s;
  }
  .dimmed {
    fill-opacity: 0.46;
  }
</style>
