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

  export function focusHand(onCard: boolean) {
    fan?.focus(onCard);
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
    margin-right: var(--beside-table, 0);
    container-type: size;
  }
  .seats {
    position: relative;
    display: grid;
    grid-template: "top top top" auto "left middle right" minmax(0, 1fr) / auto minmax(0, 1fr) auto;
    max-width: 56rem;
    height: 100%;
    margin: auto;
    padding: 8px 8px 4px;
  }
  .seat {
    position: relative;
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

  /* The playing surface, whose edge runs under the other players' names. */
  :is(.arc, .around) .seats::before {
    content: "";
    position: absolute;
    border: 1.5px solid rgb(243 207 122 / 0.3);
    background: radial-gradient(closest-side, rgb(255 255 255 / 0.08), rgb(255 255 255 / 0.025));
    box-shadow:
      0 0 0 7px rgb(0 0 0 / 0.13),
      inset 0 0 2.5rem rgb(0 0 0 / 0.14);
  }
  .around .seats::before {
    inset: calc(var(--plate-text) * 3.8) calc(var(--plate-text) * 3.7) 0.6rem;
    border-radius: 50rem;
  }
  .arc .seats::before {
    inset: 3.6rem -0.9rem 0.5rem;
    border-radius: 50% / min(50%, 11rem);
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
    justify-self: center;
    width: min(100% - var(--beside-table, 0px), 34rem);
    min-height: 3.4rem;
    margin-right: var(--beside-table, 0);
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
    .table:not(.compact) .near {
      width: min(100%, 30rem);
      margin-top: 0.6rem;
    }
    .table:not(.compact) .hand {
      padding-block: 20px;
    }
  }
</style>
