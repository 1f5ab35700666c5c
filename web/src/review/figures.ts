import { signed } from "$lib/words";

/** An estimate, to one decimal place. */
export const tenths = (value: number) => signed((Math.round(value * 10) / 10 + 0).toFixed(1));
