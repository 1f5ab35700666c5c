/** The language on show. Only its own messages are downloaded. */
import addresses from "virtual:languages";
import { Catalogue } from "./fluent";

const ENGLISH = "en";
const RETRY_MS = 1000;

export const LANGUAGES = Object.keys(addresses);

class Language {
  code = $state(ENGLISH);
  catalogue = $state.raw(new Catalogue(ENGLISH, ""));

  /** With the browser's own region, if it has one for this language. For dates and numbers. */
  readonly locale = $derived(localeOf(this.code));

  use(code: string, source: string): void {
    this.catalogue = new Catalogue(localeOf(code), source);
    this.code = document.documentElement.lang = code;
  }
}

export const language = new Language();

const codeOf = (tag: string) => tag.split("-")[0].toLowerCase();

function localeOf(code: string): string {
  return navigator.languages.find((tag) => codeOf(tag) === code) ?? code;
}

/** The language that a setting stands for: the browser's first that we have, unless it names one. */
export function languageFor(setting: string): string {
  const asked = [setting, ...navigator.languages.map(codeOf)];
  return asked.find((code) => LANGUAGES.includes(code)) ?? ENGLISH;
}

export async function fetchMessages(code: string): Promise<string> {
  const response = await fetch(addresses[code]);
  if (!response.ok) throw new Error(`The language ${code} is missing.`);
  return response.text();
}

/** With no connection, a language that the device has kept stands in for the one wanted. */
export async function startIn(wanted: string): Promise<void> {
  for (const code of [wanted, ...LANGUAGES]) {
    const source = await fetchMessages(code).catch(() => null);
    if (source !== null) return language.use(code, source);
  }
  await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  return startIn(wanted);
}

/** An address of the server's or the worker's, asking for its answer in the language on show. */
export function inLanguage(address: string): string {
  if (language.code === ENGLISH) return address;
  return `${address}${address.includes("?") ? "&" : "?"}language=${language.code}`;
}
