<!-- @component The card table of play, review and Real table. See `TableProps`. -->
<script lang="ts">
  import { seatsFrom, type Card, type Seat } from "../cards";
  import Hand from "./Hand.svelte";
  import Holding from "./Holding.svelte";
  import Plate from "./Plate.svelte";
  import type { TableProps } from "./props";
  import Trick from "./Trick.svelte";

  let {
    bottom,
    players,
    trick,
    winning = null,
    turn = [],
    hand,
    compact = false,
    ontrick,
    centre,
    prompt,
  }: TableProps = $props();

  const SIDES = ["bottom", "left", "top", "right"];
  const seats = $derived(seatsFrom(bottom));

  let root: HTMLElement | undefined = $state();
  let fan: Hand | undefined = $state();
  let width = $state(0);
  let height = $state(0);

  /** The others sit around the trick where there is room, else in an arc or a line above it. */
  const seating = $derived.by(() => {
    if (compact) return "compact";
    if (seats.some((seat) => players[seat].cards)) return "open";
    if (height < 250) return "line";
    return width < 520 ? "arc" : "around";
  });

  // Measured before each update, because a played card has left the hand by the time it travels.
  let held: Record<Card, DOMRect> = {};
  $effect.pre(() => {
    void trick;
    const cards = root?.querySelectorAll<HTMLElement>("[data-card]") ?? [];
    held = Object.fromEntries(
      [...cards].map((card) => [card.dataset.card, card.children[0].getBoundingClientRect()]),
    );
  });

  function locate(seat: Seat | null): DOMRect | undefined {
    return root?.querySelector(seat ? `[data-seat=${seat}]` : ".middle")?.getBoundingClientRect();
  }

  export function focusHand() {
    fan?.focus();
  }
</script>

{#snippet plate(seat: Seat)}
  <div data-seat={seat}><Plate player={players[seat]} active={turn.includes(seat)} /></div>
{/snippet}

<div class={["table felt", seating]} bind:this={root}>
  <div class="cloth" bind:clientWidth={width} bind:clientHeight={height}>
    <div class="seats">
      {#each compact ? seats : seats.slice(1) as seat (seat)}
        <div class={["seat", SIDES[seats.indexOf(seat)]]}>
          {@render plate(seat)}
          {#if seating !== "compact" && seating !== "line"}<Holding player={players[seat]} />{/if}
        </div>
      {/each}
      <div class="middle">
        <Trick
          plays={trick}
          shape={compact ? "columns" : seating === "line" ? "row" : "cross"}
          {seats}
          {players}
          {winning}
          {locate}
          held={(card) => held[card]}
          onplay={ontrick}
        />
        {#if centre}<div class="centre">{@render centre()}</div>{/if}
      </div>
    </div>
  </div>
  {#if hand}
    <div class="hand"><Hand bind:this={fan} {...hand} {locate} /></div>
  {/if}
  {#if !compact || prompt}
    <div class="near">
      {#if !compact}{@render plate(bottom)}{/if}
      <div class="prompt">{@render prompt?.()}</div>
    </div>
  {/if}
</div>

<style>
  .table {
    --plate-text: 0.875rem;
    --plate-width: 6.5em;
    display: grid;
    grid-template: "cloth" minmax(6.9rem, 1fr) "near" auto "hand" auto / minmax(0, 1fr);
    height: 100%;
    overflow: clip;
  }
  .cloth {
    container-type: size;
  }
  .seats {
    display: grid;
    grid-template: "top top top" auto "left middle right" minmax(0, 1fr) / auto minmax(0, 1fr) auto;
    max-width: 50rem;
    height: 100%;
    margin: auto;
    padding: 8px 8px 4px;
  }
  .seat {
    display: flex;
    flex-direction: column;
    align-items: center;
    align-self: center;
  }
  .bottom {
    grid-area: bottom;
  }
  .top {
    grid-area: top;
  }
  .left {
    grid-area: left;
  }
  .right {
    grid-area: right;
  }
  .left,
  .right {
    width: calc(var(--plate-text) * 6.5);
  }
  .middle {
    position: relative;
    grid-area: middle;
    container-type: size;
  }

  /* A line woven into the cloth, around the place where cards are played. */
  :is(.arc, .around) .middle::before {
    content: "";
    position: absolute;
    inset: 0;
    width: min(70cqw, 84cqh);
    aspect-ratio: 1;
    margin: auto;
    border: 1px solid rgb(243 207 122 / 0.16);
    border-radius: 50%;
    background: rgb(0 0 0 / 0.04);
    box-shadow: 0 0 0 5px rgb(0 0 0 / 0.04);
  }
  .around :is(.left, .right) {
    margin-bottom: 1.5rem;
  }
  :is(.arc, .line) .seats {
    grid-template-areas: "left top right" "middle middle middle";
    max-width: 32rem;
  }
  .arc :is(.left, .right) {
    translate: 0 min(11cqh, 3.5rem);
  }
  .compact {
    --plate-width: 100%;
  }
  .compact .seats {
    grid-template-areas: "bottom left top right" "middle middle middle middle";
    grid-template-columns: repeat(4, minmax(0, 1fr));
    column-gap: 6px;
    max-width: 36rem;
    padding: 4px 6px;
  }
  .compact .seat {
    align-items: stretch;
    width: auto;
  }

  .centre {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    justify-items: center;
    text-align: center;
    pointer-events: none;
  }
  .centre > :global(*) {
    pointer-events: auto;
  }
  .near {
    display: flex;
    grid-area: near;
    align-items: center;
    gap: 0.6rem;
    width: min(100%, 34rem);
    min-height: 3.4rem;
    margin: auto;
    padding: 0 8px;
  }
  .compact .near {
    min-height: 0;
  }
  .prompt {
    flex: 1;
    min-width: 0;
  }
  .hand {
    grid-area: hand;
    width: min(100%, 62rem);
    margin: auto;
    padding: 14px 8px 10px;
  }

  @media (min-width: 50rem) and (min-height: 40rem) {
    .table:not(.compact) {
      --plate-text: 1.05rem;
    }
    .table:not(.compact) .hand {
      padding-block: 22px;
    }
  }
</style>
