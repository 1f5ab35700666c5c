const DAY = new Intl.DateTimeFormat(undefined, { day: "numeric", month: "short" });
const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
const MOMENT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** All take seconds since 1970, and write them as this browser's language does. */
export const day = (at: number) => DAY.format(at * 1000);
export const time = (at: number) => TIME.format(at * 1000);
export const dayAndTime = (at: number) => MOMENT.format(at * 1000);
