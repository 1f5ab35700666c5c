/**
 * The table as it will be once the waiting taps reach the server, whose answer then replaces it.
 * This second copy of the rules finds no contradictions, and is tested against the first.
 */
import { bySeat, SEATS, type Card } from "$lib/cards";
import { completed } from "$lib/house";
import type { RealEntries, RealRow, RealTable, SetupTap, TypedTap } from "$lib/wire";
import { blank, enter, ME, spliced, withoutLast } from "./entries";
import type { Tap } from "./outbox.svelte";
import { fromTyped, minus, playable } from "./scoring";
import { addedUp, freshRow, isOver, rescored, scored, totalsBefore, withRow } from "./sheet";

/** Only the server reads every spelling. This one is enough to show most typed lines at once. */
const PLAIN_CARD = /^(?:[2-9TJQKA][CDHS]|\?)$/;

export interface Forecast {
  table: RealTable;
  /** Some waiting tap is left out, because only the server can tell what it does. */
  partial: boolean;
  /** False when a waiting undo takes back something that the browser cannot tell. */
  foreseen: boolean;
}

export function forecast(start: RealTable, waiting: readonly Tap[]): Forecast {
  let states = [{ table: start, known: true }];
  let undoable = start.plain_undos;
  let foreseen = true;
  for (const tap of waiting) {
    const { table, known } = states[states.length - 1];
    if (tap.type !== "undo") {
      const next = after(table, tap);
      states.push({ table: next ? addedUp(next) : table, known: Boolean(next) });
    } else if (states.length > 1) {
      // The server may refuse an unknown tap, and would then undo the one before it.
      foreseen &&= known;
      states.pop();
    } else if (undoable-- > 0) {
      states = [{ table: addedUp(edited(table, withoutLast(table.entries))), known }];
    } else foreseen = false;
  }
  const partial = states.some(({ known }) => !known);
  return { table: states[states.length - 1].table, partial, foreseen };
}

/** Any correction may be what settles a contradiction. */
function edited(table: RealTable, entries: Partial<RealEntries>, row: Partial<RealRow> = {}) {
  const changed = { ...table, entries: { ...table.entries, ...entries }, problem: null };
  return rescored(withRow(changed, table.deal, row));
}

function after(table: RealTable, tap: Tap): RealTable | null {
  const { entries, sheet } = table;
  switch (tap.type) {
    case "cards":
      return rescored({ ...table, entries: tap.cards.reduce(enter, entries) });
    case "typed":
      return afterLine(table, tap);
    case "change":
    case "insert":
      return edited(table, spliced(entries, tap.spot, tap.type === "change" ? 1 : 0, tap.card));
    case "remove":
      return edited(table, spliced(entries, tap.spot, 1));
    case "leader":
      return edited(table, { leader: tap.seat, ahead: [] });
    case "taker": {
      const ahead = entries.ahead.slice(0, tap.trick);
      return edited(table, { takers: entries.takers.with(tap.trick, tap.seat), ahead });
    }
    case "accept":
      return edited(table, {});
    case "skip-pass":
      return edited(table, { pass_skipped: tap.skipped, ahead: [] });
    case "scores": {
      const refused = tap.scores && fromTyped(tap.scores, sheet[table.deal].rules, null);
      if (typeof refused === "string") return table;
      return edited(table, { scores: tap.scores }, { thrown_in: false });
    }
    case "moon":
      return edited(table, {}, { way: tap.way });
    case "end":
      return edited(table, {}, { ended: true });
    case "penalty": {
      if (!sheet[tap.deal]) return table;
      const penalised = withRow(table, tap.deal, { penalty: tap.points });
      const thrown_in = Boolean(tap.thrown_in);
      if (thrown_in === sheet[tap.deal].thrown_in) return penalised;
      return tap.deal === table.deal ? edited(penalised, {}, { thrown_in }) : null;
    }
    case "next": {
      const rows = [...sheet, freshRow(table.rules, table.next_direction)];
      return edited({ ...table, sheet: rows, deal: sheet.length }, blank(table.next_direction));
    }
    case "setup":
      return afterSetup(table, tap);
    default:
      return null;
  }
}

function afterLine(table: RealTable, { text, spot, before, should_be }: Omit<TypedTap, "id">) {
  const words = text.toUpperCase().match(/[^\s,;:]+/g) ?? [];
  const asked = !spot && (table.stage === "leader" || table.stage === "taker");
  const called = (names: RealTable["names"]) =>
    SEATS.find((seat) => names[seat].toUpperCase() === words[0]);
  const seat = asked && (called(table.names) ?? called(table.places) ?? (words[0] === "ME" && ME));
  const codes = words.slice(seat ? 1 : 0).map((word) => word.replace("10", "T"));
  if (should_be || !words.length || !codes.every((code) => PLAIN_CARD.test(code))) return null;
  const cards = codes.map((code): Card | null => (code === "?" ? null : code));
  if (spot) return edited(table, spliced(table.entries, spot, before ? 0 : 1, ...cards));
  if (isOver(table.sheet[table.deal])) return null;
  const trick = table.question?.trick ?? 0;
  const answer = seat && ({ type: table.stage, trick, seat } as Tap);
  return after((answer && after(table, answer)) || table, { type: "cards", cards });
}

function afterSetup(start: RealTable, tap: Omit<SetupTap, "id">): RealTable {
  const { names, totals } = tap;
  const rules = tap.rules && completed(tap.rules);
  const { deal } = start;
  let table = start;
  if (names)
    table = { ...table, names: bySeat((seat) => names[seat]?.trim() || start.places[seat]) };
  if (rules) {
    const sheet = table.sheet.map((row, at) =>
      at < deal || (isOver(row) && !(tap.rescore && at === deal))
        ? row
        : { ...row, rules, direction: rules.passing === "rotate" ? row.direction : rules.passing },
    );
    table = { ...table, rules, sheet };
  }
  const row = table.sheet[deal];
  const direction = (row.rules.passing === "rotate" && tap.direction) || row.direction;
  if (direction !== table.entries.direction) table = edited(table, { direction, ahead: [] });
  else if (row !== start.sheet[deal]) table = rescored(table);
  if (!totals) return table;
  if (!playable(totals, table.rules) || table.sheet[deal - 1]?.winners.length) return start;
  if (!deal) return { ...table, carried: totals };
  const penalty = minus(totals, scored(totalsBefore(table, deal - 1), table.sheet[deal - 1]));
  return withRow(table, deal - 1, { penalty });
}
