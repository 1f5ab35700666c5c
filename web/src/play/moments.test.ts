import type { DealOut } from "$lib/wire";
import { expect, test } from "vitest";
import { momentAt } from "./moments";

test("the first heart and the queen are marked, and no other card", () => {
  const cards = ["2S", "QS", "4H", "5H"];
  const plays = cards.map((card, index) => ({ card, hearts_broken: index >= 2 }));
  const deal = { tricks: [{ plays }] } as DealOut;
  expect(cards.map((_, index) => momentAt(deal, index + 1))).toEqual([
    null,
    "queen",
    "hearts",
    null,
  ]);
});
