<!-- @component The cards in the middle. They fly in from their players and out to the winner. -->
<script lang="ts">
  import { cardName, type Card, type Seat } from "../cards";
  import PlayingCard from "../cards/PlayingCard.svelte";
  import { largeScreen } from "../screen";
  import type { Play, Player } from "./props";
  import { travel } from "./travel";

  interface Props {
    plays: readonly Play[];
    /** Clockwise from the bottom. */
    seats: readonly Seat[];
    players: Record<Seat, Player>;
    winning: Seat | null;
    /** A cross before the seats, a staggered row, or one card under each seat's column. */
    shape: "cross" | "row" | "columns";
    locate: (seat: Seat) => DOMRect | undefined;
    /** Where a card was, if it has just left the hand. */
    held: (card: Card) => DOMRect | undefined;
    onplay?: (play: Play) => void;
  }
  let { plays, seats, players, winning, shape, locate, held, onplay }: Props = $props();

  /** Steps from the centre, across and down, for each seat clockwise from the bottom. */
  const PLACES = {
    cross: { x: [0, -1, 0, 1], y: [1, 0, -1, 0] },
    row: { x: [0.5, -1.5, -0.5, 1.5], y: [1, 0, -1, 0] },
    columns: { x: [-1.5, -0.5, 0.5, 1.5], y: [0, 0, 0, 0] },
  };
  const classic = $derived(largeScreen.current && shape === "cross");
  const full = $derived(plays.length === seats.length);

  // Read by the leaving cards' transition, when `winning` has already moved on.
  let gatherer: Seat | null = null;
  $effect.pre(() => {
    if (plays.length) gatherer = full ? winning : null;
  });

  function arrival({ seat, card }: Play) {
    const place = card && held(card);
    return place ? { place, scale: 1 } : { place: locate(seat) };
  }

  const departure = () => ({ place: gatherer && locate(gatherer) });
  const describe = ({ seat, card }: Play) =>
    `${players[seat].name}: ${card ? cardName(card) : "unseen card"}` +
    (seat === winning ? ", winning" : "");
</script>

<div class={shape} role="group" aria-label="Trick">
  {#each plays as play (play.seat + play.card)}
    <div
      class={["played", { winning: play.seat === winning }]}
      style:--x={PLACES[shape].x[seats.indexOf(play.seat)]}
      style:--y={PLACES[shape].y[seats.indexOf(play.seat)]}
      in:travel={arrival(play)}
      out:travel={departure()}
    >
      {#if onplay}
        <button aria-label={describe(play)} onclick={() => onplay(play)}>
          <PlayingCard card={play.card} {classic} decorative />
        </button>
      {:else}
        <div role="img" aria-label={describe(play)}>
          <PlayingCard card={play.card} {classic} decorative />
        </div>
      {/if}
      {#if play.seat === winning}
        <span aria-hidden="true">{full ? "Takes it" : "Winning"}</span>
      {/if}
    </div>
  {/each}
</div>

<style>
  .cross {
    --card-width: min(29cqw, 30cqh, 4rem + 5vw, 112px);
    --across: calc(var(--card-width) + 7px);
    --down: calc(var(--card-width) * 0.7 + 6px);
  }
  .row {
    --card-width: min(20cqw, 54cqh, 72px);
    --across: calc(var(--card-width) + 8px);
    --down: calc(var(--card-width) * 0.12);
  }
  .columns {
    --card-width: min(20cqw, 58cqh);
    --across: 25cqw;
    --down: 0px;
  }
  .played {
    position: absolute;
    z-index: 1;
    top: calc(50% - var(--card-width) * 0.7 + var(--y) * var(--down));
    left: calc(50% - var(--card-width) / 2 + var(--x) * var(--across));
    border-radius: 9% / 6.4%;
  }
  button {
    display: block;
    padding: 0;
    border: 0;
    background: none;
  }
  .winning {
    z-index: 2;
    box-shadow:
      0 0 0 3px var(--gold),
      0 0 20px rgb(243 207 122 / 0.5);
  }
  span {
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
</style>
