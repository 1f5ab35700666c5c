/** One deal's entries: how a tap changes them, and whose cards they are. Nothing is checked. */
import { RANKS, seatsFrom, suitOf, type Card, type Seat } from "$lib/cards";
import type { Play } from "$lib/table/props";
import type { Direction, Part, RealEntries, RealTakerQuestion, Spot } from "$lib/wire";

export const ME: Seat = "S";
const OPENING = "2C";
export const SIZES = { dealt: 13, passed: 3, received: 3, plays: 52 };

const STEPS = { none: 0, left: 1, across: 2, right: 3 };

export interface Trick {
  plays: Play[];
  /** Who took it, or is winning it. */
  ahead: Seat;
}

export interface Layout {
  /** The list that the next card joins. */
  part: Part;
  leader: Seat | null;
  tricks: Trick[];
  /** The first trick with an unseen card that is not known to have been taken by anyone. */
  question: RealTakerQuestion | null;
  turn: Seat | null;
  /** The player's cards now. */
  held: Card[];
  passTo: Seat;
  passFrom: Seat;
}

export const exchanged = (entries: RealEntries) =>
  entries.direction !== "none" && !entries.pass_skipped;

export function blank(direction: Direction): RealEntries {
  const lists = { dealt: [], passed: [], received: [], plays: [], ahead: [] };
  const takers = Array(SIZES.dealt).fill(null);
  return { ...lists, takers, direction, pass_skipped: false, leader: null, scores: null };
}

/** Add the next card. Another player's opening 2♣ goes without saying. */
export function enter(entries: RealEntries, card: Card | null): RealEntries {
  const part = openPart(entries);
  const spot = { part, place: entries[part].length };
  if (part !== "plays" || spot.place || card === OPENING) return spliced(entries, spot, 0, card);
  if (card === null) return spliced(entries, spot, 0, OPENING);
  return spliced(entries, spot, 0, ...(leaderOf(entries) === ME ? [card] : [OPENING, card]));
}

export function withoutLast(entries: RealEntries): RealEntries {
  const part = (Object.keys(SIZES) as Part[]).findLast((each) => entries[each].length);
  return part ? spliced(entries, { part, place: entries[part].length - 1 }, 1) : entries;
}

export function spliced(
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

export function startingHand(entries: RealEntries): Card[] {
  const { dealt, passed, received } = entries;
  if (!exchanged(entries) || passed.length < SIZES.passed) return dealt;
  return [...dealt.filter((card) => !passed.includes(card)), ...received];
}

export function layOut(entries: RealEntries): Layout {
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
  return {
    part,
    leader,
    tricks,
    question,
    turn: part === "plays" && entries.plays.length < SIZES.plays ? turn : null,
    held: [...new Set(startingHand(entries))].filter((card) => !entries.plays.includes(card)),
    passTo: recipient(entries),
    passFrom: seatsFrom(ME)[(4 - STEPS[entries.direction]) % 4],
  };
}

function openPart(entries: RealEntries): Part {
  const parts: Part[] = exchanged(entries) ? ["dealt", "passed", "received"] : ["dealt"];
  return parts.find((part) => entries[part].length < SIZES[part]) ?? "plays";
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
