import { cardName, SEATS, type Card } from "$lib/cards";
import { settings } from "$lib/settings.svelte";
import type { GameOut, Snapshot } from "$lib/wire";
import { listed, t, whether, type Person } from "$lib/words";
import { playsOf, type Position, type Step } from "./position";
import { personIn } from "./scene";

/** The arguments of the message `worth`. */
export const worth = (points: number) => ({ points: Math.abs(points), off: whether(points < 0) });

export const shooting = (player: Person, sun: boolean) =>
  t("play-shoots", { player, sun: whether(sun) });

/** Who won a finished game. */
export function verdict(room: Snapshot, game: Pick<GameOut, "winners">): string {
  const players = game.winners.map(personIn(room));
  return players.length === 1
    ? t("play-wins", { player: players[0] })
    : t("share-the-win", { players });
}

/** What a screen reader says for the step that led to `at`. */
export function narrate(step: Step, room: Snapshot, game: GameOut, at: Position): string {
  const { deal } = game;
  const personAt = personIn(room);
  const spoken = (cards: Card[]) => listed(cards.map(cardName));
  switch (step) {
    case "deal":
      return t("spoken-dealt", { number: deal.number });
    case "send":
      return deal.hand?.passed.length
        ? t("spoken-you-pass", { names: spoken(deal.hand.passed) })
        : "";
    case "receive":
      return deal.hand?.pass_from
        ? t("spoken-passes-you", {
            player: personAt(deal.hand.pass_from),
            names: spoken(deal.hand.received),
          })
        : t("play-cards-passed");
    case "play": {
      const plays = playsOf(deal);
      const play = plays[at.played - 1];
      const breaks = play.hearts_broken && !plays[at.played - 2]?.hearts_broken;
      const said = t("spoken-play", {
        player: personAt(play.seat),
        leads: whether(at.played % SEATS.length === 1),
        name: cardName(play.card),
      });
      return breaks ? `${said} ${t("spoken-broken")}` : said;
    }
    case "gather": {
      const { winner, points } = deal.tricks[at.gathered - 1];
      if (!winner) return "";
      return t("spoken-takes", {
        player: personAt(winner),
        counted: whether(points && !settings.hidePoints),
        ...worth(points),
      });
    }
  }
}
