import { SUIT_PATHS } from "../cards/suits";
import type { MemberOut } from "../wire";
import {
  backdrop,
  bowTie,
  cheeks,
  eyes,
  INK,
  line,
  oval,
  pair,
  shape,
  shoulders,
  spectacles,
} from "./strokes";

export type FaceName = NonNullable<MemberOut["face"]>;

const [FAIR, TAN, BROWN, DEEP] = ["#fbd5b8", "#e8b184", "#bd7f52", "#8d5a3b"];
const SMILE =
  shape("#fff", "M-8 15q8 3 16 0-2 8-8 8t-8-8") +
  line("M-8 15q8 3 16 0-2 8-8 8t-8-8", "#7a2f2f", 1.3);

/** A head and shoulders, with `behind` drawn under the head and `over` on top of it. */
const person = (wall: string, shirt: string, skin: string, behind: string, ...over: string[]) => [
  backdrop(wall),
  behind,
  shoulders(shirt),
  oval(skin, 0, 30, 9, 10),
  pair(oval(skin, 24, 4, 5)),
  oval(skin, 0, 1, 24, 28),
  cheeks(15, 11),
  eyes(10, 1, 3.1),
  line("M-2 9q2 2 4 0", "#0005", 1.8),
  SMILE,
  ...over,
];

const curls = (fill: string, count: number, reach: number, size: number, spread: number) =>
  Array.from({ length: count }, (_, curl) => (curl / (count - 1) - 0.5) * spread)
    .map((turn) => oval(fill, Math.sin(turn) * reach, -3 - Math.cos(turn) * reach, size))
    .join("");

/** The faces that a person may pick, each with its name for a screen reader. */
export const PEOPLE: Record<FaceName, { marks: string[] }> = {
  heart: {
    marks: [
      backdrop("#ffe3d6"),
      `<path fill="#e8505b" d="${SUIT_PATHS.H}" transform="translate(-39 -35)scale(.78)"/>`,
      eyes(12, -6),
      line("M-7 4q7 8 14 0"),
    ],
  },
  bun: {
    marks: person(
      "#c6b5f0",
      "#8c3a56",
      FAIR,
      oval("#d5d5de", 0, -33, 12) + oval("#e9e9f0", 0, -6, 28, 25),
      pair(shape("#e9e9f0", "M-1-29Q26-29 25 0 8-6-1-19Z"), oval("#fff", 25, 11, 2.6)),
      spectacles(10.5, 1, 8, "#8c3a56"),
    ),
  },
  moustache: {
    marks: person(
      "#9fd0ee",
      "#55705a",
      TAN,
      pair(oval("#f1f1f4", 23, -7, 7, 11)),
      pair(shape("#f8f8fa", "M0 11q10-3 17 7-11 3-17-3Z"), line("M6-7q5-4 10-1", "#f8f8fa", 3.5)),
      bowTie("#e0524d", 42),
    ),
  },
  curls: {
    marks: person(
      "#ffc9a3",
      "#1f8a82",
      DEEP,
      curls(INK, 9, 27, 13, 4),
      curls(INK, 6, 22, 7, 2),
      pair(line("M25 9a4.5 4.5 0 1 0 .1 0", "#ffd84d", 2)),
    ),
  },
  beard: {
    marks: person(
      "#a9dba0",
      "#34405e",
      FAIR,
      "",
      shape("#c9622b", "M-24 2Q-18 16-9 12q9-3 18 0 9 4 15-10Q27 36 0 38-27 36-24 2"),
      shape("#c9622b", "M-25-1Q-31-30-6-31 12-40 20-26q8 7 5 25-4-8-6-15-18 4-38 0-2 7-6 15"),
      SMILE,
    ),
  },
  bob: {
    marks: person(
      "#f2a7b8",
      "#f5f0e2",
      FAIR,
      shape(INK, "M-31 24Q-38-35 0-35T31 24Q0 32-31 24"),
      pair(shape(INK, "M-1-30Q32-30 29 22L22 12V-8Q10-11-1-10Z")),
      line("M12-20l9 6", "#e0524d", 4),
    ),
  },
  cap: {
    marks: person(
      "#e9c98a",
      "#e0524d",
      BROWN,
      pair(oval(INK, 22, -6, 4, 9)),
      shape("#3f6fb5", "M-25-10Q-25-35 0-35t25 25Z"),
      shape("#2b4f88", "M-26-9Q4-21 38-9q-1 5-8 4Q0-14-26-9"),
    ),
  },
  scarf: {
    marks: person(
      "#ffe3d6",
      "#7a55b8",
      TAN,
      "",
      shape(
        "#8f69cf",
        "M0-35Q-33-35-32 6q0 30 32 41Q32 36 32 6 33-35 0-35V-19Q21-14 21 5 19 26 0 29-19 26-21 5-21-14 0-19Z",
      ),
    ),
  },
  plaits: {
    marks: person(
      "#7fc8bd",
      "#3f6fb5",
      FAIR,
      oval("#efc050", 0, -6, 28, 27),
      shape("#efc050", "M-25 2Q-28-30 0-30T25 2Q14-6 8-18-4-5-25 2"),
      pair(...[14, 24, 34].map((y) => oval("#efc050", 27, y, 6, 7))),
    ),
  },
  glasses: {
    marks: person(
      "#8fd3e8",
      "#f0b13c",
      DEEP,
      "",
      shape(INK, "M-24-1Q-29-32 0-32T24-1L19-16Q0-20-19-16Z"),
      spectacles(10.5, 1, 8, "#fff"),
    ),
  },
  waves: {
    marks: person(
      "#b5d98b",
      "#d63f4b",
      TAN,
      shape("#6d4122", "M-30-6Q-30-35 0-35T30-6q9 14 3 24 7 14-5 22h-56q-12-8-5-22-6-10 3-24"),
      shape("#6d4122", "M-27 10Q-30-31 0-31T27 10Q20-8-8-17-21-8-27 10"),
    ),
  },
  silver: {
    marks: person(
      "#ffd6dc",
      "#28607a",
      BROWN,
      curls("#d5d5de", 9, 24, 9, 3.6),
      curls("#ececf2", 6, 21, 7.5, 2.2),
      ...[-12, -6, 0, 6, 12].map((x) => oval("#fff", x, 42 - (x * x) / 24, 2.8)),
    ),
  },
};
