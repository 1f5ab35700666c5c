import { learn } from "./preferences.svelte";

/** Between the player's turns, a lesson that has been on screen this long counts as read. */
const READING_MS = 3000;

interface Reading {
  /** The id of the lesson on screen. */
  showing: () => string | undefined;
  /** Changes with each decision; null while the player has none to make. */
  turn: () => string | null;
}

/** Playing on is as good as "Got it", so that no lesson outstays its moment. */
export function learnByReading({ showing, turn }: Reading): void {
  $effect(() => {
    const id = showing();
    const decision = turn();
    if (id === undefined) return;
    const since = performance.now();
    // A teardown still sees the state from before the change.
    return () =>
      queueMicrotask(() => {
        const read = showing() !== id && performance.now() - since >= READING_MS;
        if (decision === null ? read : turn() !== decision) learn(id);
      });
  });
}
