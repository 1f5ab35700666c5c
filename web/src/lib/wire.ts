// Generated from src/hearts/wire by `npm run types`. Do not edit.

export type CardCode = string;
export type ClientMessage =
  | PassRequest
  | PlayRequest
  | FinishRequest
  | UndoRequest
  | NextRequest
  | NameRequest
  | SitRequest
  | PlainRequest
  | ConfigureRequest
  | LockRequest
  | MemberRequest
  | ReactRequest
  | HintRequest
  | PingRequest;
export type CommandId = string;
export type Count = number;
export type DirectionName = "left" | "right" | "across" | "none";
export type GoneReason = "unknown" | "expired" | "locked" | "private" | "removed" | "left" | "full";
export type GradeName = "best" | "fine" | "inaccuracy" | "mistake" | "blunder";
export type LevelName = "beginner" | "casual" | "strong" | "expert";
export type ReactionName = "nice" | "ouch" | "oops" | "thanks" | "wow" | "good_game";
export type RoomRequest =
  | PassRequest
  | PlayRequest
  | FinishRequest
  | UndoRequest
  | NextRequest
  | NameRequest
  | SitRequest
  | PlainRequest
  | ConfigureRequest
  | LockRequest
  | MemberRequest
  | ReactRequest;
export type SeatLetter = "N" | "E" | "S" | "W";
export type ServerMessage = Snapshot | Ack | Refusal | HintReply | Gone;
export type StrictBool = boolean;
export type TypedName = string;

/**
 * The request is saved and its snapshot already sent. It also answers a ping.
 */
export interface Ack {
  type: "ack";
  id: string;
}
/**
 * A recommendation. The first option holds the choice and the reason for it.
 */
export interface AdviceOut {
  passing: boolean;
  forced: boolean;
  choice: string[];
  headline: string;
  aside: string | null;
  doubt: string | null;
  options: VerdictOut[];
}
/**
 * The coach's opinion of one pass, or of one card and any equivalent to it.
 */
export interface VerdictOut {
  cards: string[];
  reason: string;
  grade: ("best" | "fine" | "inaccuracy" | "mistake" | "blunder") | null;
  lost: number;
  warn: boolean;
  numbers: NumbersOut | null;
}
/**
 * An option's expected score for the hand, and its chances.
 */
export interface NumbersOut {
  points: number;
  error: number;
  queen: number;
  trick: number | null;
  moon: number;
}
/**
 * Something the coach says unasked.
 */
export interface AlertOut {
  kind: "moon-threat" | "moon-chance" | "game-may-end";
  text: string;
  cards: string[];
}
/**
 * What someone who took over a seat in this deal needs to know about it.
 */
export interface CatchUp {
  passed: string[];
  received: string[];
  tricks: number;
  points: number;
  total: number;
}
/**
 * Pass three cards.
 */
export interface PassRequest {
  id: string;
  type: "pass";
  decision: DecisionKey;
  /**
   * @maxItems 13
   */
  cards: string[];
}
/**
 * Names one decision of one seat. The browser copies it from the snapshot.
 */
export interface DecisionKey {
  deal: number;
  trick: number;
  control: number;
}
/**
 * Play a card.
 */
export interface PlayRequest {
  id: string;
  type: "play";
  decision: DecisionKey;
  card: string;
}
/**
 * Play out a deal in which no points remain.
 */
export interface FinishRequest {
  id: string;
  type: "finish";
  decision: DecisionKey;
}
/**
 * In a solo game, take back the last pass or play.
 */
export interface UndoRequest {
  id: string;
  type: "undo";
  decision: DecisionKey;
}
/**
 * Be ready for what follows the finished `deal`: the next one, or a rematch.
 */
export interface NextRequest {
  id: string;
  type: "next";
  deal: number;
}
/**
 * Change one's name.
 */
export interface NameRequest {
  id: string;
  type: "name";
  name: string;
}
/**
 * Take a free seat, and a name with it if one is given.
 */
export interface SitRequest {
  id: string;
  type: "sit";
  seat: "N" | "E" | "S" | "W";
  name?: string | null;
}
/**
 * A request that needs no details.
 *
 * `stand` gives up one's seat to watch, `leave` quits the room, `resume` says "I'm here",
 * `start` begins the first game and `open` opens a solo game to friends.
 */
export interface PlainRequest {
  id: string;
  type: "stand" | "leave" | "resume" | "start" | "open";
}
/**
 * As host, change the settings.
 */
export interface ConfigureRequest {
  id: string;
  type: "configure";
  options: RoomOptions;
}
/**
 * A room's settings. New rules wait for the next game; the rest apply at once.
 */
export interface RoomOptions {
  rules: RuleOptions;
  level: "beginner" | "casual" | "strong" | "expert";
  coaches: boolean;
  turn_seconds: number | null;
}
/**
 * The house rules.
 */
export interface RuleOptions {
  jack_of_diamonds: boolean;
  points_on_first_trick: boolean;
  queen_breaks_hearts: boolean;
  moon: "add" | "subtract";
  passing: "rotate" | "left" | "none";
  target: number;
}
/**
 * As host, shut newcomers out or let them in.
 */
export interface LockRequest {
  id: string;
  type: "lock";
  locked: boolean;
}
/**
 * As host, remove someone, free their seat or make them host.
 */
export interface MemberRequest {
  id: string;
  type: "remove" | "unseat" | "promote";
  member: number;
}
/**
 * Say one of the set phrases.
 */
export interface ReactRequest {
  id: string;
  type: "react";
  reaction: "nice" | "ouch" | "oops" | "thanks" | "wow" | "good_game";
}
/**
 * Ask the coach about the decision at hand, and about `cards` in particular.
 */
export interface HintRequest {
  id: string;
  type: "hint";
  decision: DecisionKey;
  cards?: string[] | null;
}
/**
 * Check that the socket is alive.
 */
export interface PingRequest {
  id: string;
  type: "ping";
}
/**
 * What the coach offers unasked. Alerts and memory hold once `at` cards are on show.
 */
export interface CoachNotes {
  at: number;
  lessons: LessonOut[];
  alerts: AlertOut[];
  memory: MemoryOut;
}
/**
 * A rule, told with the cards on the table.
 */
export interface LessonOut {
  id: string;
  title: string;
  text: string;
  at: number;
  at_end: boolean;
}
/**
 * The memory panel.
 */
export interface MemoryOut {
  out: {
    [k: string]: string[];
  };
  rivals: RivalOut[];
  passed: string[];
  passed_to: string | null;
  queen: string;
  unseen: number;
}
/**
 * What is known of another seat's cards.
 */
export interface RivalOut {
  name: string;
  voids: string[];
  queen: number | null;
}
/**
 * The current deal. A finished one stays until the next is dealt.
 */
export interface DealOut {
  serial: number;
  number: number;
  phase: "passing" | "playing" | "scored";
  direction: "left" | "right" | "across" | "none";
  tricks: TrickOut[];
  turn: ("N" | "E" | "S" | "W") | null;
  hand: HandOut | null;
  taken_back: boolean;
}
/**
 * A trick. The one in progress has no `winner`.
 */
export interface TrickOut {
  plays: PlayOut[];
  winner: ("N" | "E" | "S" | "W") | null;
  points: number;
  taken: {
    N: number;
    E: number;
    S: number;
    W: number;
  };
}
/**
 * One card on the table, and how things stood once it was there.
 */
export interface PlayOut {
  seat: "N" | "E" | "S" | "W";
  card: string;
  winning: "N" | "E" | "S" | "W";
  hearts_broken: boolean;
}
/**
 * The private part of a deal: one seat's own cards and choices.
 */
export interface HandOut {
  cards: string[];
  passed: string[];
  received: string[];
  pass_to: ("N" | "E" | "S" | "W") | null;
  pass_from: ("N" | "E" | "S" | "W") | null;
  decision: DecisionKey;
  to_act: boolean;
  legal: string[];
  refusals: {
    [k: string]: string;
  };
  can_finish: boolean;
  can_undo: boolean;
}
/**
 * The game being played, or just ended.
 */
export interface GameOut {
  number: number;
  rules: RuleOptions1;
  sheet: SheetRow[];
  totals: {
    N: number;
    E: number;
    S: number;
    W: number;
  };
  over: boolean;
  winners: ("N" | "E" | "S" | "W")[];
  deal: DealOut;
}
/**
 * The house rules.
 */
export interface RuleOptions1 {
  jack_of_diamonds: boolean;
  points_on_first_trick: boolean;
  queen_breaks_hearts: boolean;
  moon: "add" | "subtract";
  passing: "rotate" | "left" | "none";
  target: number;
}
/**
 * One finished deal on the score sheet.
 */
export interface SheetRow {
  direction: "left" | "right" | "across" | "none";
  scores: {
    N: number;
    E: number;
    S: number;
    W: number;
  };
  totals: {
    N: number;
    E: number;
    S: number;
    W: number;
  };
  moon: ("N" | "E" | "S" | "W") | null;
  review: string | null;
}
/**
 * The last message on a socket that should not be reopened.
 */
export interface Gone {
  type: "gone";
  reason: "unknown" | "expired" | "locked" | "private" | "removed" | "left" | "full";
}
/**
 * The coach's answer to a hint request.
 */
export interface HintReply {
  type: "hint";
  id: string;
  advice: AdviceOut;
}
/**
 * Something a browser sends. Unknown fields are refused.
 */
export interface Incoming {}
/**
 * A person in the room. `key` means nothing outside it.
 */
export interface MemberOut {
  key: number;
  name: string;
  seat: ("N" | "E" | "S" | "W") | null;
  host: boolean;
  away: boolean;
}
/**
 * An announcement or a reaction. It reads as `name`, then `text`.
 */
export interface NoticeOut {
  number: number;
  age: number;
  name: string;
  text: string;
  seat: ("N" | "E" | "S" | "W") | null;
  reaction: ("nice" | "ouch" | "oops" | "thanks" | "wow" | "good_game") | null;
}
/**
 * Something a browser is sent. Every field is always present.
 */
export interface Outgoing {}
/**
 * The request changed nothing. The code `repeated` means that it had already been done.
 */
export interface Refusal {
  type: "refusal";
  id: string | null;
  code: string;
  message: string;
}
/**
 * The `id` is chosen by the browser and kept when it resends.
 */
export interface Request {
  id: string;
}
/**
 * One seat. With no `member` it is a computer's, and free to take.
 */
export interface SeatOut {
  name: string;
  member: number | null;
  computer: ("beginner" | "casual" | "strong" | "expert") | null;
  away: boolean;
  covered: boolean;
  cover_in: number | null;
}
/**
 * A room as one person sees it.
 */
export interface Snapshot {
  type: "snapshot";
  room: string;
  sequence: number;
  mode: "solo" | "friends" | "practice";
  options: RoomOptions;
  locked: boolean;
  paused: boolean;
  you: YouOut;
  members: MemberOut[];
  seats: {
    N: SeatOut;
    E: SeatOut;
    S: SeatOut;
    W: SeatOut;
  };
  game: GameOut | null;
  waiting_for: ("N" | "E" | "S" | "W")[];
  seconds_left: number | null;
  notices: NoticeOut[];
  coach: CoachNotes | null;
}
/**
 * The person who is sent the snapshot.
 */
export interface YouOut {
  key: number;
  name: string;
  named: boolean;
  seat: ("N" | "E" | "S" | "W") | null;
  host: boolean;
  idle: boolean;
  can_take: ("N" | "E" | "S" | "W")[];
  catch_up: CatchUp | null;
}
