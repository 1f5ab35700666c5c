/**
 * A moment of a review is the number of cards played so far, or `PASS` for the one before any.
 * A decision is its card's place among the plays, or `PASS`.
 */
import { seatsFrom, type Card, type Seat } from "$lib/cards";
import type { ReviewOut, ReviewStep } from "$lib/wire";
import { t, yourName, type Person } from "$lib/words";

export const PASS = -1;
export const TRICK = 4;

/** The moment that shows a decision just made. */
export const momentOf = (decision: number) => (decision === PASS ? PASS : decision + 1);

/** 1 to 13, or 0 once the passes are in and `PASS` before that. */
export const trickAt = (moment: number) => (moment === PASS ? PASS : Math.ceil(moment / TRICK));

export function firstMoment(review: ReviewOut): number {
  return review.seats[review.seat].passed.length ? PASS : 0;
}

export function momentName(moment: number): string {
  if (moment === PASS) return t("the-pass");
  return moment ? t("trick-number", { trick: trickAt(moment) }) : t("study-start");
}

/** A seat's player, as the argument of a message. In their own review, the reader goes by `yourName`. */
export function personAt(review: ReviewOut, seat: Seat): Person {
  const { name } = review.seats[seat];
  return { name, you: seat === review.seat && name === yourName() };
}

/** The end of an address that opens a review at a moment. */
export const hashOf = (moment: number) => (moment === PASS ? "#pass" : `#card-${moment}`);

export function momentIn(hash: string, review: ReviewOut): number {
  const cards = /^#card-(\d+)$/.exec(hash)?.[1];
  return cards ? Math.min(Number(cards), review.steps.length) : firstMoment(review);
}

/** The trick that holds the last of these cards. */
export function lastTrick(steps: readonly ReviewStep[]): ReviewStep[] {
  return steps.slice(Math.floor((steps.length - 1) / TRICK) * TRICK);
}

export interface Choice {
  seat: Seat;
  decision: number;
  /** Empty for a card that went by unseen. */
  cards: Card[];
}

/** The passes that are known, or the plays so far of the trick on the table. */
export function choicesAt(review: ReviewOut, moment: number): Choice[] {
  if (moment === PASS) {
    return seatsFrom(review.seat)
      .map((seat) => ({ seat, decision: PASS, cards: review.seats[seat].passed }))
      .filter(({ cards }) => cards.length);
  }
  const trick = lastTrick(review.steps.slice(0, moment));
  return trick.map(({ seat, card }, index) => ({
    seat,
    decision: moment - trick.length + index,
    cards: card ? [card] : [],
  }));
}
