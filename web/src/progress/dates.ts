import { dated } from "$lib/words";

/** All take seconds since 1970, and write them as this browser's language does. */
export const day = (at: number) => dated(at * 1000, { day: "numeric", month: "short" });
export const time = (at: number) => dated(at * 1000, { timeStyle: "short" });
export const dayAndTime = (at: number) =>
  dated(at * 1000, { dateStyle: "medium", timeStyle: "short" });
