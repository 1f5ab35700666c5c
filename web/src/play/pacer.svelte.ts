import { paced } from "$lib/settings.svelte";
import type { Snapshot } from "$lib/wire";
import { momentAt } from "./moments";
import { advance, isAhead, latest, trickIsFull, type Position, type Step } from "./position";

/** How long each step stays on show at normal speed, in milliseconds. */
const PAUSES: Record<Step, number> = {
  deal: 1000,
  send: 650,
  receive: 1400,
  play: 560,
  gather: 520,
};
const FULL_TRICK_PAUSE = 1250;
/** Added for the first heart and the queen. */
const MOMENT_PAUSE = 600;
/** More cards behind than this, as when a deal is played out, and the table hurries. */
const USUAL_LAG = 8;
const HURRIED = 0.2;

/** Turns snapshots, which may jump several cards at once, into steps at the player's speed. */
export class Pacer {
  room = $state.raw<Snapshot | null>(null);
  at = $state.raw<Position | null>(null);
  /** Everything that the server has said is on show. */
  caughtUp = $derived(!this.room?.game || !advance(this.at, this.room.game.deal));

  #timer: number | undefined;
  #hurrying = false;
  #onstep: (step: Step, room: Snapshot, at: Position) => void;

  constructor(onstep: (step: Step, room: Snapshot, at: Position) => void) {
    this.#onstep = onstep;
  }

  receive = (room: Snapshot): void => {
    const arriving = this.room === null;
    const idle = this.caughtUp;
    this.room = room;
    const deal = room.game?.deal;
    if (!deal) return;
    const retrying = room.mode === "practice" && this.at?.serial !== deal.serial;
    if (arriving || retrying || document.hidden || (this.at && isAhead(this.at, deal))) {
      this.stop();
      this.at = latest(deal);
    } else if (idle || this.at?.serial !== deal.serial) this.#step();
  };

  stop(): void {
    clearTimeout(this.#timer);
    this.#hurrying = false;
  }

  #step(): void {
    clearTimeout(this.#timer);
    const room = this.room;
    const next = room?.game && advance(this.at, room.game.deal);
    if (!room?.game || !next) return;
    const [step, at] = next;
    this.at = at;
    this.#onstep(step, room, at);
    if (this.caughtUp) return this.stop();

    this.#hurrying ||= latest(room.game.deal).played - at.played > USUAL_LAG;
    const momentous = step === "play" && momentAt(room.game.deal, at.played);
    const usual =
      (trickIsFull(at) ? FULL_TRICK_PAUSE : PAUSES[step]) + (momentous ? MOMENT_PAUSE : 0);
    const pause = paced(usual) * (this.#hurrying ? HURRIED : 1);
    if (pause) this.#timer = setTimeout(() => this.#step(), pause);
    else this.#step();
  }
}
