/** "1 point", "3 points" */
export function counted(count: number, noun: string): string {
  return `${signed(count)} ${noun}${Math.abs(count) === 1 ? "" : "s"}`;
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
