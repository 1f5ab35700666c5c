import { suitOf, type Card } from "../cards";

const MIN_TAP = 44;
const FULL_HAND = 13;
const PER_ROW = 7;
const ASPECT = 1.4;

/** A card's place, and the part of it that no other card covers. */
export interface Spot {
  x: number;
  y: number;
  width: number;
  height: number;
}

/**
 * Lay sorted cards out in `width` pixels, in two rows where one would leave too little to tap.
 * The height does not depend on how many cards are left, so the table never jumps.
 */
export function fan(cards: readonly Card[], width: number, widestCard: number) {
  const oneRow = width >= MIN_TAP * FULL_HAND + 14;
  const perRow = oneRow ? FULL_HAND : PER_ROW;
  const roomLeft = width - MIN_TAP * (perRow - 1);
  const cardWidth = Math.floor(Math.min(widestCard, roomLeft, width / (oneRow ? 9 : 5.4)));
  const cardHeight = cardWidth * ASPECT;
  const drop = oneRow ? 0 : Math.max(MIN_TAP + 10, Math.round(cardHeight * 0.66));

  const row = (count: number, y: number, height: number, most: number): Spot[] => {
    const wanted = Math.max(cardWidth * (oneRow ? 0.75 : 0.82), MIN_TAP + 2);
    const tap = Math.min(wanted, (width - cardWidth) / Math.max(most - 1, 1));
    const left = (width - cardWidth - tap * (count - 1)) / 2;
    return Array.from({ length: count }, (_, index) => ({
      x: left + tap * index,
      y,
      width: index === count - 1 ? cardWidth : tap,
      height,
    }));
  };

  const upper = cards.length > perRow ? split(cards) : 0;
  const lower = cards.length - upper;
  const spots = upper
    ? [...row(upper, 0, drop, perRow), ...row(lower, drop, cardHeight, perRow)]
    : row(lower, drop / 2, cardHeight, lower);
  return { spots, cardWidth, height: cardHeight + drop };
}

/** How many cards go in the upper row: about half, and whole suits where they fit. */
function split(cards: readonly Card[]): number {
  const half = Math.ceil(cards.length / 2);
  const between = (count: number) =>
    Math.max(count, cards.length - count) <= PER_ROW &&
    suitOf(cards[count - 1]) !== suitOf(cards[count]);
  return [half, half - 1, half + 1, half - 2].find(between) ?? half;
}
