import type { DealOut } from "$lib/wire";
import { playsOf } from "./position";

export type Moment = "hearts" | "queen";

/** What is special about the card that was `played`th in the deal, counting from 1. */
export function momentAt(deal: DealOut, played: number): Moment | null {
  const plays = playsOf(deal);
  const play = plays[played - 1];
  if (play.card === "QS") return "queen";
  return play.hearts_broken && !plays[played - 2]?.hearts_broken ? "hearts" : null;
}
