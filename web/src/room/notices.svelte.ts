import type { NoticeOut } from "$lib/wire";

const SHOWN_MS = 3500;
/** Older than this on arrival, a notice is history rather than news. */
const NEWS_SECONDS = 8;

/** Shows each new announcement and reaction in turn. Reactions give way when there is a queue. */
export class NoticeQueue {
  #waiting = $state.raw<NoticeOut[]>([]);
  #last = 0;
  #timer: number | undefined;

  get current(): NoticeOut | undefined {
    return this.#waiting[0];
  }

  take(notices: readonly NoticeOut[]): void {
    const fresh = notices.filter(({ number, age }) => number > this.#last && age < NEWS_SECONDS);
    if (!fresh.length) return;
    this.#last = fresh[fresh.length - 1].number;
    const before = this.current;
    this.#waiting = [...this.#waiting, ...fresh].filter(
      (notice, place, all) => !notice.reaction || place >= all.length - 2,
    );
    if (this.current !== before) this.#show();
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #show(): void {
    this.stop();
    if (!this.current) return;
    this.#timer = window.setTimeout(() => {
      this.#waiting = this.#waiting.slice(1);
      this.#show();
    }, SHOWN_MS);
  }
}
