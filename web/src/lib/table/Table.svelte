<!-- @component The card table of play, review and Real table. See `TableProps`. -->
<script lang="ts">
  import { cardName, seatsFrom, type Card, type Seat } from "../cards";
  import PlayingCard from "../cards/PlayingCard.svelte";
  import Hand from "./Hand.svelte";
  import Holding from "./Holding.svelte";
  import Plate from "./Plate.svelte";
  import type { Play, TableProps } from "./props";
  import { travel } from "./travel";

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
  const open = $derived(seats.some((seat) => players[seat].cards));

  let root: HTMLElement | undefined = $state();
  let fan: Hand | undefined = $state();

  // Both are read by transitions, which start after the props that explain them have moved on.
  let gatherer: Seat | null = null;
  let held: Record<Card, DOMRect> = {};

  $effect.pre(() => {
    if (trick.length) gatherer = trick.length === seats.length ? winning : null;
    const cards = root?.querySelectorAll<HTMLElement>("[data-card]") ?? [];
    held = Object.fromEntries(
      [...cards].map((card) => [card.dataset.card, card.children[0].getBoundingClientRect()]),
    );
  });

  function locate(seat: Seat | null): DOMRect | undefined {
    return root?.querySelector(seat ? `[data-seat=${seat}]` : ".middle")?.getBoundingClientRect();
  }

  function arrival({ seat, card }: Play) {
    const place = card && held[card];
    return place ? { place, scale: 1 } : { place: locate(seat) };
  }

  const departure = () => ({ place: gatherer && !trick.length ? locate(gatherer) : null });
  const describe = ({ seat, card }: Play) =>
    `${players[seat].name}: ${card ? cardName(card) : "unseen card"}` +
    (seat === winning ? ", winning" : "");

  export function focusHand() {
    fan?.focus();
  }
</script>

{#snippet plate(seat: Seat)}
  <div data-seat={seat}><Plate player={players[seat]} active={turn.includes(seat)} /></div>
{/snippet}

<div class={["table felt", { compact, open }]} bind:this={root}>
  <div class="cloth">
    <div class="seats">
      {#each compact ? seats : seats.slice(1) as seat (seat)}
        <div class="seat {SIDES[seats.indexOf(seat)]}">
          {@render plate(seat)}
          {#if !compact}<Holding player={players[seat]} />{/if}
        </div>
      {/each}
      <div class="middle">
        <div class="trick" role="group" aria-label="Trick">
          {#each trick as play (play.seat + play.card)}
            <div
              class={[
                `played ${SIDES[seats.indexOf(play.seat)]}`,
                { winning: play.seat === winning },
              ]}
              in:travel={arrival(play)}
              out:travel={departure()}
            >
              {#if ontrick}
                <button aria-label={describe(play)} onclick={() => ontrick(play)}>
                  <PlayingCard card={play.card} decorative />
                </button>
              {:else}
                <div role="img" aria-label={describe(play)}>
                  <PlayingCard card={play.card} decorative />
                </div>
              {/if}
              {#if play.seat === winning}
                <span class="tag" aria-hidden="true">
                  {trick.length === seats.length ? "Takes it" : "Winning"}
                </span>
              {/if}
            </div>
          {/each}
        </div>
        {#if centre}<div class="centre">{@render centre()}</div>{/if}
      </div>
    </div>
  </div>
  {#if !compact || prompt}
    <div class="near">
      {#if !compact}{@render plate(bottom)}{/if}
      <div class="prompt">{@render prompt?.()}</div>
    </div>
  {/if}
  {#if hand}
    <div class="hand"><Hand bind:this={fan} {...hand} {locate} /></div>
  {/if}
</div>

<style>
  .table {
    --plate-text: 0.875rem;
    --plate-width: 6.3em;
    display: grid;
    grid-template: minmax(8.5rem, 1fr) auto auto / minmax(0, 1fr);
    height: 100%;
    overflow: clip;
  }
  .cloth {
    container-type: size;
  }
  .seats {
    display: grid;
    grid-template: ". top ." auto "left middle right" minmax(0, 1fr) / auto minmax(0, 1fr) auto;
    max-width: 52rem;
    height: 100%;
    margin: auto;
    padding: 8px 6px 4px;
  }
  .seat {
    display: flex;
    flex-direction: column;
    align-items: center;
    align-self: center;
  }
  .seat.top {
    grid-area: 1 / 1 / 2 / 4;
  }
  .seat.left {
    grid-area: left;
  }
  .seat.right {
    grid-area: right;
  }
  .seat:is(.left, .right) {
    width: calc(var(--plate-text) * 6.35);
    margin-bottom: 1.5rem;
  }
  .open .seat:is(.left, .right) {
    margin-bottom: 0;
  }
  .middle {
    position: relative;
    grid-area: middle;
    container-type: size;
  }
  .trick {
    --card-width: min(35cqw, 30cqh, 104px);
    --across: calc(var(--card-width) * 0.88);
    --down: calc(var(--card-width) * 0.84);
  }
  .played {
    position: absolute;
    top: calc(50% - var(--card-width) * 0.7 + var(--y, 0px));
    left: calc(50% - var(--card-width) / 2 + var(--x, 0px));
    border-radius: 9% / 6.4%;
  }
  /* Each card lies under its neighbour to the right, so no index is ever hidden. */
  .played.left {
    --x: calc(var(--across) * -1);
    z-index: 1;
  }
  .played.top {
    --y: calc(var(--down) * -1);
    z-index: 2;
  }
  .played.bottom {
    --y: var(--down);
    z-index: 2;
  }
  .played.right {
    --x: var(--across);
    z-index: 3;
  }
  .played button {
    display: block;
    padding: 0;
    border: 0;
    background: none;
  }
  .winning {
    box-shadow:
      0 0 0 3px var(--gold),
      0 0 20px rgb(243 207 122 / 0.5);
  }
  .tag {
    position: absolute;
    bottom: -0.7em;
    left: 50%;
    padding: 0 0.5em;
    border-radius: 1em;
    background: var(--gold);
    color: var(--on-gold);
    font-size: 0.69rem;
    font-weight: 700;
    white-space: nowrap;
    translate: -50%;
    pointer-events: none;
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
    align-items: center;
    gap: 0.6rem;
    width: min(100%, 36rem);
    min-height: 3.4rem;
    margin: auto;
    padding: 0 8px 0 6px;
  }
  .prompt {
    flex: 1;
    min-width: 0;
  }
  .hand {
    width: min(100%, 62rem);
    margin: auto;
    padding: 14px 8px 10px;
  }

  @media (min-width: 50rem) and (min-height: 40rem) {
    .table:not(.compact) {
      --plate-text: 1.05rem;
    }
    .hand {
      padding-block: 22px;
    }
  }

  /* Too low for a cross: the top seat stands beside a row of cards. */
  @container (max-height: 215px) and (min-width: 480px) {
    .table:not(.compact) .seats {
      grid-template: "left top middle right" minmax(0, 1fr) / auto auto minmax(0, 1fr) auto;
    }
    .table:not(.compact) .seat.top {
      grid-area: top;
      align-self: start;
    }
    .table:not(.compact) .seat:is(.left, .right) {
      align-self: end;
      margin-bottom: 0.5rem;
    }
    .table:not(.compact) .trick {
      --card-width: min(21cqw, 50cqh);
      --across: calc(var(--card-width) * 1.65);
      --down: calc(var(--card-width) * 0.2);
    }
    .table:not(.compact) .played.top {
      --x: calc(var(--card-width) * -0.55);
    }
    .table:not(.compact) .played.bottom {
      --x: calc(var(--card-width) * 0.55);
    }
  }

  .compact {
    --plate-width: 100%;
    grid-template-rows: minmax(6.9rem, 1fr) auto auto;
  }
  .compact .seats {
    grid-template: "bottom left top right" auto "middle middle middle middle" 1fr / repeat(
        4,
        minmax(0, 1fr)
      );
    column-gap: 6px;
    max-width: 36rem;
    padding-top: 4px;
  }
  .compact .seats .seat {
    grid-area: auto;
    align-items: stretch;
    width: auto;
    margin: 0;
  }
  .compact .trick {
    --card-width: min(20cqw, 58cqh);
  }
  .compact .played {
    --y: 0px;
    --x: calc(var(--column) * 25cqw);
  }
  .compact .played.bottom {
    --column: -1.5;
  }
  .compact .played.left {
    --column: -0.5;
  }
  .compact .played.top {
    --column: 0.5;
  }
  .compact .played.right {
    --column: 1.5;
  }
  .compact .near {
    min-height: 0;
  }
</style>
