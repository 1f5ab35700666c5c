/** What a hand's numbers do not show: a moon or a sun, a bonus, a total that was cut, a tie. */
import { SEATS, type Seat } from "./cards";
import type { HouseRules, SheetRow } from "./wire";
import { t, whether, type Person } from "./words";

export type Remarkable = Pick<SheetRow, "scores"> &
  Partial<Pick<SheetRow, "totals" | "moon" | "sun" | "trickless" | "landed" | "playing_on">>;

const MOON = 26;

export const moonPoints = (sun = false) => (sun ? 2 * MOON : MOON);

/** "Every heart and the queen: 26 to everyone else." Empty without a moon. */
export function moonInWords({ moon, sun, scores }: Remarkable): string {
  if (!moon) return "";
  return t("remark-moon", {
    sun: whether(sun),
    points: moonPoints(sun),
    way: scores[moon] <= -MOON ? "subtract" : "add",
  });
}

/** A sentence for each other house rule that came into the hand. */
export function remarksOn(
  { trickless = [], landed = [], playing_on, totals }: Remarkable,
  rules: HouseRules,
  personAt: (seat: Seat) => Person,
): string[] {
  const isYou = (person: Person) => Number(typeof person !== "string" && person.you);
  const who = (seats: Seat[]) => seats.map(personAt).sort((a, b) => isYou(b) - isYou(a));
  const remarks = [];
  if (trickless.length) remarks.push(t("remark-no-trick", { players: who(trickless) }));
  if (landed.length) {
    const half = Math.floor(rules.target / 2);
    remarks.push(
      t("remark-landed", {
        players: who(landed),
        target: rules.target,
        half,
        way: rules.exact_target,
      }),
    );
  }
  if (playing_on && totals) {
    const tied = SEATS.filter((seat) => totals[seat] === Math.min(...Object.values(totals)));
    remarks.push(t("remark-tied", { players: who(tied) }));
  }
  return remarks;
}

/** The line under a hand on the score sheet. A plain moon needs none: it has its sign. */
export function sheetNote(
  row: Remarkable,
  rules: HouseRules,
  personAt: (seat: Seat) => Person,
): string {
  const sun = row.moon && row.sun ? [t("remark-sun", { player: personAt(row.moon) })] : [];
  return [...sun, ...remarksOn(row, rules, personAt)].join(" ");
}
