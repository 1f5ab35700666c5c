import { bySeat, suitOf, type Card, type Seat } from "$lib/cards";
import { ownFace, settings } from "$lib/settings.svelte";
import type { Play, Player } from "$lib/table/props";
import type { GameOut, SeatOut, Snapshot } from "$lib/wire";
import { t, yourName, type Person } from "$lib/words";
import { momentAt } from "./moments";
import { advance, playsOf, trickIsFull, type Position } from "./position";

const HAND_SIZE = 13;

export type Scene = ReturnType<typeof sceneOf>;

/** Each seat's name, with "You" for the viewer's own. */
export function namesOf(room: Snapshot): Record<Seat, string> {
  return bySeat((seat) => (seat === room.you.seat ? yourName() : room.seats[seat].name));
}

/** A seat's player, as the argument of a message. */
export const personIn =
  (room: Snapshot) =>
  (seat: Seat): Person => ({ name: room.seats[seat].name, you: seat === room.you.seat });

/** The face of the person in a seat; null for a computer, or a friend who has picked none. */
export function faceOf(room: Snapshot, seat: Seat) {
  if (seat === room.you.seat && (settings.face || room.mode !== "friends")) return ownFace();
  return room.members.find(({ key }) => key === room.seats[seat].member)?.face ?? null;
}

/** The scoring cards that a seat took in the first so many `tricks`. */
export function takenBy({ deal, rules }: GameOut, seat: Seat, tricks: number): Card[] {
  return deal.tricks
    .slice(0, tricks)
    .flatMap(({ winner, plays }) => (winner === seat ? plays.map(({ card }) => card) : []))
    .filter(
      (card) => suitOf(card) === "H" || card === "QS" || (card === "JD" && rules.jack_of_diamonds),
    );
}

/**
 * The table as it stood at `at`, giving away nothing that comes later. `sent` holds the cards of
 * the viewer's move that the server has yet to confirm; they leave the hand at once.
 */
export function sceneOf(room: Snapshot, game: GameOut, at: Position, sent: readonly Card[]) {
  const { deal } = game;
  const me = room.you.seat;
  const plays = playsOf(deal);
  const shown = plays.slice(0, at.played);
  const caughtUp = !advance(at, deal);
  const scored = deal.phase === "scored";
  const over = scored && caughtUp;
  const passing = at.pass !== "exchanged";

  const held = heldAt(game, at, me);
  const leaving = sent.filter((card) => held.includes(card));
  const early: Play[] = me && !passing ? leaving.map((card) => ({ seat: me, card })) : [];
  const onTable = shown
    .map((play, index) => ({ ...play, momentous: momentAt(deal, index + 1) !== null }))
    .slice(at.gathered * 4);
  const lastTrick = at.gathered ? deal.tricks[at.gathered - 1] : null;

  const sheet = scored && !over ? game.sheet.slice(0, -1) : game.sheet;
  const totals = over ? game.totals : deal.before;

  let turn: Seat[] = [];
  if (passing) turn = caughtUp ? room.waiting_for : [];
  else if (!trickIsFull(at) && !early.length)
    turn = [plays[at.played]?.seat ?? deal.turn].filter((seat) => seat !== null);

  const names = namesOf(room);
  const players = bySeat<Player>((seat) => ({
    name: names[seat],
    knownAs: room.seats[seat].name,
    face: faceOf(room, seat),
    points: settings.hidePoints ? undefined : (lastTrick?.taken[seat] ?? 0),
    taken: settings.hidePoints ? undefined : takenBy(game, seat, at.gathered),
    total: totals[seat],
    count: HAND_SIZE - shown.filter((play) => play.seat === seat).length,
    computer: room.seats[seat].computer !== null,
    level: room.seats[seat].computer,
    note: noteOn(room.seats[seat]),
  }));

  return {
    me,
    names,
    personAt: personIn(room),
    players,
    turn,
    passing,
    over,
    sheet,
    totals,
    lastTrick,
    /** The viewer may act now. */
    toAct: caughtUp && !sent.length && Boolean(deal.hand?.to_act),
    caughtUp,
    cards: held.filter((card) => !leaving.includes(card)),
    dealt: [...held, ...shown.filter((play) => play.seat === me).map(({ card }) => card)],
    trick: [...onTable, ...early],
    winning: early.length ? null : (onTable.at(-1)?.winning ?? null),
    /** The points in the trick on show, once it is full. */
    stake: trickIsFull(at) ? deal.tricks[at.gathered].points : null,
    heartsBroken: shown.at(-1)?.hearts_broken ?? false,
  };
}

function heldAt({ deal }: GameOut, at: Position, me: Seat | null): Card[] {
  if (!deal.hand) return [];
  const { cards, passed, received } = deal.hand;
  const stillToShow = playsOf(deal)
    .slice(at.played)
    .filter((play) => play.seat === me);
  const held = [...cards, ...stillToShow.map((play) => play.card)];
  if (at.pass === "exchanged") return held;
  const kept = held.filter((card) => !received.includes(card) && !passed.includes(card));
  return at.pass === "sent" ? kept : [...kept, ...passed];
}

function noteOn(seat: SeatOut): string | undefined {
  if (seat.covered) return t("play-standing-in");
  return seat.away ? t("play-away") : undefined;
}

/** Whether the table plays one deal, and no game. */
export const oneDeal = ({ mode }: Snapshot) => mode === "practice" || mode === "duplicate";
