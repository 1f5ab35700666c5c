import type { Suit } from "../cards";

/** Outlines in a 100 by 100 box. Drawn, because fonts turn the suit signs into emoji. */
export const SUIT_PATHS: Record<Suit, string> = {
  H: "M50 95C41 78 4 57 4 31 4 16 15 7 27 7c11 0 19 6 23 17C54 13 62 7 73 7c12 0 23 9 23 24 0 26-37 47-46 64Z",
  D: "M50 1Q67 28 89 50 67 72 50 99 33 72 11 50 33 28 50 1Z",
  S: "M50 2C41 19 6 38 6 61c0 13 10 20 20 20 8 0 15-3 20-10-1 12-5 19-13 26h34c-8-7-12-14-13-26 5 7 12 10 20 10 10 0 20-7 20-20C94 38 59 19 50 2Z",
  C: "M50 3a21 21 0 0 0-14 38 22 22 0 1 0 10 27c-1 14-5 22-13 29h34c-8-7-12-15-13-29a22 22 0 1 0 10-27A21 21 0 0 0 50 3Z",
};
