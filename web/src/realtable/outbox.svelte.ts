import { api, ApiError, messageOf } from "$lib/api";
import type { Card } from "$lib/cards";
import { newId } from "$lib/ids";
import { stored } from "$lib/stored.svelte";
import type { AdviceOut, RealTable, Tap as SentTap } from "$lib/wire";

type WithoutId<T> = T extends unknown ? Omit<T, "id"> : never;
export type Tap = WithoutId<SentTap>;

const BATCH = 100;
const PATIENCE_MS = 5000;
const RETRY_MS = 1000;

const saved = stored("real-table", { table: null as RealTable | null, queue: [] as SentTap[] });

/**
 * The game as the server last sent it, and the taps that it has yet to answer for.
 * Both are kept in the browser, so a tap outlasts a reload and any time without a connection.
 */
export class Outbox {
  /** Why the server is not taking taps just now. */
  trouble = $state<string | null>(null);
  #heard = $state(false);
  #sending = false;
  #batch = BATCH;
  #stopped = false;
  #retry: ReturnType<typeof setTimeout> | undefined;

  /** `onrefusal` hears of each tap that was left out, and why. */
  constructor(private readonly onrefusal: (tap: SentTap, why: string) => void) {}

  /** Null until the server has answered or failed to, as the saved copy may be an old one. */
  get table(): RealTable | null {
    return this.#heard || this.trouble ? saved.table : null;
  }

  get queue(): readonly SentTap[] {
    return saved.queue;
  }

  send(tap: Tap): void {
    saved.queue.push({ ...tap, id: newId() });
    this.sync();
  }

  /** Send what is waiting, or else fetch the game. Keeps trying until it succeeds. */
  async sync(): Promise<void> {
    if (this.#sending || this.#stopped) return;
    this.#sending = true;
    clearTimeout(this.#retry);
    try {
      do await this.#exchange();
      while (saved.queue.length && !this.#stopped);
      this.trouble = null;
    } catch (error) {
      this.trouble = error instanceof ApiError && error.status ? error.message : "No connection.";
      this.#retry = setTimeout(() => this.sync(), RETRY_MS);
    } finally {
      this.#sending = false;
    }
  }

  stop(): void {
    this.#stopped = true;
  }

  async newGame(): Promise<void> {
    if (saved.queue.length) throw new Error("Some taps are still waiting for the connection.");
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
    for (const tap of taps) if (refused[tap.id]) this.onrefusal(tap, refused[tap.id]);
  }
}

/** A request made as a phone goes to sleep may never settle. */
function patiently<T>(request: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, PATIENCE_MS, new ApiError("No answer.", 0));
    request.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
