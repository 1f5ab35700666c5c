/** The forecast's score sheet: the open deal's row, the totals, and the end of the game. */
import { bySeat, SEATS, suitOf, type Card } from "$lib/cards";
import type { Direction, HouseRules, RealRow, RealTable, Stage } from "$lib/wire";
import { layOut, ME, SIZES, startingHand, type Trick } from "./entries";
import * as scoring from "./scoring";
import { NO_SCORES, type Result, type Scores } from "./scoring";

const CYCLE: Direction[] = ["left", "right", "across", "none"];
const NO_RESULT = { scores: null, moon: null, sun: false, trickless: [] };

export const isOver = (row: RealRow) => Boolean(row.scores || row.moon);

export function freshRow(rules: HouseRules, direction: Direction): RealRow {
  const said = { blank: true, ended: false, way: null, penalty: NO_SCORES, thrown_in: false };
  const sums = { totals: NO_SCORES, landed: [], winners: [], review: null };
  return { rules, direction, ...said, ...NO_RESULT, ...sums };
}

export function withRow(table: RealTable, deal: number, changes: Partial<RealRow>): RealTable {
  return { ...table, sheet: table.sheet.with(deal, { ...table.sheet[deal], ...changes }) };
}

/** The table once its open deal has been worked out afresh from its entries. */
export function rescored(table: RealTable): RealTable {
  const { entries, deal } = table;
  const { rules, way, ended, thrown_in } = table.sheet[deal];
  const { part, leader, question, tricks } = layOut(entries);
  const complete = tricks.filter(({ plays }) => plays.length === SEATS.length);
  const taken = bySeat((seat) => complete.filter(({ ahead }) => ahead === seat).flatMap(seen));
  const finished = entries.plays.length === SIZES.plays;
  const sound = !table.problem && holds(tricks, startingHand(entries));

  let stage: Stage = part !== "plays" ? part : !leader ? "leader" : question ? "taker" : "plays";
  let result = stage === "plays" && sound ? fromCards(complete, taken, rules, way) : null;
  // A muddled hand may be left without scores, since only the server can say what is wrong.
  if (stage === "plays" && (finished || (result && ended)) && !table.problem)
    stage = result || !sound ? "done" : "scores";
  if (thrown_in) [stage, result] = ["done", { ...NO_RESULT, scores: NO_SCORES, way: null }];
  else if (entries.scores) {
    const typed = scoring.fromTyped(entries.scores, rules, way);
    [stage, result] = typeof typed === "string" ? ["scores", null] : ["done", typed];
  }
  const { scores, moon, sun, trickless } = (stage === "done" && result) || NO_RESULT;
  if (moon && rules.moon === "choose" && !result?.way) stage = "moon";

  const breaks = (card: Card) =>
    suitOf(card) === "H" || (card === "QS" && rules.queen_breaks_hearts);
  const blank = !(entries.dealt.length || entries.plays.length || entries.scores || thrown_in);
  const row = { scores: stage === "done" ? scores : null, moon, sun, trickless, blank };
  return {
    ...withRow(table, deal, { ...row, direction: entries.direction, review: null }),
    stage,
    question: stage === "taker" ? question : null,
    doubt: null,
    points: scoring.pointsOf(taken, rules),
    hearts_broken: tricks.flatMap(seen).some(breaks),
    can_end: stage === "plays" && Boolean(result),
  };
}

const seen = ({ plays }: Trick) => plays.flatMap(({ card }) => card ?? []);

/** Whether no card fell twice, and the player's own are just those played from their seat. */
function holds(tricks: Trick[], hand: Card[]): boolean {
  const cards = tricks.flatMap(seen);
  const fits = ({ seat, card }: Trick["plays"][0]) => (seat === ME) === hand.includes(card ?? "");
  return new Set(cards).size === cards.length && tricks.every(({ plays }) => plays.every(fits));
}

/** The result, once nothing is at stake and every card that scores has a known taker. */
function fromCards(
  tricks: Trick[],
  taken: scoring.Taken,
  rules: HouseRules,
  way: RealRow["way"],
): Result | null {
  const gone = tricks.flatMap(seen);
  const missing = scoring.scoringCards(rules).filter((card) => !gone.includes(card));
  const result = scoring.fromTricks(taken, rules, way);
  if (tricks.length < SIZES.dealt)
    return missing.length || result.sun || result.trickless.length ? null : result;
  if (!missing.length) return result;
  const unsure = tricks.filter(({ plays }) => plays.some(({ card }) => !card));
  const [taker, other] = new Set(unsure.map(({ ahead }) => ahead));
  if (!taker || other) return null;
  return scoring.fromTricks({ ...taken, [taker]: [...taken[taker], ...missing] }, rules, way);
}

/** The totals after a row's own scores, without its penalty. */
export const scored = (before: Scores, { scores, rules }: RealRow) =>
  scores ? scoring.totalsAfter(before, scores, rules) : before;

export function totalsBefore({ sheet, carried }: RealTable, deal: number): Scores {
  return !deal ? carried : sheet[deal - 1].winners.length ? NO_SCORES : sheet[deal - 1].totals;
}

/** The table once its rows have been added up. After a game's end the totals start again. */
export function addedUp(table: RealTable): RealTable {
  const sheet: RealRow[] = [];
  let complete = true;
  for (const [deal, row] of table.sheet.entries()) {
    const following = table.sheet[deal + 1];
    const before = totalsBefore({ ...table, sheet }, deal);
    let totals = scored(before, row);
    if (scoring.any(row.penalty)) totals = scoring.totalsAfter(totals, row.penalty, row.rules);
    const plain = [row.scores ?? NO_SCORES, row.penalty].reduce(scoring.plus, before);
    complete &&= Boolean(row.scores) || (!following && row.blank);
    const winners = complete ? scoring.winnersOf(totals, (following ?? table).rules) : [];
    const landed = SEATS.filter((seat) => totals[seat] !== plain[seat]);
    sheet.push({ ...row, totals, winners, landed });
  }
  const last = sheet[sheet.length - 1];
  const { totals, winners } = sheet.find((row) => row.winners.length) ?? last;
  const turned = last.winners.length ? 0 : (CYCLE.indexOf(last.direction) + 1) % CYCLE.length;
  const next_direction = table.rules.passing === "rotate" ? CYCLE[turned] : table.rules.passing;
  const before = totalsBefore({ ...table, sheet }, table.deal);
  return { ...table, sheet, totals, winners, before, next_direction };
}

/** How many of the sheet's rows belong to its first game. */
export function gameLength({ sheet }: RealTable): number {
  return sheet.findIndex((row) => row.winners.length) + 1 || sheet.length;
}

/** The next game, if this one is over and that has been begun. */
export function nextGame(table: RealTable): RealTable {
  const length = gameLength(table);
  if (table.deal < length) return table;
  const sheet = table.sheet.slice(length);
  return addedUp({ ...table, sheet, deal: table.deal - length, carried: NO_SCORES });
}
