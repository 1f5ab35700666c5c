import { expect, test } from "vitest";
import { RANKS, SUITS, suitOf } from "../cards";
import { fan, type Spot } from "./fan";

const LENGTHS = [...Array(14).keys()];
/** A hand of every shape. */
const HANDS = LENGTHS.flatMap((a) =>
  LENGTHS.flatMap((b) => LENGTHS.map((c) => [a, b, c, 13 - a - b - c])),
)
  .filter((shape) => shape[3] >= 0)
  .map((shape) =>
    SUITS.flatMap((suit, at) => RANKS.slice(0, shape[at]).map((rank) => rank + suit)),
  );

const rowsOf = (spots: Spot[], suit: string) =>
  new Set(spots.filter(({ card }) => suitOf(card) === suit).map(({ y }) => y));

test.each([352, 367, 382, 404, 560, 632, 836])("every hand can be tapped in %i px", (width) => {
  for (const cards of HANDS) {
    const { spots, cardWidth } = fan(cards, cards, width, 80);
    expect(spots.map(({ card }) => card).sort()).toEqual([...cards].sort());
    expect(Math.min(...spots.flatMap((spot) => [spot.width, spot.height]))).toBeGreaterThan(43.99);
    expect(Math.min(...spots.map((spot) => spot.width / cardWidth))).toBeGreaterThan(0.8);
    expect(spots.every(({ x }) => x > -0.01 && x + cardWidth < width + 0.01)).toBe(true);
    if (SUITS.every((suit) => cards.filter((card) => suitOf(card) === suit).length <= 8))
      expect(Math.max(...SUITS.map((suit) => rowsOf(spots, suit).size))).toBe(1);
  }
});

test("suits keep their rows, and the hand its height, as cards are played", () => {
  const dealt = "2C 3C 4C 5C 2D 3D 4D 5D 6D 2S 3S 2H 3H".split(" ");
  const upper = (cards: string[]) => {
    const { spots, height } = fan(cards, dealt, 352, 80);
    const suits = spots.filter(({ y }) => y === spots[0].y).map(({ card }) => suitOf(card));
    return [new Set(suits), height];
  };
  expect(upper(dealt.slice(3))).toEqual(upper(dealt));
});

test("a suit too long for a row comes together once it fits", () => {
  const dealt = "2D 3D 4D 5D 6D 7D 8D 9D TD 2S 3S 2H 3H".split(" ");
  expect(rowsOf(fan(dealt, dealt, 352, 80).spots, "D").size).toBe(2);
  expect(rowsOf(fan(dealt.slice(1), dealt, 352, 80).spots, "D").size).toBe(1);
});
