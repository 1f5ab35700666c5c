/** What each key of the picker does, and what the line above the coach says. */
import { cardText, type Card, type Seat } from "$lib/cards";
import type { RealTable, Spot } from "$lib/wire";
import { exchanged, layOut, ME, OPENING, SIZES, type Layout } from "./entries";
import type { Tap } from "./outbox.svelte";

export type Scene = Layout & Pick<RealTable, "entries" | "stage">;

export function sceneOf({ entries, stage }: RealTable): Scene {
  return { ...layOut(entries), entries, stage };
}

export type Names = Record<Seat, string>;

/** A correction that waits for its card. A swap knows the right card, and asks for the wrong one. */
export type Edit = { action: "change" | "insert"; spot: Spot } | { action: "swap"; card: Card };

export interface Key {
  /** Sent when the key is pressed. A barred key may have one, for when the player insists. */
  tap: Tap | null;
  /** Why the card cannot be the next one. */
  barred?: string;
  pressed?: boolean;
  mine?: boolean;
  /** Already played. */
  gone?: boolean;
}

export function keyFor(
  card: Card,
  scene: Scene,
  edit: Edit | null,
  troubled: boolean,
  names: Names,
): Key {
  const mine = scene.held.includes(card);
  if (edit) return { ...correctionKey(card, scene, edit), mine };
  const { entries, part } = scene;
  const the = `The ${cardText(card)}`;
  const tap: Tap = { type: "cards", cards: [card] };
  const unless = (barred: string | false) => (barred ? { tap, mine, barred } : { tap, mine });
  if (part !== "plays") {
    const place = entries[part].indexOf(card);
    if (place >= 0) return { tap: { type: "remove", spot: { part, place } }, pressed: true };
    const dealt = entries.dealt.includes(card);
    const misfit = part === "passed" ? !dealt : dealt;
    const why = `${the} was ${dealt ? "" : "not "}dealt to you.`;
    return { ...unless(misfit && why), pressed: false };
  }
  const place = entries.plays.indexOf(card);
  const gone = place >= 0;
  const waiting = (barred: string) => ({ tap: null, mine, gone, barred });
  if (scene.stage === "leader") return waiting("First say who led the 2♣.");
  if (scene.stage === "taker") return waiting("First say who took the trick.");
  if (scene.stage === "moon") return waiting("First say how the moon is scored.");
  if (!scene.turn) return waiting("All 52 cards are in.");
  if (gone) return { ...unless(`${the} went in trick ${Math.floor(place / 4) + 1}.`), gone };
  // Past a contradiction, whose turn it is may be wrong too.
  if (troubled || mine === (scene.turn === ME)) return { tap, mine };
  if (mine) return unless(`${names[scene.turn]} is to play, and the ${cardText(card)} is yours.`);
  return unless(`You are to play, and have no ${cardText(card)}.`);
}

function correctionKey(card: Card, { entries }: Scene, edit: Edit): Key {
  if (edit.action !== "swap") {
    const pressed = edit.action === "change" && cardAt(entries, edit.spot) === card;
    return { tap: { type: edit.action, spot: edit.spot, card }, pressed };
  }
  const part = exchanged(entries) && entries.received.includes(card) ? "received" : "dealt";
  const place = entries[part].indexOf(card);
  if (place < 0) return { tap: null, barred: `The ${cardText(card)} is not in your hand.` };
  return { tap: { type: "change", spot: { part, place }, card: edit.card } };
}

export function cardAt(entries: Scene["entries"], { part, place }: Spot): Card | null {
  return entries[part][place] ?? null;
}

export function nameOf(seat: Seat, names: Names): string {
  return seat === ME ? "You" : names[seat];
}

export function passWords(direction: Scene["entries"]["direction"]): string {
  return direction === "none" ? "no pass" : `pass ${direction}`;
}

/** What to tap next. */
export function promptFor(scene: Scene, names: Names): string {
  const { entries, part, stage, turn } = scene;
  const count = `${entries[part].length}\u00a0of\u00a0${SIZES[part]}`;
  if (stage === "dealt") return `Tap your cards: ${count}`;
  if (stage === "passed") return `Pass to ${names[scene.passTo]}: ${count}`;
  if (stage === "received") return `Tap what ${names[scene.passFrom]} passed you: ${count}`;
  if (stage === "leader") return "The first trick";
  if (stage === "taker") return `Trick ${scene.tricks.length}`;
  if (stage !== "plays" || !turn) return "The hand is over";
  const played = entries.plays.length;
  if (!played) return `Tap the ${cardText(OPENING)} as ${turn === ME ? "you lead" : "it is led"}`;
  const verb = played % 4 ? "play" : "lead";
  const who = turn === ME ? `Your ${verb}` : `${names[turn]} to ${verb}`;
  return `Trick ${Math.floor(played / 4) + 1}: ${who}`;
}
