import { messageOf } from "$lib/api";

/** The state of a request that may be refused. Each run forgets the last refusal. */
export class Attempt {
  error = $state("");
  busy = $state(false);

  /** Resolves to whether the work succeeded. */
  async run(work: () => Promise<unknown>): Promise<boolean> {
    this.error = "";
    this.busy = true;
    try {
      await work();
      return true;
    } catch (error) {
      this.error = messageOf(error);
      return false;
    } finally {
      this.busy = false;
    }
  }
}
