import type { HistoryGame } from "$lib/wire";
import { expect, test } from "vitest";
import { panelsOf } from "./panels";

function entry(id: string, kind: HistoryGame["kind"], day: number, numbers = [1]): HistoryGame {
  const played = { points: 0, taken_back: false, lost: null, has_cards: true };
  const hands = numbers.map((number) => ({ ...played, id: `${id}${number}`, number }));
  return { id, kind, at: day * 86_400, result: null, hands };
}

const shown = (...entries: HistoryGame[]) =>
  panelsOf(entries).map(({ hands }) => hands.map(({ id, number }) => `${number}:${id}`).join(" "));

test("a game that spans two pages is one panel, with each hand once", () => {
  expect(shown(entry("a", "solo", 1, [3, 2]), entry("a", "solo", 1, [2, 1]))).toEqual([
    "1:a1 2:a2 3:a3",
  ]);
});

test("a day's tries against par share a panel, in the order played", () => {
  const [late, early] = [entry("c", "duplicate", 2), entry("b", "duplicate", 2)];
  expect(shown(late, entry("g", "solo", 2), early, entry("a", "duplicate", 1))).toEqual([
    "1:b1 2:c1",
    "1:g1",
    "1:a1",
  ]);
});
