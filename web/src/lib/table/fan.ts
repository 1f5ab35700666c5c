import { suitOf, type Card } from "../cards";

const MIN_TAP = 44;
const FULL_HAND = 13;
const USUAL_ROW = 7;
const ASPECT = 1.4;
/** How much of a card's width, and of its height, its neighbours leave in sight. */
const SHOWN = 0.83;
const SHOWN_ABOVE = 0.87;
const SUIT_GAP = 0.24;

/** A card's place, and the part of it that no other card covers. */
export interface Spot {
  card: Card;
  x: number;
  y: number;
  width: number;
  height: number;
  /** How far along its row it lies, from −1 to 1 in a full one. */
  lean: number;
}

/**
 * Lay sorted cards out in `width` pixels, in two rows where one would leave too little to tap.
 * Suits get their rows from `dealt`, so none hops as cards are played, and the height never changes.
 */
export function fan(cards: readonly Card[], dealt: readonly Card[], width: number, widest: number) {
  const fits = Math.floor(width / MIN_TAP);
  const perRow = fits >= FULL_HAND ? FULL_HAND : USUAL_ROW;
  const widthFor = (count: number, most = widest) =>
    Math.floor(Math.min(most, width / (1 + SHOWN * (count - 1)), width - MIN_TAP * (count - 1)));

  const upper =
    cards.length > perRow
      ? (upperRow(dealt, width) ?? upperRow(cards, width) ?? cards.slice(0, USUAL_ROW))
      : [];
  const rows = [
    cards.filter((card) => upper.includes(card)),
    cards.filter((card) => !upper.includes(card)),
  ].filter((row) => row.length);

  const longest = Math.max(1, ...rows.map((row) => row.length));
  // The last few cards have the room of two rows, and grow into it.
  const grown = perRow < FULL_HAND && rows.length === 1;
  const cardWidth = Math.max(
    MIN_TAP,
    grown ? widthFor(longest, widthFor(perRow) * 1.3) : widthFor(Math.max(perRow, longest)),
  );
  const cardHeight = cardWidth * ASPECT;
  const height = widthFor(perRow) * ASPECT * (perRow === FULL_HAND ? 1 : 1 + SHOWN_ABOVE);
  const drop = rows.length > 1 ? Math.min(height - cardHeight, cardHeight + 4) : 0;
  const top = (height - cardHeight - drop) / 2;

  const spots = rows.flatMap((row, level): Spot[] => {
    const suits = [...new Set(row.map(suitOf))];
    const room = width - cardWidth;
    const tap = Math.min(Math.max(cardWidth * SHOWN, MIN_TAP), room / Math.max(row.length - 1, 1));
    const spare = room - tap * (row.length - 1);
    const gap = Math.min(cardWidth * SUIT_GAP, spare / Math.max(suits.length - 1, 1));
    const left = (spare - gap * (suits.length - 1)) / 2;
    return row.map((card, index) => {
      const x = left + tap * index + gap * suits.indexOf(suitOf(card));
      const next = row.at(index + 1);
      return {
        card,
        x,
        y: top + level * drop,
        width: next
          ? Math.min(tap + (suitOf(next) === suitOf(card) ? 0 : gap), cardWidth)
          : cardWidth,
        height: level < rows.length - 1 ? Math.min(drop, cardHeight) : cardHeight,
        lean: (2 * x - room) / room,
      };
    });
  });
  return { spots, cardWidth, height };
}

/** Whole suits, in their order if that leaves the cards large. None if a suit is wider than a row. */
function upperRow(cards: readonly Card[], width: number): Card[] | undefined {
  const suits = [...new Set(cards.map(suitOf))];
  const options = Array.from({ length: 2 ** suits.length }, (_, chosen) =>
    cards.filter((card) => (chosen >> suits.indexOf(suitOf(card))) & 1),
  );
  const longest = (upper: Card[]) => Math.max(upper.length, cards.length - upper.length);
  const cost = (upper: Card[]) =>
    100 * Number(longest(upper) * MIN_TAP + 10 > width) +
    20 * Number(upper.some((card, index) => card !== cards[index])) +
    2 * longest(upper) +
    Number(upper[0] !== cards[0]);
  const whole = options.filter((upper) => longest(upper) * MIN_TAP <= width);
  return whole.sort((a, b) => cost(a) - cost(b)).at(0);
}
