import type { Snippet } from "svelte";
import type { Card, Seat } from "../cards";
import type { FaceName } from "../faces/people";
import type { Level } from "../house";

export interface Player {
  name: string;
  /** The name that the others see, where `name` is the viewer's "You". */
  knownAs?: string;
  /** Points taken in this deal. */
  points?: number;
  /** The scoring cards behind `points`, where they are known. */
  taken?: readonly Card[];
  /** The game's score before this deal. */
  total?: number;
  /** How many cards lie face down before this player. */
  count?: number;
  /** A word or two under the name: "away", "passed". */
  note?: string;
  computer?: boolean;
  level?: Level | null;
  face?: FaceName | null;
}

export interface Play {
  seat: Seat;
  /** Null for a card that went by unseen. */
  card: Card | null;
  /** Marks a card that changes the deal: the first heart, or the queen. */
  momentous?: boolean;
}

export interface HandProps {
  cards: readonly Card[];
  /** With those since played, so that suits keep their places. */
  dealt?: readonly Card[];
  /** The cards that a tap may choose now; the rest are `aria-disabled`. */
  enabled?: readonly Card[];
  /** Greyed out. */
  dimmed?: readonly Card[];
  /** Raised. When given, every card is a toggle button. */
  picked?: readonly Card[];
  /** Outlined, as received in the pass. */
  outlined?: readonly Card[];
  /** Marked as the coach's choice. */
  suggested?: readonly Card[];
  /** Marked as saved for later by the coach's plan. */
  kept?: readonly Card[];
  /** Where new cards fly in from; the middle of the table by default. */
  from?: Seat | null;
  /** Where removed cards fly to. By default they vanish, or travel to the trick if they join it. */
  to?: Seat | null;
  /** Called for every tap, on a disabled card too, so that the page can say why not. */
  oncard?: (card: Card) => void;
  /** The group's accessible name; "Your hand" by default. */
  label?: string;
}

/** The table draws what it is given and knows no rules. It fills its box, which needs a height. */
export interface TableProps {
  /** The seat nearest the viewer. */
  bottom: Seat;
  players: Record<Seat, Player>;
  /** The cards in the middle, in the order played. */
  trick: readonly Play[];
  /** Whose card is marked as winning. Cards that leave `trick` are gathered by this seat. */
  winning?: Seat | null;
  /** The seats that the table waits for. */
  turn?: readonly Seat[];
  /** The bottom seat's cards. */
  hand?: HandProps;
  /** Four seats in one row, about 110 px high, for a page that needs the room for other things. */
  compact?: boolean;
  /** Makes the trick's cards buttons. */
  ontrick?: (play: Play) => void;
  /** Shown in the middle of the felt. */
  centre?: Snippet;
  /** Shown beside the bottom seat's name, above the hand. */
  prompt?: Snippet;
}
