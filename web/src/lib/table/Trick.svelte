<!-- @component The cards in the middle. They fly in from their players and out to the winner. -->
<script lang="ts">
  import { playName, suitOf, type Card, type Seat } from "../cards";
  import PlayingCard from "../cards/PlayingCard.svelte";
  import { viewport } from "../screen";
  import { t } from "../words";
  import Burst from "./Burst.svelte";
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
  const classic = $derived(viewport.large && shape === "cross");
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
  const describe = ({ seat, card }: Play) => playName(players[seat].name, card, seat === winning);
</script>

<div class={shape} role="group" aria-label={t("ui-trick")}>
  {#each plays as play (play.seat + play.card)}
    <div
      class={["played", { winning: play.seat === winning }]}
      style:--x={PLACES[shape].x[seats.indexOf(play.seat)]}
      style:--y={PLACES[shape].y[seats.indexOf(play.seat)]}
      style:--tilt="{(((play.card?.charCodeAt(0) ?? 2) % 5) - 2) * 1.5}deg"
      in:travel={arrival(play)}
      out:travel={departure()}
    >
      {#if play.card && play.momentous}<Burst suit={suitOf(play.card)} />{/if}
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
        <span aria-hidden="true">{full ? t("trick-takes") : t("trick-winning")}</span>
      {/if}
    </div>
  {/each}
</div>

<style>
  .cross {
    --card-width: min(27cqw, 31cqh, 64px + 7vw, 124px);
    /* Wider where large text would put the tag over the next card. */
    --across: max(
      var(--card-width) + 7px,
      min(2.6rem + var(--card-width) / 2, 50cqw - var(--card-width) / 2)
    );
    --down: calc(var(--card-width) * 0.7 + 6px);
  }
  .row {
    --card-width: min(20cqw, 57cqh, 84px);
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
  :not(.columns) > .played {
    rotate: var(--tilt);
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
      0 0 0 2px var(--felt),
      0 0 0 5px var(--winning);
  }
  span {
    position: absolute;
    bottom: -0.85em;
    left: 50%;
    padding: 0 0.4em;
    border-radius: 1em;
    background: var(--on-winning);
    box-shadow: 0 0 0 1.5px var(--winning);
    color: var(--winning);
    font-size: var(--text-small);
    line-height: 1.3;
    font-weight: 700;
    white-space: nowrap;
    translate: -50%;
    pointer-events: none;
  }
  /* The word would hide the cards on either side, so the ring stands alone. */
  @container table (width < 17rem) {
    span {
      display: none;
    }
  }
  /* Likewise between the open hands of a review. */
  @container (width < 13rem) {
    .cross {
      --across: calc(var(--card-width) + 7px);
    }
    .cross span {
      display: none;
    }
  }
</style>
