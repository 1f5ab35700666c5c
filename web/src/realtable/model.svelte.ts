import { seatsFrom, type Card, type Seat } from "$lib/cards";
import type { RealFix, RealTable } from "$lib/wire";
import { forecast, ME } from "./forecast";
import { keyFor, type Edit, type Key } from "./keys";
import { Outbox, type Tap } from "./outbox.svelte";

/** Who led the 2♣ (no trick), or who took a trick. */
interface Question {
  trick: number | null;
  seats: readonly Seat[];
}

/** Why a tap came to nothing. `tap` is offered again for a player who is sure. */
interface Notice {
  text: string;
  tap?: Tap | null;
}

/** What the page shows, and what the player is in the middle of. Usable once `outbox.table` is. */
export class TableModel {
  readonly outbox = new Outbox((tap, why) => this.#refused(tap, why));
  edit = $state.raw<Edit | null>(null);
  /** A question that the player has reopened, to change the answer. */
  asking = $state.raw<Question | null>(null);
  sheet = $state<"entries" | "scores" | "typing" | "setup" | null>(null);
  remark = $state.raw<Notice | null>(null);
  /** The line in the text box. */
  typed = $state("");

  readonly table = $derived(this.outbox.table as RealTable);
  readonly scene = $derived(forecast(this.table, this.outbox.queue));
  /** Whether the server has answered for every tap. */
  readonly settled = $derived(!this.outbox.queue.length);
  /** More cards leave a contradiction standing; any other tap may be what fixes it. */
  readonly problem = $derived(
    this.outbox.queue.every((tap) => tap.type === "cards") ? this.table.problem : null,
  );
  readonly question: Question | null = $derived.by(() => {
    if (this.asking || this.problem) return this.asking;
    if (this.scene.stage === "leader") return { trick: null, seats: seatsFrom(ME).slice(1) };
    // The server knows when the seen cards settle it, so it is given the chance to say.
    const sure = this.settled || this.outbox.trouble;
    return sure && this.scene.stage === "taker" ? this.scene.question : null;
  });

  /** What the coach is to advise on. Tapping in the pass leaves it as it is. */
  readonly decision = $derived(
    this.settled || (this.scene.stage === "passed" && this.table.stage === "passed")
      ? this.table.decision
      : null,
  );
  /** An earlier hand that is missing from the totals, counted from 0. */
  readonly unscored = $derived.by(() => {
    const deal = this.table.sheet.slice(0, this.table.deal).findIndex((row) => !row.scores);
    return deal < 0 || this.outbox.trouble ? null : deal;
  });

  readonly send = (tap: Tap): void => {
    this.edit = this.asking = this.remark = null;
    this.outbox.send(tap);
  };

  readonly undo = (): void => {
    const { table, outbox } = this;
    const tap: Tap = { type: "undo" };
    if (this.edit || this.asking) this.edit = this.asking = null;
    else if (!this.undoable) return;
    // An undo that shows nothing would be tapped again and again, and all would count later.
    else if (outbox.trouble && !forecast(table, [...outbox.queue, tap]).foreseen)
      this.remark = { text: "Undoing further needs the connection. Correct works without it." };
    else this.send(tap);
  };

  get undoable(): boolean {
    return this.table.can_undo || !this.settled;
  }

  readonly keyOf = (card: Card): Key =>
    keyFor(card, this.scene, this.edit, Boolean(this.problem), this.table.names);

  readonly press = (card: Card): void => {
    const { tap, barred } = this.keyOf(card);
    if (!barred && tap) this.send(tap);
    // A second tap on the card just played is a bounce, and needs no explaining.
    else if (barred && card !== this.scene.entries.plays.at(-1))
      this.remark = { text: barred, tap };
  };

  /** The tap for a card that went by unseen, if one could have. */
  get unseen(): Tap | null {
    const { edit, scene } = this;
    if (edit) {
      const allowed = edit.action !== "swap" && edit.spot.part === "plays";
      return allowed ? { type: edit.action, spot: edit.spot, card: null } : null;
    }
    const allowed = scene.stage === "plays" && scene.turn && (scene.turn !== ME || this.problem);
    return allowed ? { type: "cards", cards: [null] } : null;
  }

  /** Start on a correction, from wherever it was offered. */
  fix({ action, spot, card }: Omit<RealFix, "label">): void {
    this.edit = this.asking = this.remark = this.sheet = null;
    if (action === "swap" && card) this.edit = { action, card };
    else if ((action === "change" || action === "insert") && spot) this.edit = { action, spot };
    else if (action === "direction") this.sheet = "setup";
    else if (action === "scores") this.sheet = "typing";
    else this.asking = { trick: spot && Math.floor(spot.place / 4), seats: seatsFrom(ME) };
  }

  #refused(tap: Tap, why: string): void {
    this.remark = { text: why };
    if (tap.type === "typed" && !this.typed) this.typed = tap.text;
  }
}
