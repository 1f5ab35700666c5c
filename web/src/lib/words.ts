/** "1 point", "3 points" */
export function counted(count: number, noun: string): string {
  return `${signed(count)} ${noun}${Math.abs(count) === 1 ? "" : "s"}`;
}

/** What some cards did to a score: "3 points", "no points", "10 points off". */
export function worth(points: number): string {
  if (points < 0) return `${counted(-points, "point")} off`;
  return points ? counted(points, "point") : "no points";
}

/** A number with a true minus sign. */
export function signed(value: number): string {
  return String(value).replace("-", "−");
}

const LIST = new Intl.ListFormat("en-GB");

/** "Ann, Bo and Cy" */
export function listed(items: readonly string[]): string {
  return LIST.format(items);
}
