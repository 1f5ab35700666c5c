import { inLocalStorage } from "$lib/local-storage.svelte";

export type Mode = "off" | "hints" | "warn" | "always";

export const preferences = inLocalStorage("coach", {
  mode: "hints" as Mode,
  lessons: true,
  memory: true,
  numbers: false,
  /** The ids of the lessons that this player has read. */
  learned: [] as string[],
});

export function learn(id: string): void {
  if (!preferences.learned.includes(id)) preferences.learned.push(id);
}
