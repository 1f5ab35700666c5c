import { bySeat, type Card, type Seat } from "$lib/cards";
import type { Play, Player } from "$lib/table/props";
import type { GameOut, SeatOut, Snapshot } from "$lib/wire";
import { advance, playsOf, trickIsFull, type Position } from "./position";

const HAND_SIZE = 13;

export type Scene = ReturnType<typeof sceneOf>;

/** Each seat's name, with "You" for the viewer's own. */
export function namesOf(room: Snapshot): Record<Seat, string> {
  return bySeat((seat) => (seat === room.you.seat ? "You" : room.seats[seat].name));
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
  const onTable = shown.slice(at.gathered * 4);
  const lastTrick = at.gathered ? deal.tricks[at.gathered - 1] : null;

  const sheet = scored && !over ? game.sheet.slice(0, -1) : game.sheet;
  const lastScores = scored && !over ? game.sheet.at(-1)?.scores : null;
  const totals = bySeat((seat) => game.totals[seat] - (lastScores?.[seat] ?? 0));

  let turn: Seat[] = [];
  if (passing) turn = caughtUp ? room.waiting_for : [];
  else if (!trickIsFull(at) && !early.length)
    turn = [plays[at.played]?.seat ?? deal.turn].filter((seat) => seat !== null);

  const names = namesOf(room);
  const players = bySeat<Player>((seat) => ({
    name: names[seat],
    points: lastTrick?.taken[seat] ?? 0,
    total: totals[seat],
    count: HAND_SIZE - shown.filter((play) => play.seat === seat).length,
    computer: room.mode === "friends" && room.seats[seat].computer !== null,
    note: noteOn(room.seats[seat]),
  }));

  return {
    me,
    names,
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
  if (seat.covered) return "standing in";
  return seat.away ? "away" : undefined;
}
