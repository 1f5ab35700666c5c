import type { Card } from "$lib/cards";
import type { Line, ReviewOut } from "$lib/wire";
import { t } from "$lib/words";
import { firstMoment, PASS, TRICK } from "../review/moments";

export const whose = ({ by, name }: Line) => (by !== "you" && name) || t("daily-whose", { by });

export interface Turn {
  /** 0 for the pass. */
  trick: number;
  /** The moment of a review at which it is complete. */
  moment: number;
  cards: Card[];
  /** The points that the seat took in it. */
  took: number;
}

/** What the seat passed, and played to each trick. */
export function turnsOf(review: ReviewOut): Turn[] {
  const { seat, seats, steps } = review;
  const pointsAt = (moment: number) => steps[moment - 1]?.points[seat] ?? 0;
  const plays = steps
    .filter((step) => step.seat === seat)
    .map(({ card }, index) => {
      const moment = (index + 1) * TRICK;
      const took = pointsAt(moment) - pointsAt(moment - TRICK);
      return { trick: index + 1, moment, cards: card ? [card] : [], took };
    });
  const pass = { trick: 0, moment: PASS, cards: seats[seat].passed, took: 0 };
  return firstMoment(review) === PASS ? [pass, ...plays] : plays;
}
