/**
 * Hands cards, suits and players to Fluent, so that a message can show them and choose by them.
 * `hearts.messages.rendering` does the same for Python's messages.
 */
import { FluentBundle, FluentNumber, FluentResource, FluentType } from "@fluent/bundle";
import type { FluentFunction, FluentValue, Scope } from "@fluent/bundle";
import type { Card, Suit } from "../cards";

/** A plain name is someone other than the reader. */
export type Person = string | { name: string; you: boolean };

/** An argument's name says what it is. Under any other name it is text or a number. */
export interface Kinds {
  card: Card;
  cards: readonly Card[];
  suit: Suit;
  player: Person;
  other: Person;
  players: readonly Person[];
  /** Shown to one decimal place. */
  tenths: number;
}

export type Arguments = Partial<Kinds> | Record<string, unknown>;

/** Stands for a `<` that is no markup. */
export const LESS_THAN = "\ue000";

const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
const SIGNS = { C: "♣", D: "♦", H: "♥", S: "♠" };
const RANKS: Record<string, string> = { T: "10", J: "jack", Q: "queen", K: "king", A: "ace" };
const TENTHS = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

interface Traits {
  variant: string;
  items?: Word[];
  name?: string;
  rank?: string;
  /** Whether it starts with someone's name, which stays as it was typed. */
  typed?: boolean;
}

/** Shown as its value, but matched by `variant`: a player who is called "you" is not the reader. */
class Word extends FluentType<string> {
  constructor(
    text: string,
    readonly traits: Traits,
  ) {
    super(text);
  }

  toString(): string {
    return this.value;
  }
}

/** A number with a true minus sign. */
class Figure extends FluentNumber {
  toString(scope?: Scope): string {
    return super.toString(scope).replace("-", "−");
  }
}

const initial = (word: unknown, letters: unknown = 1) =>
  String(word)
    .normalize("NFD")
    .replace(/<\/?\w+>|[\p{Cf}\p{M}]/gu, "")
    .slice(0, Number(letters))
    .toLowerCase();

/** One language's messages. */
export class Catalogue {
  readonly #bundle: FluentBundle;

  constructor(locale: string, source: string) {
    const functions: Record<string, (word: Word, form: string) => FluentValue> = {
      AS: (word, form) => this.#inForm(word, form),
      CAP: (word) =>
        word.traits?.typed ? word : `${word}`.replace(/^./u, (first) => first.toUpperCase()),
      COUNT: ({ traits }) => new Figure(traits.items!.length),
      EITHER: ({ traits }) => this.list(traits.items!, "or"),
      INITIAL: initial,
      NAME: (word) => word.traits?.name ?? word,
      ONE: ({ traits }) => this.#format("suit-one", { suit: traits.variant }),
      RANK: (word) => word.traits?.rank ?? "",
      VARIANT: (word) => word.traits?.variant ?? word,
      VOWEL: (word) => (/[aeiou]/.test(initial(word)) ? "yes" : "no"),
      WORDS: (number) => this.#format("number", { number }),
    };
    const positional = Object.entries(functions).map(([name, call]): [string, FluentFunction] => [
      name,
      ([word, form]) => call(word as Word, form as string),
    ]);
    this.#bundle = new FluentBundle(locale, {
      functions: Object.fromEntries(positional),
      useIsolating: false,
    });
    // This Fluent matches only text and numbers, where Python's asks the argument itself.
    const selecting = source.replace(/\{\s*(\$[\w-]+)\s*->/g, "{ VARIANT($1) ->");
    this.#bundle.addResource(new FluentResource(selecting));
  }

  /** With `markup`, the arguments are made safe to stand among the message's own tags. */
  say(key: string, given: Arguments = {}, markup = false): string {
    const values = Object.entries(given).map(([name, one]) => [
      name,
      this.#value(name, one, markup),
    ]);
    return this.#format(key, Object.fromEntries(values));
  }

  list(items: readonly unknown[], joint = "and"): string {
    if (items.length < 2) return items.join("");
    return this.#format("list", {
      most: items.slice(0, -1).join(", "),
      last: `${items.at(-1)}`,
      joint,
    });
  }

  /** As printed in a card's corner. */
  index(card: Card): string {
    return this.#format("rank-index", { rank: RANKS[card[0]] ?? card[0] });
  }

  #format(key: string, values: Record<string, FluentValue>): string {
    const pattern = this.#bundle.getMessage(key)?.value;
    if (!pattern) throw new Error(`There is no message ${key}.`);
    // A long message is wrapped in its file.
    return this.#bundle.formatPattern(pattern, values).replaceAll("\n", " ");
  }

  #value(name: string, given: unknown, markup: boolean): FluentValue {
    const safe = (text: string) => (markup ? text.replaceAll("<", LESS_THAN) : text);
    if (name === "card") {
      const [rank, suit] = given as Card;
      const traits = { variant: suit + rank, rank: RANKS[rank] ?? rank };
      return new Word(this.index(rank) + SIGNS[suit as Suit], traits);
    }
    if (name === "suit") {
      const variant = SUITS[given as Suit];
      return new Word(this.#format("suit", { suit: variant }), { variant });
    }
    if (name === "player" || name === "other") {
      const person = typeof given === "string" ? { name: given } : (given as { name: string });
      const shown = markup ? `<bdi>${safe(person.name)}</bdi>` : person.name;
      if ("you" in person && person.you)
        return new Word(this.#format("you", {}), { variant: "you", name: shown });
      return new Word(shown, { variant: "other", name: shown, typed: true });
    }
    if (Array.isArray(given)) {
      const items = given.map((item) => this.#value(name.slice(0, -1), item, markup) as Word);
      const you = items.some(({ traits }) => traits.variant === "you");
      return new Word(this.list(items), {
        ...items[0]?.traits,
        variant: you ? "you" : "other",
        items,
      });
    }
    if (typeof given !== "number") return safe(String(given));
    const style = { useGrouping: false, signDisplay: "negative" } as const;
    return new Figure(given, name === "tenths" ? { ...style, ...TENTHS } : style);
  }

  #inForm(word: Word, form: string): Word {
    const { traits = { variant: `${word}` } } = word;
    if (!traits.items) {
      const text = this.#format(`as-${form}`, { it: word });
      return new Word(text, { ...traits, typed: traits.typed && text.startsWith(`${word}`) });
    }
    const items = traits.items.map((item) => this.#inForm(item, form));
    return new Word(this.list(items), { ...traits, items, typed: items[0]?.traits.typed });
  }
}
