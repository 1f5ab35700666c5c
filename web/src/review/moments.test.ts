import { expect, test } from "vitest";
import { bySeat } from "$lib/cards";
import type { ReviewOut } from "$lib/wire";
import { choicesAt, hashOf, momentIn, momentName, PASS } from "./moments";

function review(passed: string[]): ReviewOut {
  const cards = ["2C", "AC", null, "9C", "4D", "5H"];
  return {
    seat: "S",
    seats: bySeat((seat) => ({ passed: seat === "S" ? passed : [] })),
    steps: cards.map((card, at) => ({ seat: "WNESNE"[at], card })),
  } as unknown as ReviewOut;
}
const withPass = review(["QS", "KS", "AH"]);

test("a trick lasts until its fourth card has been shown", () => {
  expect([PASS, 0, 1, 4, 5].map(momentName).join()).toBe("Pass,Start,Trick 1,Trick 1,Trick 2");
});

test("an address opens the moment that it was made at, or the nearest there is", () => {
  for (const moment of [PASS, 0, 5]) expect(momentIn(hashOf(moment), withPass)).toBe(moment);
  expect(momentIn("#card-99", withPass)).toBe(6);
  expect(momentIn("#card-x", review([]))).toBe(0);
});

test("the choices on show are the known passes, or the plays of the trick so far", () => {
  expect(choicesAt(withPass, PASS)).toEqual([
    { seat: "S", decision: PASS, cards: ["QS", "KS", "AH"] },
  ]);
  expect(choicesAt(withPass, 0)).toEqual([]);
  expect(choicesAt(withPass, 4).map(({ cards }) => cards.length)).toEqual([1, 1, 0, 1]);
  expect(choicesAt(withPass, 5)).toEqual([{ seat: "N", decision: 4, cards: ["4D"] }]);
});
