/**
 * A moment of a review is the number of cards played so far, or `PASS` for the one before any.
 * A decision is its card's place among the plays, or `PASS`.
 */
import { bySeat, type Card, type Seat } from "$lib/cards";
import type { TableProps } from "$lib/table/props";
import type { GradedOut, ReviewOut, ReviewStep } from "$lib/wire";

export const PASS = -1;
export const TRICK = 4;

/** The moment that shows a decision just made, and the other way round. */
export const momentOf = (decision: number) => (decision === PASS ? PASS : decision + 1);
export const decisionAt = (moment: number) =>
  moment === PASS ? PASS : moment ? moment - 1 : undefined;

export function firstMoment(review: ReviewOut): number {
  return review.seats[review.seat].passed.length ? PASS : 0;
}

export function momentName(moment: number): string {
  if (moment === PASS) return "The pass";
  return moment ? `Trick ${Math.ceil(moment / TRICK)}` : "Ready to play";
}

/** The trick that holds the last of these cards. */
export function lastTrick(steps: readonly ReviewStep[]): ReviewStep[] {
  return steps.slice(Math.floor((steps.length - 1) / TRICK) * TRICK);
}

/** The table at a moment. `graded` marks the card that the coach preferred. */
export function tableAt(review: ReviewOut, moment: number, graded?: GradedOut): TableProps {
  const steps = review.steps.slice(0, Math.max(moment, 0));
  const last = steps.at(-1);
  const played = new Set(steps.map((step) => step.card));
  const cardsOf = (seat: Seat): Card[] =>
    moment === PASS
      ? review.seats[seat].dealt
      : review.seats[seat].held.filter((card) => !played.has(card));
  const outlinedOf = (seat: Seat) => review.seats[seat][moment === PASS ? "passed" : "received"];
  const own = review.seat;
  return {
    bottom: own,
    players: bySeat((seat) => ({
      name: review.seats[seat].name,
      computer: review.seats[seat].computer,
      points: last?.points[seat] ?? 0,
      total: review.seats[seat].before,
      cards: seat === own ? undefined : cardsOf(seat),
      outlined: outlinedOf(seat),
    })),
    trick: lastTrick(steps),
    winning: last?.winning,
    hand: {
      cards: cardsOf(own),
      picked: moment === PASS ? outlinedOf(own) : undefined,
      outlined: moment === PASS ? [] : outlinedOf(own),
      suggested: graded?.lost ? graded.best : [],
    },
  };
}
