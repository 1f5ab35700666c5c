import { expect, test } from "vitest";
import type { RealEntries, Stage } from "$lib/wire";
import { blank, layOut } from "./entries";
import { keyFor, promptFor, type Edit } from "./keys";

const NAMES = { N: "Ann", E: "Eve", S: "You", W: "Wes" };
const dealt = "3C 9C KC 4D 7D JD 2H 8H AH 4S 9S QS KS".split(" ");
const passed = { dealt, passed: ["AH", "QS", "KS"] };
const playing = { ...passed, received: ["5D", "AD", "TH"], leader: "N" as const };

function scene(stage: Stage, entered: Partial<RealEntries>) {
  const entries = { ...blank("left"), ...entered };
  return { ...layOut(entries), entries, stage };
}
const key = (card: string, at: ReturnType<typeof scene>, edit: Edit | null = null) =>
  keyFor(card, at, edit, false, NAMES);

test("a card tapped again is taken out", () => {
  expect(key("9C", scene("dealt", { dealt: ["3C", "9C"] }))).toEqual({
    tap: { type: "remove", spot: { part: "dealt", place: 1 } },
    pressed: true,
  });
});

test.for([
  ["AS", scene("passed", { dealt }), "The A♠ was not dealt to you."],
  ["QS", scene("received", passed), "The Q♠ was dealt to you."],
  ["3C", scene("plays", { ...playing, plays: ["2C"] }), "Eve is to play, and the 3♣ is yours."],
  ["4C", scene("plays", { ...playing, plays: ["2C", "AC"] }), "You are to play, and have no 4♣."],
  ["2C", scene("plays", { ...playing, plays: ["2C", "AC"] }), "The 2♣ went in trick 1."],
] as const)("the %s is barred, but can be insisted on", ([card, at, barred]) => {
  expect(key(card, at)).toMatchObject({ barred, tap: { type: "cards", cards: [card] } });
});

test.for(["leader", "taker", "moon"] as const)(
  "no card goes in before the %s is given",
  (stage) => {
    expect(key("5C", scene(stage, playing)).tap).toBeNull();
  },
);

test("past a contradiction, any card may be anyone's", () => {
  const at = scene("plays", { ...playing, plays: ["2C"] });
  expect(keyFor("3C", at, null, true, NAMES).barred).toBeUndefined();
});

test("a swap changes the entry of the card that is tapped, dealt or received", () => {
  const swap = (card: string) => key(card, scene("plays", playing), { action: "swap", card: "2C" });
  expect(swap("AD").tap).toMatchObject({ spot: { part: "received", place: 1 }, card: "2C" });
  expect(swap("KC").tap).toMatchObject({ spot: { part: "dealt", place: 2 } });
  expect(swap("AS").tap).toBeNull();
});

test.for([
  [scene("received", passed), "Tap what Eve passed you: 0\u00a0of\u00a03"],
  [scene("plays", playing), "Tap the 2♣ as it is led"],
  [scene("plays", { ...playing, plays: ["2C", "AC"] }), "Trick 1: Your play"],
  [scene("plays", { ...playing, plays: ["2C", "AC", "KC", "4C"] }), "Trick 2: Eve to lead"],
] as const)("prompt %#", ([at, words]) => {
  expect(promptFor(at, NAMES)).toBe(words);
});
