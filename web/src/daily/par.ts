import type { DayOut, DirectionName } from "$lib/wire";
import { dated, signed, t } from "$lib/words";

export const passName = (direction: DirectionName) => t("daily-pass", { direction });

export const dateOf = (day: string) =>
  dated(new Date(day), { day: "numeric", month: "long", timeZone: "UTC" });

/** "2 under par", "Level with par" */
export function againstPar(over: number): string {
  if (!over) return t("daily-level-with-par");
  return over < 0 ? t("daily-under-par", { points: -over }) : t("daily-over-par", { points: over });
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
  return t("daily-result-line", {
    date: dateOf(day.day),
    standing: againstPar(overPar(day)).toLowerCase(),
    each: each.join(" / "),
  });
}
