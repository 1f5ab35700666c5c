/** Everything that the client says comes through here: see docs/messages.md. */
import { language } from "./language/current.svelte";
import { LESS_THAN, type Kinds } from "./language/fluent";
import type { Variables } from "./language/keys";

export type { Person } from "./language/fluent";

type Key = keyof Variables;
type Given<Names extends string> = [Names] extends [never]
  ? []
  : [{ [Name in Names]: Name extends keyof Kinds ? Kinds[Name] : string | number }];

/** A message, in the language on show. Write its key out in the call, where a test can read it. */
export function t<K extends Key>(key: K, ...[given]: Given<Variables[K]>): string {
  return language.catalogue.say(key, given);
}

export type Marked = (string | { tag: string; within: Marked })[];

/** A message with tags such as `<b>` in it, for `Rich`. Nothing in an argument is taken for one. */
export function rich<K extends Key>(key: K, ...[given]: Given<Variables[K]>): Marked {
  const open: Marked[] = [[]];
  for (const piece of language.catalogue.say(key, given, true).split(/(<\/?\w+\/?>)/)) {
    const [, closing, tag, empty] = /^<(\/?)(\w+)(\/?)>$/.exec(piece) ?? [];
    const within: Marked = [];
    if (closing) open.shift();
    else open[0].push(tag ? { tag, within } : piece.replaceAll(LESS_THAN, "<"));
    if (tag && !closing && !empty) open.unshift(within);
  }
  return open[0];
}

/** A whole number with a true minus sign. */
export function signed(value: number): string {
  return String(value).replace("-", "−");
}

/** A number to one decimal place. */
export const tenths = (value: number) => t("tenths", { tenths: value });

/** "Ann, Bo and Cy" */
export const listed = (items: readonly string[]) => language.catalogue.list(items);

/** What the reader's own seat is called. */
export const yourName = () => t("place", { point: "S" });

/** For the variant of a message that a fact selects. */
export const whether = (fact: unknown) => (fact ? "yes" : "no");

export function dated(moment: Date | number, style: Intl.DateTimeFormatOptions): string {
  return new Intl.DateTimeFormat(language.locale, style).format(moment);
}
