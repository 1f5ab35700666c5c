<!-- @component The table at one moment of a review, with every known card face up. -->
<script lang="ts">
  import { bySeat, cardName, SEATS, seatsFrom, sortCards, type Card, type Seat } from "$lib/cards";
  import PlayingCard from "$lib/cards/PlayingCard.svelte";
  import { ownFace, settings } from "$lib/settings.svelte";
  import Plate from "$lib/table/Plate.svelte";
  import Trick from "$lib/table/Trick.svelte";
  import Icon from "$lib/ui/Icon.svelte";
  import type { ReviewOut } from "$lib/wire";
  import { t, yourName } from "$lib/words";
  import { lastTrick, PASS } from "./moments";
  import SuitRows from "./SuitRows.svelte";

  interface Props {
    review: ReviewOut;
    moment: number;
    /** Cards of the reviewed seat to point out, and what to call them. */
    marked?: readonly Card[];
    mark?: string;
    /** This is not how the hand went. */
    imagined?: boolean;
  }
  let { review, moment, marked = [], mark = t("mark-best"), imagined = false }: Props = $props();

  const ARROWS = { left: "left", right: "right", across: "up", none: "close" } as const;
  const SIDES = ["bottom", "left", "top", "right"];
  /** So many cards fit side by side with their whole faces. */
  const UNCROWDED = 9;

  let root: HTMLElement;

  const seats = $derived(seatsFrom(review.seat));
  const passing = $derived(moment === PASS);
  const steps = $derived(review.steps.slice(0, Math.max(moment, 0)));
  const cardsOf = (seat: Seat) =>
    passing
      ? review.seats[seat].dealt
      : review.seats[seat].held.filter((card) => !steps.some((step) => step.card === card));
  const outlinedOf = (seat: Seat) => review.seats[seat][passing ? "passed" : "received"];
  const players = $derived(
    bySeat((seat) => ({
      name: review.seats[seat].name,
      computer: review.seats[seat].computer,
      face: review.seats[seat].name === yourName() ? ownFace() : null,
      points: steps.at(-1)?.points[seat] ?? 0,
      total: review.seats[seat].before,
    })),
  );
  const own = $derived(sortCards(cardsOf(review.seat), settings.suitOrder));
  const outline = $derived(passing ? t("mark-passed") : t("mark-received"));
  const anyOutlined = $derived(
    SEATS.some((seat) => cardsOf(seat).some((card) => outlinedOf(seat).includes(card))),
  );

  const locate = (seat: Seat) =>
    root?.querySelector(`[data-seat=${seat}]`)?.getBoundingClientRect();
  const describe = (card: Card) =>
    cardName(card) +
    (outlinedOf(review.seat).includes(card) ? `, ${outline}` : "") +
    (marked.includes(card) ? `, ${mark}` : "");
</script>

<div class={["felt open", { imagined }]} bind:this={root}>
  <div class="seats">
    {#each seats.slice(1) as seat, index (seat)}
      <div class={["seat", SIDES[index + 1]]} data-seat={seat}>
        <Plate player={players[seat]} active={false} portrait="beside" />
        <SuitRows
          cards={cardsOf(seat)}
          label={t("study-cards-of", { player: players[seat].name })}
          outlined={outlinedOf(seat)}
          across={SIDES[index + 1] === "top"}
          partial={review.seats[seat][passing ? "dealt" : "held"].length < 13}
        />
      </div>
    {/each}
    <div class="middle">
      <Trick
        plays={lastTrick(steps)}
        shape="cross"
        {seats}
        {players}
        winning={steps.at(-1)?.winning ?? null}
        {locate}
        held={() => undefined}
      />
      {#if passing}
        <p class="sign">
          <Icon name={ARROWS[review.direction]} size={30} />
          {t("passing-direction", { direction: review.direction })}
        </p>
      {/if}
    </div>
    <div class="near" data-seat={review.seat}>
      <Plate player={players[review.seat]} active={false} portrait="beside" />
      <p class="key muted">
        {#if imagined}<b>{t("study-what-if")}</b>{/if}
        {#if anyOutlined}<span><i class="outlined"></i> {outline}</span>{/if}
        {#if marked.length}<span><i class="marked"></i> {mark}</span>{/if}
        {#if !review.all_known}<span>{t("study-only-cards-were")}</span>{/if}
      </p>
    </div>
  </div>
  <div
    class="hand"
    role="group"
    aria-label={t("ui-your-hand")}
    style:--gaps={Math.max(own.length - 1, 1)}
  >
    {#each own as card (card)}
      <span
        role="img"
        aria-label={describe(card)}
        class={{ outlined: outlinedOf(review.seat).includes(card), marked: marked.includes(card) }}
      >
        <PlayingCard {card} decorative narrow={own.length > UNCROWDED} />
      </span>
    {/each}
  </div>
</div>

<style>
  .open {
    container-type: inline-size;
    border-radius: inherit;
  }
  .imagined {
    outline: 4px dashed var(--coach-text);
    outline-offset: -4px;
  }
  .seats {
    --plate-text: var(--text-small);
    --face-width: clamp(34px, 9cqw, 52px);
    --side: clamp(6.4rem, 24cqw, 10rem);
    --rank-text: clamp(var(--text-small), 4cqw, var(--text-large));
    display: grid;
    grid-template:
      "top top top" auto
      "left middle right" minmax(clamp(11rem, 100svh - 31rem, 46cqw), auto)
      "near near near" auto
      / var(--side) minmax(0, 1fr) var(--side);
    gap: 6px 2px;
    padding: 1.3rem 6px 0;
  }
  .seat {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    place-self: center stretch;
    gap: 4px;
  }
  .seat > :global(:first-child) {
    justify-self: center;
    max-width: min(100%, 10rem);
  }
  .top {
    grid-area: top;
    justify-items: center;
  }
  .left {
    grid-area: left;
  }
  .right {
    grid-area: right;
  }
  .middle {
    position: relative;
    grid-area: middle;
    container-type: size;
  }
  .near {
    display: flex;
    flex-wrap: wrap;
    grid-area: near;
    align-items: center;
    justify-content: center;
    gap: 0.3rem 0.75rem;
  }
  /* Too narrow for three columns: the hands stand one above another. */
  @container (max-width: 20.5rem) {
    .seats {
      grid-template: "left" "top" "right" "middle" 11rem "near" / minmax(0, 1fr);
      row-gap: 1.3rem;
    }
  }
  .hand {
    --card-width: min(13cqw, 5rem);
    --step: min(var(--card-width) * 0.8, (100cqw - 20px - var(--card-width)) / var(--gaps));
    display: flex;
    justify-content: center;
    height: calc(var(--card-width) * 1.4 + 22px);
    padding-top: 14px;
  }
  .hand span {
    position: relative;
    align-self: start;
    border-radius: 9% / 6.4%;
  }
  .hand span + span {
    margin-left: calc(var(--step) - var(--card-width));
  }
  /* Drawn inside the card, so that no ring shows around the neighbours that cover it. */
  :is(.outlined, .marked)::after {
    content: "";
    position: absolute;
    inset: 0;
    border: 2.5px solid var(--received);
    border-radius: inherit;
  }
  .marked::after {
    border: 3px dashed var(--coach);
  }
  .hand .marked {
    translate: 0 -10px;
  }
  p {
    margin: 0;
  }
  .sign {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    justify-items: center;
    font: 600 var(--text-body) var(--font-display);
    text-align: center;
  }
  .key {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1rem 0.75rem;
    max-width: 13.5rem;
    font-size: var(--text-small);
  }
  .key b {
    color: var(--coach-text);
  }
  i {
    position: relative;
    display: inline-block;
    width: 0.85rem;
    height: 1.1rem;
    margin: 0 0.15rem -0.25rem 0;
    border-radius: 2px;
    background: var(--paper);
  }
  /* A phone on its side shows the whole table at once. */
  @media (max-height: 30.99rem) {
    .top {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      justify-content: center;
    }
    .seats {
      --face-width: 34px;
      --rank-text: var(--text-body);
    }
    .hand {
      --card-width: min(13cqw, 12svh);
    }
  }
</style>
