<!-- @component The table at one moment of a review, with every known card face up. -->
<script lang="ts">
  import { bySeat, cardName, SEATS, sortCards, type Card, type Seat } from "$lib/cards";
  import PlayingCard from "$lib/cards/PlayingCard.svelte";
  import Table from "$lib/table/Table.svelte";
  import Icon from "$lib/ui/Icon.svelte";
  import type { ReviewOut } from "$lib/wire";
  import { lastTrick, PASS } from "./moments";

  interface Props {
    review: ReviewOut;
    moment: number;
    /** What the coach would have chosen instead. */
    better: readonly Card[];
  }
  let { review, moment, better }: Props = $props();

  const ARROWS = { left: "left", right: "right", across: "up", none: "close" } as const;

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
      points: steps.at(-1)?.points[seat] ?? 0,
      total: review.seats[seat].before,
      cards: seat === review.seat ? undefined : cardsOf(seat),
      outlined: outlinedOf(seat),
    })),
  );
  const own = $derived(sortCards(cardsOf(review.seat)));
  const outline = $derived(passing ? "passed" : "received");
  const anyOutlined = $derived(
    SEATS.some((seat) => cardsOf(seat).some((card) => outlinedOf(seat).includes(card))),
  );

  const describe = (card: Card) =>
    cardName(card) +
    (outlinedOf(review.seat).includes(card) ? `, ${outline}` : "") +
    (better.includes(card) ? ", the coach's choice" : "");
</script>

<div class="felt open">
  <Table bottom={review.seat} {players} trick={lastTrick(steps)} winning={steps.at(-1)?.winning}>
    {#snippet centre()}
      {#if passing}
        <p class="sign">
          <Icon name={ARROWS[review.direction]} size={30} />
          Passing {review.direction}
        </p>
      {/if}
    {/snippet}
    {#snippet prompt()}
      <p class="key muted">
        {#if anyOutlined}<span><i class="outlined"></i> {outline}</span>{/if}
        {#if better.length}<span><i class="better"></i> coach's choice</span>{/if}
        {#if review.partial}<span>Only the cards that were seen are shown.</span>{/if}
      </p>
    {/snippet}
  </Table>
  <div class="hand" role="group" aria-label="Your hand" style:--gaps={Math.max(own.length - 1, 1)}>
    {#each own as card (card)}
      <span
        role="img"
        aria-label={describe(card)}
        class={{ outlined: outlinedOf(review.seat).includes(card), better: better.includes(card) }}
      >
        <PlayingCard {card} decorative />
      </span>
    {/each}
  </div>
</div>

<style>
  .open {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 26.25rem;
    container-type: size;
  }
  .hand {
    --card-width: min(13cqw, 13cqh, 5rem);
    --step: min(var(--card-width) * 0.8, (100cqw - 20px - var(--card-width)) / var(--gaps));
    display: flex;
    justify-content: center;
    height: calc(var(--card-width) * 1.4 + 18px);
    padding-top: 10px;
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
  :is(.outlined, .better)::after {
    content: "";
    position: absolute;
    inset: 0;
    border: 2.5px solid #e8a820;
    border-radius: inherit;
  }
  .better::after {
    border: 2.5px dashed #1877d6;
  }
  .outlined.better::after {
    box-shadow: 0 0 0 2px #e8a820;
  }
  .hand .better {
    translate: 0 -8px;
  }
  p {
    margin: 0;
  }
  .sign {
    display: grid;
    justify-items: center;
    color: var(--gold);
    font: 600 1.05rem var(--font-display);
  }
  .key {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1rem 1rem;
    font-size: 0.8rem;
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
  @media (min-width: 56rem) and (min-height: 31rem) {
    .open {
      height: clamp(26.25rem, 100svh - 9rem, 44rem);
    }
  }
  @media (min-width: 42rem) and (max-height: 30.99rem) {
    .open {
      height: max(24rem, 100svh);
    }
  }
</style>
