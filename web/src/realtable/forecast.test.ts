import { expect, test } from "vitest";
import { RULES } from "$lib/house";
import type { HouseRules, RealRow, RealTable } from "$lib/wire";
import { python } from "../../scripts/python.js";
import { layOut } from "./entries";
import { forecast } from "./forecast";
import type { Tap } from "./outbox.svelte";
import { fromTyped, reached, type Result, type Scores } from "./scoring";

interface Vectors {
  /** `tables[n]` is what the server sends after `n` of the taps. */
  games: { taps: Tap[]; tables: RealTable[] }[];
  scores: { typed: Scores; rules: HouseRules; way: RealRow["way"]; expected: Result | string }[];
}

const vectors: Vectors = JSON.parse(python("-m", "tests.realtable.vectors"));

/** All that the forecast claims to know. */
function claims(table: RealTable) {
  const { names, rules, next_direction, deal, stage, points, hearts_broken, can_end } = table;
  const { carried, before, totals, winners } = table;
  return JSON.stringify({
    state: { names, rules, next_direction, deal, stage, points, hearts_broken, can_end },
    sums: { carried, before, totals, winners },
    entries: Object.entries({ ...table.entries, ahead: null }).sort(),
    takers: layOut(table.entries).tricks.map(({ ahead }) => ahead),
    sheet: table.sheet.map((row) => Object.entries({ ...row, review: null }).sort()),
  });
}

test.for(vectors.games.map((game, number) => ({ ...game, number })))(
  "game $number goes as on the server, tap by tap and all offline",
  ({ taps, tables }) => {
    const compare = (from: number, to: number) => {
      const { table, partial, foreseen } = forecast(tables[from], taps.slice(from, to));
      // The server can tell when an unseen card cannot have won, where the browser has to ask.
      if (!foreseen || table.stage === "taker" || tables[to].problem) return 0;
      const [got, expected] = [claims(table), claims(tables[to])];
      const where = `taps ${from} to ${to}, ending with ${JSON.stringify(taps[to - 1])}`;
      if (got !== expected) expect(JSON.parse(got), where).toEqual(JSON.parse(expected));
      expect(partial, where).toBe(false);
      return 1;
    };
    let compared = 0;
    for (let to = 1; to <= taps.length; to++)
      if (!tables[to - 1].problem) compared += compare(to - 1, to) + compare(0, to);
    expect(compared).toBeGreaterThan(1.6 * taps.length);
  },
);

test("the games have every house rule, and every way for a hand or a game to end", () => {
  const rows = vectors.games.flatMap(({ tables }) => tables[tables.length - 1].sheet);
  for (const { key, choices } of RULES)
    expect(new Set(rows.map(({ rules }) => rules[key])).size, key).toBeGreaterThanOrEqual(
      choices?.length ?? 2,
    );
  const kinds: Record<string, (row: RealRow) => unknown> = {
    moon: (row) => row.moon && !row.sun,
    sun: (row) => row.sun,
    chosen: (row) => row.way === "subtract",
    trickless: (row) => row.trickless.length,
    landed: (row) => row.landed.length,
    shared: (row) => row.winners.length > 1,
    playedOn: (row) =>
      !row.winners.length && reached(row.totals, row.rules) && row.rules.tie === "play_on",
    thrownIn: (row) => row.thrown_in,
    endedEarly: (row) => row.ended,
  };
  expect(Object.keys(kinds).filter((kind) => !rows.some(kinds[kind]))).toEqual([]);
});

test("typed scores are read, or refused, as on the server", () => {
  const got = vectors.scores.map((each) => ({
    ...each,
    expected: fromTyped(each.typed, each.rules, each.way),
  }));
  got.forEach((each, at) => expect(each).toEqual(vectors.scores[at]));
});

test("a line that only the server can read changes nothing, and cannot be undone blind", () => {
  const [start] = vectors.games[0].tables;
  const line: Tap = { type: "typed", text: "♠KJ4 ♥QJT4 ♦T6 ♣KJ85" };
  expect(forecast(start, [line])).toEqual({ table: start, partial: true, foreseen: true });
  expect(forecast(start, [line, { type: "undo" }]).foreseen).toBe(false);
});
