import type { TableModel } from "./model.svelte";
import type { Tap } from "./outbox.svelte";

/** A sheet's tap. The sheet stays open, with what was typed, until the server has taken it. */
export class Submission {
  error = $state<string | null>(null);
  waiting = $state(false);

  constructor(private readonly model: () => TableModel) {
    $effect(() => {
      const { settled, outbox, remark } = model();
      if (!this.waiting || !(settled || outbox.trouble)) return;
      this.waiting = false;
      this.error = remark?.text ?? null;
      if (this.error) model().remark = null;
      else model().sheet = null;
    });
  }

  send(tap: Tap): void {
    if (this.waiting) return;
    this.model().send(tap);
    this.waiting = true;
  }
}
