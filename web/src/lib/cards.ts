import { language } from "./language/current.svelte";
import { t, whether } from "./words";

/** Rank then suit: "2C", "TD", "QS". */
export type Card = string;
export type Suit = "C" | "D" | "H" | "S";
export type Seat = "N" | "E" | "S" | "W";

/** Clockwise. */
export const SEATS: readonly Seat[] = ["N", "E", "S", "W"];
/** In the order shown, which alternates the colours. */
export const SUITS: readonly Suit[] = ["C", "D", "S", "H"];
export const RANKS: readonly string[] = [..."23456789TJQKA"];
export const SUIT_SIGNS = { C: "♣", D: "♦", H: "♥", S: "♠" };

/** "spades" */
export const suitName = (suit: Suit) => t("suit-name", { suit });

export const suitOf = (card: Card) => card[1] as Suit;

/** The rank as printed in a card's corner: "10", "Q". */
export const rankText = (card: Card) => language.catalogue.index(card);

/** "Q♠" */
export const cardText = (card: Card) => rankText(card) + SUIT_SIGNS[suitOf(card)];

/** "Queen of spades", "10 of clubs" */
export const cardName = (card: Card) => t("card-name", { card, suit: suitOf(card) });

/** "Ann: Queen of spades, winning" */
export const playName = (player: string, card: Card | null, winning: unknown) =>
  t("play-name", {
    player,
    name: card ? cardName(card) : t("unseen-card"),
    winning: whether(winning),
  });

/** A copy in the order that a hand is shown. */
export function sortCards(cards: readonly Card[], suits = SUITS.join("")): Card[] {
  const place = (card: Card) => suits.indexOf(suitOf(card)) * 13 + RANKS.indexOf(card[0]);
  return [...cards].sort((a, b) => place(a) - place(b));
}

/** The four seats clockwise, starting with `first`. */
export function seatsFrom(first: Seat): Seat[] {
  return SEATS.map((_, step) => SEATS[(SEATS.indexOf(first) + step) % 4]);
}

/** One value for each seat. */
export function bySeat<T>(value: (seat: Seat) => T): Record<Seat, T> {
  return { N: value("N"), E: value("E"), S: value("S"), W: value("W") };
}
