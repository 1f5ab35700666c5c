<script lang="ts">
  import { tick } from "svelte";
  import { innerHeight } from "svelte/reactivity/window";
  import { cardName, sortCards, type Card, type Seat } from "../cards";
  import PlayingCard from "../cards/PlayingCard.svelte";
  import { viewport } from "../screen";
  import { settings } from "../settings.svelte";
  import Icon from "../ui/Icon.svelte";
  import { t } from "../words";
  import { fan } from "./fan";
  import type { HandProps } from "./props";
  import { travel } from "./travel";

  interface Props extends HandProps {
    /** Where a seat is on the screen, or with null the middle of the table. */
    locate?: (seat: Seat | null) => DOMRect | undefined;
  }
  let {
    cards,
    dealt = [],
    enabled = [],
    dimmed = [],
    picked,
    outlined = [],
    suggested = [],
    kept = [],
    from = null,
    to = null,
    oncard,
    label = t("ui-your-hand"),
    locate,
  }: Props = $props();

  const CLASSIC_FROM = 72;

  let group: HTMLElement | undefined = $state();
  let width = $state(0);
  const inOrder = (some: Iterable<Card>) => sortCards([...some], settings.suitOrder);
  const widestCard = $derived(
    Math.min(112, Math.max(54, (innerHeight.current ?? 0) / (width < 572 ? 11.5 : 8))),
  );
  const layout = $derived(
    fan(inOrder(cards), inOrder(new Set([...cards, ...dealt])), width || 352, widestCard),
  );
  const sorted = $derived(layout.spots.map(({ card }) => card));
  const classic = $derived(viewport.large && layout.cardWidth >= CLASSIC_FROM);

  const buttons = () => [...(group?.querySelectorAll<HTMLElement>("button:not([inert])") ?? [])];

  function describe(card: Card): string {
    const marks = [
      outlined.includes(card) && t("mark-received"),
      kept.includes(card) && t("mark-kept"),
      suggested.includes(card) && t("mark-suggested"),
    ];
    return [cardName(card), ...marks].filter(Boolean).join(", ");
  }

  /** Left and right visit every card; up and down skip those that cannot be chosen. */
  function move(event: KeyboardEvent, index: number) {
    const count = sorted.length;
    const nextEnabled = (step: number) =>
      sorted
        .map((_, distance) => (index + step * (distance + 1) + count) % count)
        .find((other) => enabled.includes(sorted[other]));
    const target = {
      ArrowLeft: (index + count - 1) % count,
      ArrowRight: (index + 1) % count,
      ArrowUp: nextEnabled(-1),
      ArrowDown: nextEnabled(1),
      Home: 0,
      End: count - 1,
    }[event.key];
    if (target === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    buttons()[target]?.focus();
  }

  /** Put the focus on the first card that can be chosen, or else on the hand as a whole. */
  export function focus(onCard: boolean) {
    const first = sorted.findIndex((card) => enabled.includes(card));
    const card = onCard ? buttons()[Math.max(first, 0)] : undefined;
    (card ?? group)?.focus({ preventScroll: true });
  }

  // When the focused card leaves, its neighbour takes the focus.
  $effect.pre(() => {
    const staying = sorted;
    const focused = document.activeElement;
    if (!(focused instanceof HTMLElement) || !group?.contains(focused)) return;
    if (focused === group || staying.includes(focused.dataset.card ?? "")) return;
    const index = Math.min(Math.max(buttons().indexOf(focused), 0), staying.length - 1);
    void tick().then(() => (buttons()[index] ?? group)?.focus({ preventScroll: true }));
  });
</script>

<div
  bind:this={group}
  bind:clientWidth={width}
  role="group"
  aria-label={label}
  tabindex="-1"
  style:height="{layout.height}px"
  style:--card-width="{layout.cardWidth}px"
>
  {#each width ? layout.spots : [] as spot, index (spot.card)}
    {const card = $derived(spot.card)}
    <button
      data-card={card}
      class={{
        outlined: outlined.includes(card),
        suggested: suggested.includes(card),
        dimmed: dimmed.includes(card),
      }}
      aria-label={describe(card)}
      aria-disabled={!enabled.includes(card)}
      aria-pressed={picked?.includes(card)}
      style:left="{spot.x}px"
      style:top="{spot.y}px"
      style:width="{spot.width}px"
      style:height="{spot.height}px"
      style:--lean={spot.lean}
      onclick={() => oncard?.(card)}
      onkeydown={(event) => move(event, index)}
      in:travel={{ place: locate?.(from), delay: from ? 0 : index * 35 }}
      out:travel={{ place: to && locate?.(to) }}
    >
      <span class="face">
        <PlayingCard {card} dimmed={dimmed.includes(card)} {classic} decorative />
        {#if picked?.includes(card)}
          <span class="badge"><Icon name="check" size={13} /></span>
        {:else if suggested.includes(card)}
          <span class="badge"><Icon name="bulb" size={13} /></span>
        {:else if kept.includes(card)}
          <span class="ribbon"><Icon name="keep" size={20} /></span>
        {/if}
      </span>
    </button>
  {/each}
</div>

<style>
  div {
    position: relative;
  }
  button {
    --lift: 0px;
    position: absolute;
    padding: 0;
    border: 0;
    outline: 0;
    background: none;
    transition:
      left 0.25s,
      top 0.25s;
  }
  [aria-disabled="true"] {
    cursor: default;
  }
  /* The card tilts and rises, while the button under it keeps its full size for the finger. */
  .face {
    position: absolute;
    top: 0;
    left: 0;
    border-radius: 9% / 6.4%;
    rotate: calc(var(--lean) * 2.4deg);
    translate: 0 calc(var(--lift) + (var(--lean) * var(--lean) - 0.6) * var(--card-width) * 0.09);
    transition:
      translate 0.15s,
      rotate 0.25s;
    pointer-events: none;
  }
  /* The next card would leave only a sliver of it. */
  .face :global(.far-index) {
    display: none;
  }
  .dimmed {
    --lift: 3px;
  }
  .outlined .face::before,
  .suggested .face::after {
    content: "";
    position: absolute;
    inset: -1px;
    border: 3px solid var(--received);
    border-radius: inherit;
  }
  .suggested .face::after {
    inset: -3px;
    border: 4px solid var(--coach);
    box-shadow: 0 0 0 1px #fff;
  }
  [aria-pressed="true"],
  button:focus-visible {
    --lift: -12px;
  }
  [aria-pressed="true"] .face {
    box-shadow:
      0 0 0 3px #0f4434,
      0 0 0 4.5px #fff;
  }
  button:focus-visible .face {
    outline: 3px solid #fff;
    outline-offset: 2px;
    box-shadow: 0 0 0 7px #10201b;
  }
  .badge,
  .ribbon {
    position: absolute;
    z-index: 1;
    top: -13px;
    left: 50%;
    display: flex;
    font-size: 0;
  }
  .badge {
    padding: 3px;
    border: 1.5px solid #fff;
    border-radius: 50%;
    background: var(--coach);
    color: #fff;
  }
  :is(.badge, .ribbon) :global(svg) {
    width: calc(var(--size) * 1px);
  }
  [aria-pressed="true"] .badge {
    background: #0f4434;
  }
  .ribbon {
    top: -12px;
    left: 42%;
  }
  .ribbon :global(svg) {
    fill: var(--coach);
    stroke: #fff;
    stroke-width: 1.5;
  }
  @media (hover: hover) {
    [aria-disabled="false"]:not([aria-pressed="true"]):hover {
      --lift: -6px;
    }
  }
</style>
