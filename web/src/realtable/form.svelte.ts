import type { Desk } from "./desk.svelte";
import type { Tap } from "./outbox.svelte";

/** A sheet's tap. The sheet stays open, with what was typed, until the server has taken it. */
export class Submission {
  error = $state<string | null>(null);
  waiting = $state(false);

  constructor(private readonly desk: () => Desk) {
    $effect(() => {
      const { settled, outbox, remark } = desk();
      if (!this.waiting || !(settled || outbox.trouble)) return;
      this.waiting = false;
      this.error = remark?.text ?? null;
      if (this.error) desk().remark = null;
      else desk().sheet = null;
    });
  }

  send(tap: Tap): void {
    if (this.waiting) return;
    this.desk().send(tap);
    this.waiting = true;
  }
}
