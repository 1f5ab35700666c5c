import type { DayOut, DirectionName } from "$lib/wire";
import { signed } from "$lib/words";

export const PASSES: Record<DirectionName, string> = {
  left: "Pass left",
  right: "Pass right",
  across: "Pass across",
  none: "No pass",
};
const DATE = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "long", timeZone: "UTC" });

export const dateOf = (day: string) => DATE.format(new Date(day));

/** "2 under par", "Level with par" */
export function againstPar(over: number): string {
  return over ? `${Math.abs(over)} ${over < 0 ? "under" : "over"} par` : "Level with par";
}

export function overPar({ deals }: DayOut): number {
  return deals.reduce((sum, { result }) => sum + (result ? result.points - result.par : 0), 0);
}

/** Only the differences from par: a score itself would tell who gets the queen. */
export function resultLine(day: DayOut): string {
  const each = day.deals.map(({ result }) => {
    const over = result && result.points - result.par;
    return over === null ? "…" : over > 0 ? `+${over}` : signed(over);
  });
  return `Hearts, ${dateOf(day.day)}: ${againstPar(overPar(day)).toLowerCase()} (${each.join(" / ")})`;
}
