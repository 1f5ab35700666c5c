<script lang="ts">
  import { tick } from "svelte";
  import { innerHeight } from "svelte/reactivity/window";
  import { cardName, sortCards, type Card, type Seat } from "../cards";
  import PlayingCard from "../cards/PlayingCard.svelte";
  import { largeScreen } from "../screen";
  import Icon from "../ui/Icon.svelte";
  import { fan } from "./fan";
  import type { HandProps } from "./props";
  import { travel } from "./travel";

  interface Props extends HandProps {
    /** Where a seat is on the screen, or with null the middle of the table. */
    locate?: (seat: Seat | null) => DOMRect | undefined;
  }
  let {
    cards,
    enabled = [],
    dimmed = [],
    picked,
    outlined = [],
    suggested = [],
    from = null,
    to = null,
    oncard,
    label = "Your hand",
    locate,
  }: Props = $props();

  const CLASSIC_FROM = 72;

  let group: HTMLElement | undefined = $state();
  let width = $state(0);
  const sorted = $derived(sortCards(cards));
  const widestCard = $derived(Math.min(104, Math.max(54, (innerHeight.current ?? 0) / 8.8)));
  const layout = $derived(fan(sorted, width || 344, widestCard));
  const classic = $derived(largeScreen.current && layout.cardWidth >= CLASSIC_FROM);

  const buttons = () => [...(group?.querySelectorAll<HTMLElement>("button:not([inert])") ?? [])];

  function describe(card: Card): string {
    const received = outlined.includes(card) ? ", received" : "";
    return cardName(card) + received + (suggested.includes(card) ? ", suggested" : "");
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
  {#each width ? sorted : [] as card, index (card)}
    {const spot = $derived(layout.spots[index])}
    <button
      data-card={card}
      class={{ outlined: outlined.includes(card), suggested: suggested.includes(card) }}
      aria-label={describe(card)}
      aria-disabled={!enabled.includes(card)}
      aria-pressed={picked?.includes(card)}
      style:left="{spot.x}px"
      style:top="{spot.y}px"
      style:width="{spot.width}px"
      style:height="{spot.height}px"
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
  .face {
    position: absolute;
    top: 0;
    left: 0;
    border-radius: 9% / 6.4%;
    transition: translate 0.15s;
  }
  .outlined .face::after,
  .suggested .face::after,
  [aria-pressed="true"] .face::after {
    content: "";
    position: absolute;
    inset: -2px;
    border: 3px solid var(--ring, #e8a820);
    border-radius: inherit;
  }
  [aria-pressed="true"] {
    --ring: #1877d6;
  }
  .suggested:not([aria-pressed="true"]) {
    --ring: #8a4be0;
  }
  [aria-pressed="true"] .face {
    translate: 0 -10px;
  }
  :focus-visible .face {
    outline: 3px solid #fff;
    outline-offset: 2px;
    box-shadow: 0 0 0 7px #10201b;
    translate: 0 -10px;
  }
  .badge {
    position: absolute;
    z-index: 1;
    top: -7px;
    left: 46%;
    display: grid;
    place-items: center;
    width: 20px;
    height: 20px;
    border-radius: 50%;
    background: var(--ring);
    color: #fff;
  }
  @media (hover: hover) {
    [aria-disabled="false"]:not([aria-pressed="true"]):hover .face {
      translate: 0 -5px;
    }
  }
</style>
