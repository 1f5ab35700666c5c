/**
 * The table as it will be once the waiting taps reach the server, whose answer then replaces it.
 * To keep up without a connection this has to know one rule: who takes a trick. It checks nothing.
 */
import { RANKS, seatsFrom, suitOf, type Card, type Seat } from "$lib/cards";
import type { Play } from "$lib/table/props";
import type { Spot, RealEntries, RealTable, RealTakerQuestion } from "$lib/wire";
import type { Tap } from "./outbox.svelte";

export const ME: Seat = "S";
export const OPENING = "2C";
export const SIZES = { dealt: 13, passed: 3, received: 3, plays: 52 };

export type Part = Spot["part"];

export interface Trick {
  plays: Play[];
  ahead: Seat;
}

export interface Scene {
  /** Counted from 0. */
  deal: number;
  entries: RealEntries;
  stage: RealTable["stage"];
  question: RealTakerQuestion | null;
  /** The list that the next card joins. */
  part: Part;
  leader: Seat | null;
  tricks: Trick[];
  turn: Seat | null;
  /** The player's cards now. */
  held: Card[];
  passTo: Seat;
  passFrom: Seat;
  /** False when a waiting undo goes back further than the browser can tell. */
  foreseen: boolean;
}

const STEPS = { none: 0, left: 1, across: 2, right: 3 };
const DIRECTIONS = ["left", "right", "across", "none"] as const;

/** Only the server reads every spelling. This one is enough to show most typed lines at once. */
const PLAIN_CARD = /^(?:[2-9TJQKA][CDHS]|\?)$/;

export function forecast(table: RealTable, waiting: readonly Tap[]): Scene {
  let states = [{ deal: table.deal, entries: table.entries }];
  let undoable = table.plain_undos;
  let foreseen = true;
  for (const tap of waiting) {
    const { deal, entries } = states[states.length - 1];
    if (tap.type === "next") {
      const turned = DIRECTIONS[(DIRECTIONS.indexOf(entries.direction) + 1) % DIRECTIONS.length];
      const direction = table.rules.passing === "rotate" ? turned : table.next_direction;
      states.push({ deal: deal + 1, entries: blank(direction) });
    } else if (tap.type !== "undo") states.push({ deal, entries: after(entries, tap) });
    else if (states.length > 1) states.pop();
    else if (undoable-- > 0) states = [{ deal, entries: withoutLast(entries) }];
    else foreseen = false;
  }
  const { deal, entries } = states[states.length - 1];
  const scene = { ...layOut(deal, entries), foreseen };
  if (waiting.at(-1)?.type === "end") return { ...scene, stage: "done" };
  return waiting.length ? scene : { ...scene, stage: table.stage, question: table.question };
}

export const exchanged = (entries: RealEntries) =>
  entries.direction !== "none" && !entries.pass_skipped;

function blank(direction: RealEntries["direction"]): RealEntries {
  const lists = { dealt: [], passed: [], received: [], plays: [], takers: [], ahead: [] };
  return { ...lists, direction, pass_skipped: false, leader: null, scores: null };
}

function after(entries: RealEntries, tap: Tap): RealEntries {
  switch (tap.type) {
    case "cards":
      return tap.cards.reduce(enter, entries);
    case "typed":
      return tap.spot || tap.should_be ? entries : plainCards(tap.text).reduce(enter, entries);
    case "change":
      return spliced(entries, tap.spot, 1, tap.card);
    case "insert":
      return spliced(entries, tap.spot, 0, tap.card);
    case "remove":
      return spliced(entries, tap.spot, 1);
    case "leader":
      return { ...entries, leader: tap.seat, ahead: [] };
    case "taker": {
      const takers = Object.assign([...entries.takers], { [tap.trick]: tap.seat });
      return { ...entries, takers, ahead: entries.ahead.slice(0, tap.trick) };
    }
    case "skip-pass":
      return { ...entries, pass_skipped: tap.skipped };
    case "scores":
      return { ...entries, scores: tap.scores as RealEntries["scores"] };
    case "setup":
      return { ...entries, direction: tap.direction ?? entries.direction };
    default:
      return entries;
  }
}

function plainCards(text: string): (Card | null)[] {
  const words =
    text
      .toUpperCase()
      .replaceAll("10", "T")
      .match(/[^\s,;]+/g) ?? [];
  if (!words.every((word) => PLAIN_CARD.test(word))) return [];
  return words.map((word) => (word === "?" ? null : word));
}

function enter(entries: RealEntries, card: Card | null): RealEntries {
  const part = openPart(entries);
  const spot = { part, place: entries[part].length };
  if (part !== "plays" || spot.place || card === OPENING) return spliced(entries, spot, 0, card);
  if (card === null) return spliced(entries, spot, 0, OPENING);
  return spliced(entries, spot, 0, ...(leaderOf(entries) === ME ? [card] : [OPENING, card]));
}

function withoutLast(entries: RealEntries): RealEntries {
  const part = (Object.keys(SIZES) as Part[]).findLast((each) => entries[each].length);
  return part ? spliced(entries, { part, place: entries[part].length - 1 }, 1) : entries;
}

function spliced(
  entries: RealEntries,
  { part, place }: Spot,
  dropped: number,
  ...added: (Card | null)[]
): RealEntries {
  const cards: (Card | null)[] = [...entries[part]];
  cards.splice(place, dropped, ...added);
  if (cards.length > SIZES[part]) return entries;
  const ahead = entries.ahead.slice(0, part === "plays" ? Math.floor(place / 4) : 0);
  return { ...entries, [part]: cards, ahead };
}

function openPart(entries: RealEntries): Part {
  const parts: Part[] = exchanged(entries) ? ["dealt", "passed", "received"] : ["dealt"];
  return parts.find((part) => entries[part].length < SIZES[part]) ?? "plays";
}

function startingHand(entries: RealEntries): Card[] {
  const { dealt, passed, received } = entries;
  if (!exchanged(entries) || passed.length < SIZES.passed) return dealt;
  return [...dealt.filter((card) => !passed.includes(card)), ...received];
}

const recipient = (entries: RealEntries) => seatsFrom(ME)[STEPS[entries.direction]];

function leaderOf(entries: RealEntries): Seat | null {
  if (entries.leader) return entries.leader;
  if (startingHand(entries).includes(OPENING)) return ME;
  return exchanged(entries) && entries.passed.includes(OPENING) ? recipient(entries) : null;
}

function topPlay(plays: Play[]): Play {
  const beats = (card: Card, best: Card) =>
    suitOf(card) === suitOf(best) && RANKS.indexOf(card[0]) > RANKS.indexOf(best[0]);
  return plays.reduce((top, play) =>
    play.card && (!top.card || beats(play.card, top.card)) ? play : top,
  );
}

function layOut(deal: number, entries: RealEntries): Omit<Scene, "foreseen"> {
  const part = openPart(entries);
  const leader = part === "plays" || entries.plays.length ? leaderOf(entries) : null;
  const tricks: Trick[] = [];
  let question: RealTakerQuestion | null = null;
  let turn = leader;
  for (let trick = 0; turn && 4 * trick < entries.plays.length; trick++) {
    const seats = seatsFrom(turn);
    const cards = entries.plays.slice(4 * trick, 4 * trick + 4);
    const plays = cards.map((card, place) => ({ seat: seats[place], card }));
    const complete = plays.length === seats.length;
    const known: Seat | undefined = (complete && entries.takers[trick]) || entries.ahead[trick];
    if (complete && !known && cards.includes(null)) question ??= { trick, seats };
    tricks.push({ plays, ahead: known ?? topPlay(plays).seat });
    turn = complete ? tricks[trick].ahead : seats[plays.length];
  }
  let stage: Scene["stage"] = part;
  if (part === "plays") stage = !leader ? "leader" : question ? "taker" : "plays";
  if (entries.scores || (stage === "plays" && entries.plays.length === SIZES.plays)) stage = "done";
  return {
    deal,
    entries,
    stage,
    question,
    part,
    leader,
    tricks,
    turn: part === "plays" && entries.plays.length < SIZES.plays ? turn : null,
    held: [...new Set(startingHand(entries))].filter((card) => !entries.plays.includes(card)),
    passTo: recipient(entries),
    passFrom: seatsFrom(ME)[(4 - STEPS[entries.direction]) % 4],
  };
}
