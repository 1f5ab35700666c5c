import { api, ApiError, messageOf } from "$lib/api";
import type { Card } from "$lib/cards";
import { completed } from "$lib/house";
import { newId } from "$lib/ids";
import { inLocalStorage } from "$lib/local-storage.svelte";
import type { AdviceOut, RealTable, Tap as SentTap } from "$lib/wire";
import { t } from "$lib/words";
import { addedUp, freshRow } from "./sheet";

type WithoutId<T> = T extends unknown ? Omit<T, "id"> : never;
export type Tap = WithoutId<SentTap>;

export interface Refusal {
  tap: SentTap;
  why: string;
}

const BATCH = 100;
const PATIENCE_MS = 5000;
const RETRY_MS = 1000;

/** Kept in the browser, so that it outlasts a reload and any time without a connection. */
export const saved = inLocalStorage("real-table", {
  /** As the server last sent it. */
  table: null as RealTable | null,
  queue: [] as SentTap[],
  /** How many finished games the player has left behind while offline. */
  gamesLeft: 0,
  /** The line in the text box. */
  typed: "",
  /** What was typed and then refused, until the player has dealt with it. */
  refusals: [] as Refusal[],
});

// The first release kept fewer rules, less about each hand, and other names in a contradiction.
if (saved.table?.sheet.some((row) => !row.rules)) {
  const { entries, sheet } = saved.table;
  const rules = completed(saved.table.rules);
  const fresh = { ...freshRow(rules, entries.direction), blank: !entries.dealt.length };
  const rows = sheet.map((row) => ({ ...fresh, ...row }));
  saved.table = addedUp({ ...saved.table, rules, sheet: rows, problem: null, doubt: null });
}

/** Takes taps to the server, in order, however long it is out of reach. */
export class Outbox {
  /** Why the server is not taking taps just now. */
  trouble = $state<string | null>(null);
  #heard = $state(false);
  #sending = false;
  #batch = BATCH;
  #stopped = false;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #awaited: Record<string, (why: string | null) => void> = {};

  /** `onrefusal` hears of each tap that was left out, unless `submit` is still waiting for it. */
  constructor(private readonly onrefusal: (refusal: Refusal) => void) {}

  /** Null until the server has answered or failed to, as the saved copy may be an old one. */
  get table(): RealTable | null {
    return this.#heard || this.trouble ? saved.table : null;
  }

  get queue(): readonly SentTap[] {
    return saved.queue;
  }

  send(tap: Tap, id = newId()): void {
    saved.queue.push({ ...tap, id });
    this.sync();
  }

  /** Resolves to why the tap was refused; or to null once it is saved, or has to wait. */
  submit(tap: Tap): Promise<string | null> {
    return new Promise((resolve) => {
      const id = newId();
      if (this.trouble) resolve(null);
      else this.#awaited[id] = resolve;
      this.send(tap, id);
    });
  }

  /** Send what is waiting, or else fetch the game. Keeps trying until it succeeds. */
  async sync(): Promise<void> {
    if (this.#sending || this.#stopped) return;
    this.#sending = true;
    clearTimeout(this.#retry);
    try {
      do {
        await this.#exchange();
        while (saved.gamesLeft && !saved.queue.length) {
          if (saved.table?.winners.length) await patiently(this.newGame());
          saved.gamesLeft--;
        }
      } while (saved.queue.length && !this.#stopped);
      this.trouble = null;
    } catch (error) {
      this.trouble =
        error instanceof ApiError && error.status ? error.message : t("real-no-connection");
      for (const resolve of Object.values(this.#awaited)) resolve(null);
      this.#awaited = {};
      this.#retry = setTimeout(() => this.sync(), RETRY_MS);
    } finally {
      this.#sending = false;
    }
  }

  stop(): void {
    this.#stopped = true;
  }

  async newGame(): Promise<void> {
    if (saved.queue.length) throw new ApiError(t("real-some-taps-still"), 0);
    saved.table = await api.post<RealTable>("/api/real/new-game", { table: this.#id });
  }

  advice(cards?: Card[]): Promise<AdviceOut> {
    return api.post("/api/real/advice", { decision: saved.table?.decision ?? "", cards });
  }

  get #id(): string | null {
    return saved.table?.table ?? null;
  }

  async #exchange(): Promise<void> {
    const taps = saved.queue.slice(0, this.#batch);
    let refused: Record<string, string>;
    try {
      const table = await patiently(
        taps.length
          ? api.post<RealTable>("/api/real/taps", { table: this.#id, taps })
          : api.post<RealTable>("/api/real/open"),
      );
      saved.table = table;
      this.#heard = true;
      refused = table.refused;
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "malformed" && taps.length)) throw error;
      // One unreadable tap must not hold up or take with it the rest, so they go singly.
      this.#batch = 1;
      if (taps.length > 1) return;
      refused = { [taps[0].id]: messageOf(error) };
    }
    saved.queue = saved.queue.filter(({ id }) => !taps.some((tap) => tap.id === id));
    for (const tap of taps) {
      const [why, resolve] = [refused[tap.id], this.#awaited[tap.id]];
      delete this.#awaited[tap.id];
      if (resolve) resolve(why ?? null);
      else if (why) this.onrefusal({ tap, why });
    }
  }
}

/** A request made as a phone goes to sleep may never settle. */
function patiently<T>(request: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, PATIENCE_MS, new ApiError("", 0));
    request.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
