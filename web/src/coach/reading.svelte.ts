import type { LessonOut } from "$lib/wire";
import { learn } from "./preferences.svelte";

/** A lesson that has been on screen this long in all counts as read. */
const READING_MS = 3000;

interface Reading {
  /** The id of the lesson on screen. */
  showing: () => string | undefined;
  due: () => LessonOut[];
  /** Changes with each decision; null while the player has none to make. */
  turn: () => string | null;
}

/** Moving on from a lesson is as good as "Got it", so that lessons never have to be tapped away. */
export function learnByReading({ showing, due, turn }: Reading): void {
  const shownFor: Record<string, number> = {};

  $effect(() => {
    const id = showing();
    const deciding = turn();
    if (id === undefined) return;
    const since = performance.now();
    return () => {
      shownFor[id] = (shownFor[id] ?? 0) + performance.now() - since;
      if (shownFor[id] < READING_MS) return;
      // A teardown still sees the state from before the change.
      queueMicrotask(() => {
        const moved = deciding !== null && turn() !== deciding;
        if (!moved && due().some((lesson) => lesson.id === id)) return;
        learn(id);
        shownFor[id] = 0;
      });
    };
  });
}
