import { ApiError, messageOf } from "$lib/api";
import { whenReachable } from "$lib/reachable";
import { t } from "$lib/words";

const RETRY_MS = 1000;

/** The state of a request that may be refused. Each run forgets the last refusal. */
export class Attempt {
  error = $state("");
  busy = $state(false);
  #stopWaiting = () => {};

  /** Resolves to whether the work succeeded. */
  run(work: () => Promise<unknown>): Promise<boolean> {
    return this.#try(work, () => (this.error = t("room-connection-back-try")));
  }

  /** For work that only reads: if the server cannot be reached, it is done again once it can. */
  load(work: () => Promise<unknown>): Promise<boolean> {
    return this.#try(work, () => {
      const timer = setTimeout(() => this.load(work), RETRY_MS);
      this.#stopWaiting = () => clearTimeout(timer);
    });
  }

  async #try(work: () => Promise<unknown>, onreachable: () => void): Promise<boolean> {
    this.#stopWaiting();
    this.error = "";
    this.busy = true;
    try {
      await work();
      return true;
    } catch (error) {
      this.error = messageOf(error);
      if (error instanceof ApiError && !error.status)
        this.#stopWaiting = whenReachable(onreachable);
      return false;
    } finally {
      this.busy = false;
    }
  }
}
