import { ApiError } from "$lib/api";
import { seatsFrom, type Card, type Seat } from "$lib/cards";
import type { RealFix, RealTable } from "$lib/wire";
import { t } from "$lib/words";
import { ME } from "./entries";
import { forecast } from "./forecast";
import { keyFor, sceneOf, type Edit, type Key } from "./keys";
import { Outbox, saved, type Refusal, type Tap } from "./outbox.svelte";
import { gameLength, nextGame } from "./sheet";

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
  readonly outbox = new Outbox((refusal) => this.#refused(refusal));
  edit = $state.raw<Edit | null>(null);
  /** A question that the player has reopened, to change the answer. */
  asking = $state.raw<Question | null>(null);
  sheet = $state<"entries" | "scores" | "typing" | "penalty" | "setup" | null>(null);
  notice = $state.raw<Notice | null>(null);
  /** Scores that were being typed when the player turned to a penalty, and wait for their return. */
  unsavedScores: Record<Seat, number> | null = null;
  /** The last tap accepted a misplay, for which the table may give a penalty. */
  misplayed = $state(false);

  readonly #forecast = $derived(forecast(this.outbox.table as RealTable, this.outbox.queue));
  /** As it will be once the waiting taps are saved. */
  readonly table = $derived.by(() => {
    let { table } = this.#forecast;
    for (let left = 0; left < saved.gamesLeft; left++) table = nextGame(table);
    return table;
  });
  readonly scene = $derived(sceneOf(this.table));
  /** The open deal's row. */
  readonly row = $derived(this.table.sheet[this.table.deal]);
  /** The rows up to the game's end. */
  readonly rows = $derived(this.table.sheet.slice(0, gameLength(this.table)));
  /** The game ended before the open deal, as by a penalty between hands. */
  readonly pastTheEnd = $derived(this.table.deal >= this.rows.length);
  /** Whether the server has answered for every tap. */
  readonly settled = $derived(!this.outbox.queue.length);
  /** The page lags behind something typed, until the connection is back. */
  readonly behind = $derived(Boolean(this.outbox.trouble) && this.#forecast.partial);
  readonly question: Question | null = $derived.by(() => {
    const { problem, stage, question } = this.table;
    if (this.asking || problem) return this.asking;
    if (stage === "leader") return { trick: null, seats: seatsFrom(ME).slice(1) };
    // The server knows when the seen cards settle it, so it is given the chance to say.
    return this.settled || this.outbox.trouble ? question : null;
  });

  /** What the coach is to advise on. Tapping in the pass leaves it as it is. */
  readonly decision = $derived(
    this.settled || (this.table.stage === "passed" && this.outbox.table?.stage === "passed")
      ? this.table.decision
      : null,
  );
  /** An earlier hand that is missing from the totals, counted from 0. */
  readonly unscored = $derived.by(() => {
    const deal = this.table.sheet.slice(0, this.table.deal).findIndex((row) => !row.scores);
    return deal < 0 || this.outbox.trouble ? null : deal;
  });

  readonly cancel = (): void => {
    this.edit = this.asking = this.notice = null;
    this.misplayed = false;
  };

  readonly send = (tap: Tap): void => {
    this.cancel();
    this.misplayed = tap.type === "accept";
    this.outbox.send(tap);
  };

  readonly undo = (): void => {
    const { table, queue, trouble } = this.outbox;
    const tap: Tap = { type: "undo" };
    if (this.edit || this.asking) this.cancel();
    else if (!this.undoable) return;
    // An undo that shows nothing would be tapped again and again, and all would count later.
    else if (trouble && table && !forecast(table, [...queue, tap]).foreseen)
      this.notice = { text: t("real-undoing-further-needs") };
    else this.send(tap);
    if (!this.#forecast.table.winners.length || !this.skipped) saved.gamesLeft = 0;
  };

  get undoable(): boolean {
    return this.table.can_undo || !this.settled;
  }

  /** How many of the server's deals belong to games that have been left behind. */
  get skipped(): number {
    return this.#forecast.table.deal - this.table.deal;
  }

  /** Offline, the next game is entered after this one, and the server parts them later. */
  async playAgain(): Promise<void> {
    try {
      if (!this.outbox.trouble) return await this.outbox.newGame();
    } catch (error) {
      if (!(error instanceof ApiError) || error.status) throw error;
    }
    if (!this.pastTheEnd) this.send({ type: "next" });
    else if (this.row.blank) this.send({ type: "setup", direction: "left" });
    saved.gamesLeft++;
    this.outbox.sync();
  }

  readonly keyOf = (card: Card): Key =>
    keyFor(card, this.scene, this.edit, Boolean(this.table.problem), this.table.names);

  readonly press = (card: Card): void => {
    const { tap, barred } = this.keyOf(card);
    if (!barred && tap) this.send(tap);
    // A second tap on the card just played is a bounce, and needs no explaining.
    else if (barred && card !== this.table.entries.plays.at(-1))
      this.notice = { text: barred, tap };
  };

  /** The tap for a card that went by unseen, if one could have. */
  get unseen(): Tap | null {
    const { edit, scene, table } = this;
    if (edit) {
      const allowed = edit.action !== "swap" && edit.spot.part === "plays";
      return allowed ? { type: edit.action, spot: edit.spot, card: null } : null;
    }
    const allowed = scene.stage === "plays" && scene.turn && (scene.turn !== ME || table.problem);
    return allowed ? { type: "cards", cards: [null] } : null;
  }

  /** Start on a correction, from wherever it was offered. */
  fix({ action, spot, card }: Omit<RealFix, "label">): void {
    this.cancel();
    this.sheet = null;
    if (action === "swap" && card) this.edit = { action, card };
    else if ((action === "change" || action === "insert") && spot) this.edit = { action, spot };
    else if (action === "direction") this.sheet = "setup";
    else if (action === "scores") this.sheet = "typing";
    else this.asking = { trick: spot && Math.floor(spot.place / 4), seats: seatsFrom(ME) };
  }

  /** Nothing typed is lost: a line goes back into the box if that is free, the rest on a list. */
  #refused(refusal: Refusal): void {
    const { tap, why } = refusal;
    if (tap.type === "typed" && !saved.typed) saved.typed = tap.text;
    else if (["typed", "scores", "penalty", "setup"].includes(tap.type))
      return void saved.refusals.push(refusal);
    this.notice = { text: why };
  }
}
