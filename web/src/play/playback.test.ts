/** The pacer, the scene and the narration, which together play a snapshot back a step at a time. */
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { bySeat, type Seat } from "$lib/cards";
import { STANDARD_RULES } from "$lib/house";
import type { Snapshot } from "$lib/wire";
import { narrate } from "./narration";
import { Pacer } from "./pacer.svelte";
import { sceneOf } from "./scene";

const NAMES = { N: "Ann", E: "Eve", S: "Sam", W: "Wes" };
const PLAYS = ["W2C", "NAC", "E3C", "S9C", "N4D", "E5H", "S7D", "W2D"];
const TRICKS = [
  { winner: "N", points: 0, taken: bySeat(() => 0) },
  { winner: "S", points: 1, taken: bySeat((seat) => Number(seat === "S")) },
];

/** What South is sent after so many plays, or with null before the pass. */
function snapshot(played: number | null): Snapshot {
  const plays = PLAYS.slice(0, played ?? 0).map((play, at) => ({
    seat: play[0] as Seat,
    card: play.slice(1),
    hearts_broken: at >= 5,
  }));
  const tricks = TRICKS.map((trick, at) => ({ ...trick, plays: plays.slice(4 * at, 4 * at + 4) }))
    .filter((trick) => trick.plays.length)
    .map((trick) => (trick.plays.length < 4 ? { ...trick, winner: null } : trick));
  const kept = ["9C", "7D"].filter((card) => !plays.some((play) => play.card === card));
  const hand =
    played === null
      ? { cards: ["9C", "QS", "KS"], passed: [], received: [] }
      : { cards: [...kept, "2H"], passed: ["QS", "KS"], received: ["7D", "2H"] };
  const deal = {
    ...{ serial: 1, number: 1, direction: "left", before: bySeat(() => 0), tricks, turn: "S" },
    phase: played === null ? "passing" : "playing",
    hand: { ...hand, pass_from: "E", to_act: true },
  };
  return {
    ...{ mode: "solo", you: { seat: "S" }, members: [], waiting_for: ["S"] },
    seats: bySeat((seat) => ({ name: NAMES[seat], computer: null })),
    game: { deal, rules: STANDARD_RULES, sheet: [] },
  } as unknown as Snapshot;
}

let pacer: Pacer;
let shown: { said: string; scene: ReturnType<typeof sceneOf> }[];

beforeEach(() => {
  vi.useFakeTimers();
  shown = [];
  pacer = new Pacer((step, room, at) => {
    const game = room.game!;
    shown.push({ said: narrate(step, room, game, at), scene: sceneOf(room, game, at, []) });
  });
});
afterEach(() => vi.clearAllTimers());

function jump(from: number | null, to: number | null) {
  pacer.receive(snapshot(from));
  pacer.receive(snapshot(to));
}

test("someone who arrives sees the table as it stands, with nothing replayed", () => {
  pacer.receive(snapshot(6));
  expect([shown, pacer.caughtUp, pacer.at?.played]).toEqual([[], true, 6]);
});

test("a jump is told a step at a time, with a pause after each", () => {
  jump(null, 8);
  expect([shown.length, pacer.caughtUp]).toEqual([1, false]);
  vi.runAllTimers();
  expect(shown.map(({ said }) => said)).toEqual([
    "You pass Queen of spades and King of spades.",
    "Eve passes you 7 of diamonds and 2 of hearts.",
    "Wes leads the 2 of clubs.",
    "Ann plays the Ace of clubs.",
    "Eve plays the 3 of clubs.",
    "You play the 9 of clubs.",
    "Ann takes the trick.",
    "Ann leads the 4 of diamonds.",
    "Eve plays the 5 of hearts. Hearts are broken.",
    "You play the 7 of diamonds.",
    "Wes plays the 2 of diamonds.",
    expect.stringMatching(/^You take the trick, with 1 point/),
  ]);
});

test("no step gives away what comes later, or lets the player act early", () => {
  jump(null, 8);
  vi.runAllTimers();
  const each = (of: (scene: (typeof shown)[0]["scene"]) => unknown) =>
    shown.map(({ scene }) => Number(of(scene))).join("");
  expect(each(({ cards }) => cards.includes("7D"))).toBe("011111111000");
  expect(each(({ trick }) => trick.length)).toBe("001234012340");
  expect(each(({ heartsBroken }) => heartsBroken)).toBe("000000001111");
  expect(each(({ players }) => players.S.points)).toBe("000000000001");
  expect(each(({ toAct }) => toAct)).toBe("000000000001");
});

test("a card taken back is gone at once, even in the middle of a playback", () => {
  jump(2, 8);
  vi.advanceTimersToNextTimer();
  pacer.receive(snapshot(3));
  expect([pacer.at?.played, pacer.caughtUp, vi.getTimerCount()]).toEqual([3, true, 0]);
});

test("the player's own card is on the table before the server confirms it", () => {
  const room = snapshot(3);
  pacer.receive(room);
  const { cards, trick, toAct } = sceneOf(room, room.game!, pacer.at!, ["9C"]);
  expect([cards, trick.at(-1), toAct]).toEqual([["7D", "2H"], { seat: "S", card: "9C" }, false]);
});
