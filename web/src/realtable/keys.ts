/** What each key of the picker does, and what the line above the coach says. */
import { type Card, type Seat } from "$lib/cards";
import type { RealTable, Spot } from "$lib/wire";
import { t, whether, yourName, type Person } from "$lib/words";
import { exchanged, layOut, ME, SIZES, type Layout } from "./entries";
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

  const tap: Tap = { type: "cards", cards: [card] };
  const unless = (barred: string | false) => (barred ? { tap, mine, barred } : { tap, mine });
  if (part !== "plays") {
    const place = entries[part].indexOf(card);
    if (place >= 0) return { tap: { type: "remove", spot: { part, place } }, pressed: true };
    const dealt = entries.dealt.includes(card);
    const misfit = part === "passed" ? !dealt : dealt;
    const why = dealt ? t("real-was-dealt", { card }) : t("real-was-not-dealt", { card });
    return { ...unless(misfit && why), pressed: false };
  }
  const place = entries.plays.indexOf(card);
  const gone = place >= 0;
  const waiting = (barred: string) => ({ tap: null, mine, gone, barred });
  if (scene.stage === "leader") return waiting(t("real-first-say-who"));
  if (scene.stage === "taker") return waiting(t("real-first-say-who-took"));
  if (scene.stage === "moon") return waiting(t("real-first-say-how"));
  if (!scene.turn) return waiting(t("real-all-52-cards"));
  if (gone)
    return { ...unless(t("real-went-trick", { card, trick: Math.floor(place / 4) + 1 })), gone };
  // Past a contradiction, whose turn it is may be wrong too.
  if (troubled || mine === (scene.turn === ME)) return { tap, mine };
  if (mine) return unless(t("real-play-yours", { player: names[scene.turn], card }));
  return unless(t("real-play-no", { card }));
}

function correctionKey(card: Card, { entries }: Scene, edit: Edit): Key {
  if (edit.action !== "swap") {
    const pressed = edit.action === "change" && cardAt(entries, edit.spot) === card;
    return { tap: { type: edit.action, spot: edit.spot, card }, pressed };
  }
  const part = exchanged(entries) && entries.received.includes(card) ? "received" : "dealt";
  const place = entries[part].indexOf(card);
  if (place < 0) return { tap: null, barred: t("real-not-hand", { card }) };
  return { tap: { type: "change", spot: { part, place }, card: edit.card } };
}

export function cardAt(entries: Scene["entries"], { part, place }: Spot): Card | null {
  return entries[part][place] ?? null;
}

export function nameOf(seat: Seat, names: Names): string {
  return seat === ME ? yourName() : names[seat];
}

/** A seat's player, as the argument of a message. */
export const personOf =
  (names: Names) =>
  (seat: Seat): Person => ({ name: names[seat], you: seat === ME });

export function passWords(direction: Scene["entries"]["direction"]): string {
  return t("real-pass", { direction });
}

/** What to tap next. */
export function promptFor(scene: Scene, names: Names): string {
  const { entries, part, stage, turn } = scene;
  const count = t("real-count", { done: entries[part].length, size: SIZES[part] });
  if (stage === "dealt") return t("real-tap-your-cards", { count });
  if (stage === "passed") return t("real-pass-to", { player: names[scene.passTo], count });
  if (stage === "received")
    return t("real-tap-what-passed", { player: names[scene.passFrom], count });
  if (stage === "leader") return t("real-the-first-trick");
  if (stage === "taker") return t("trick-number", { trick: scene.tricks.length });
  if (stage !== "plays" || !turn) return t("real-hand-over");
  const played = entries.plays.length;
  if (!played) return turn === ME ? t("real-tap-2-as") : t("real-tap-2-as-led");
  return t("real-turn", {
    trick: Math.floor(played / 4) + 1,
    player: personOf(names)(turn),
    leads: whether(played % 4 === 0),
  });
}
