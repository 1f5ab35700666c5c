/** What a hand's numbers do not show: a moon or a sun, a bonus, a total that was cut, a tie. */
import { SEATS, type Seat } from "./cards";
import type { HouseRules, SheetRow } from "./wire";
import { listed } from "./words";

export type Remarkable = Pick<SheetRow, "scores"> &
  Partial<Pick<SheetRow, "totals" | "moon" | "sun" | "trickless" | "landed" | "playing_on">>;

const MOON = 26;

export const moonPoints = (sun = false) => (sun ? 2 * MOON : MOON);

/** "Every heart and the queen: 26 to everyone else." Empty without a moon. */
export function moonInWords({ moon, sun, scores }: Remarkable): string {
  if (!moon) return "";
  const effect = scores[moon] <= -MOON ? "off the shooter's score" : "to everyone else";
  return `${sun ? "All 13 tricks" : "Every heart and the queen"}: ${moonPoints(sun)} ${effect}.`;
}

/** A sentence for each other house rule that came into the hand. */
export function remarksOn(
  { trickless = [], landed = [], playing_on, totals }: Remarkable,
  rules: HouseRules,
  names: Record<Seat, string>,
): string[] {
  const youFirst = (one: string, other: string) => Number(other === "You") - Number(one === "You");
  const who = (seats: Seat[]) => listed(seats.map((seat) => names[seat]).sort(youFirst));
  const remarks = [];
  if (trickless.length)
    remarks.push(`${who(trickless)} took no trick: −5${trickless.length > 1 ? " each" : ""}.`);
  if (landed.length) {
    const half = Math.floor(rules.target / 2);
    const cut = rules.exact_target === "halves" ? `is halved to ${half}` : "goes back to 0";
    remarks.push(`${who(landed)} landed on exactly ${rules.target}, which ${cut}.`);
  }
  if (playing_on && totals) {
    const tied = SEATS.filter((seat) => totals[seat] === Math.min(...Object.values(totals)));
    remarks.push(`${who(tied)} are tied for lowest, so the game goes on.`);
  }
  return remarks;
}

/** The line under a hand on the score sheet. A plain moon needs none: it has its sign. */
export function sheetNote(row: Remarkable, rules: HouseRules, names: Record<Seat, string>): string {
  const sun = row.moon && row.sun ? [`${names[row.moon]} shot the sun.`] : [];
  return [...sun, ...remarksOn(row, rules, names)].join(" ");
}
