import type { DealOut } from "$lib/wire";

/** How much of a deal is on show. The server runs ahead; the table catches up a step at a time. */
export interface Position {
  serial: number;
  pass: "choosing" | "sent" | "exchanged";
  played: number;
  gathered: number;
}

export type Step = "deal" | "send" | "receive" | "play" | "gather";

const TRICK = 4;
const PASS_ORDER = ["choosing", "sent", "exchanged"];

export const playsOf = (deal: DealOut) => deal.tricks.flatMap((trick) => trick.plays);

export const trickIsFull = (at: Position) => at.played === (at.gathered + 1) * TRICK;

/** Where the deal really stands. */
export function latest(deal: DealOut): Position {
  const sent = deal.hand && deal.hand.passed.length > 0 && !deal.hand.to_act;
  return {
    serial: deal.serial,
    pass: deal.phase !== "passing" ? "exchanged" : sent ? "sent" : "choosing",
    played: playsOf(deal).length,
    gathered: deal.tricks.filter((trick) => trick.winner).length,
  };
}

/** Whether `at` shows something that has since been taken back. */
export function isAhead(at: Position, deal: DealOut): boolean {
  const goal = latest(deal);
  if (at.serial !== goal.serial) return false;
  return at.played > goal.played || PASS_ORDER.indexOf(at.pass) > PASS_ORDER.indexOf(goal.pass);
}

/** The next thing to show and where it leads, or null when `at` has caught up. */
export function advance(at: Position | null, deal: DealOut): [Step, Position] | null {
  const goal = latest(deal);
  if (at?.serial !== goal.serial) {
    const pass = deal.direction === "none" ? "exchanged" : "choosing";
    return ["deal", { serial: goal.serial, pass, played: 0, gathered: 0 }];
  }
  if (at.pass !== goal.pass) {
    return at.pass === "choosing"
      ? ["send", { ...at, pass: "sent" }]
      : ["receive", { ...at, pass: "exchanged" }];
  }
  if (trickIsFull(at)) return ["gather", { ...at, gathered: at.gathered + 1 }];
  return at.played < goal.played ? ["play", { ...at, played: at.played + 1 }] : null;
}
