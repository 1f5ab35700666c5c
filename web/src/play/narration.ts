import { cardName, SEATS, type Card, type Seat } from "$lib/cards";
import { settings } from "$lib/settings.svelte";
import type { GameOut, Snapshot } from "$lib/wire";
import { listed, worth } from "$lib/words";
import { playsOf, type Position, type Step } from "./position";
import { namesOf } from "./scene";

/** "You take", "Pip takes" */
export function does(room: Snapshot, seat: Seat, verb: string): string {
  return seat === room.you.seat ? `You ${verb}` : `${room.seats[seat].name} ${verb}s`;
}

/** Who won a finished game. */
export function verdict(room: Snapshot, game: Pick<GameOut, "winners">): string {
  if (game.winners.length === 1) return `${does(room, game.winners[0], "win")} the game`;
  const names = namesOf(room);
  return `${listed(game.winners.map((seat) => names[seat]))} share the win`;
}

/** What a screen reader says for the step that led to `at`. */
export function narrate(step: Step, room: Snapshot, game: GameOut, at: Position): string {
  const { deal } = game;
  const names = namesOf(room);
  const spoken = (cards: Card[]) => listed(cards.map(cardName));
  switch (step) {
    case "deal":
      return `Hand ${deal.number} is dealt.`;
    case "send":
      return deal.hand?.passed.length ? `You pass ${spoken(deal.hand.passed)}.` : "";
    case "receive":
      return deal.hand?.pass_from
        ? `${names[deal.hand.pass_from]} passes you ${spoken(deal.hand.received)}.`
        : "The cards are passed.";
    case "play": {
      const plays = playsOf(deal);
      const play = plays[at.played - 1];
      const breaks = play.hearts_broken && !plays[at.played - 2]?.hearts_broken;
      const verb = at.played % SEATS.length === 1 ? "lead" : "play";
      const said = `${does(room, play.seat, verb)} the ${cardName(play.card)}.`;
      return breaks ? `${said} Hearts are broken.` : said;
    }
    case "gather": {
      const { winner, points } = deal.tricks[at.gathered - 1];
      const cost = points && !settings.hidePoints ? `, with ${worth(points)}` : "";
      return winner ? `${does(room, winner, "take")} the trick${cost}.` : "";
    }
  }
}
