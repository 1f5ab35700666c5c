import type { DayOut } from "$lib/wire";
import { expect, test } from "vitest";
import { resultLine } from "./par";

test("a day's result gives only the differences from par", () => {
  const day: DayOut = {
    day: "2026-03-01",
    seconds_left: null,
    earlier: [],
    deals: [
      { direction: "left", begun: false, result: { hand: "a", points: 13, par: 17 } },
      { direction: "right", begun: false, result: { hand: "b", points: 5, par: 4 } },
      { direction: "across", begun: false, result: { hand: "c", points: 26, par: 26 } },
      { direction: "none", begun: true, result: null },
    ],
  };
  expect(resultLine(day)).toBe("Hearts, March 1: 3 under par (−4 / +1 / 0 / …)");
});
