// Generated from src/hearts/wire by `npm run types`. Do not edit.

export type Action = "change" | "insert" | "swap" | "leader" | "taker" | "direction" | "scores";
export type CardCode = string;
/**
 * @minItems 1
 * @maxItems 3
 */
export type ChosenCards = string[];
export type ClientMessage =
  | Pass
  | Play
  | ChooseMoon
  | Finish
  | TakeBack
  | NoteAid
  | Ready
  | Rename
  | PickFace
  | Sit
  | Stand
  | Leave
  | Resume
  | React
  | Start
  | Open
  | Close
  | Configure
  | Lock
  | Remove
  | Unseat
  | Promote
  | HintRequest
  | PingRequest;
export type Level = "beginner" | "casual" | "strong" | "expert";
export type CommandId = string;
/**
 * The lists of cards, in the order they are entered.
 */
export type Part = "dealt" | "passed" | "received" | "plays";
export type DecisionPlace = number;
/**
 * In the order of the passing cycle.
 */
export type Direction = "left" | "right" | "across" | "none";
export type DirectionName = "left" | "right" | "across" | "none";
export type FaceName =
  | "heart"
  | "bun"
  | "moustache"
  | "curls"
  | "beard"
  | "bob"
  | "cap"
  | "scarf"
  | "plaits"
  | "glasses"
  | "waves"
  | "silver";
export type GoneReason =
  "unknown" | "expired" | "locked" | "private" | "removed" | "left" | "full" | "erased";
export type GradeName = "best" | "fine" | "inaccuracy" | "mistake" | "blunder";
export type HandName = string;
export type KindName = "solo" | "friends" | "real" | "practice" | "duplicate";
export type LevelName = "beginner" | "casual" | "strong" | "expert";
export type MoonWay = "add" | "subtract";
export type Reach = "computer" | "network" | "public";
export type ReactionName = "nice" | "ouch" | "oops" | "thanks" | "wow" | "good_game";
/**
 * What the player is asked for. The first four are the `Part` that the next card joins.
 */
export type Stage =
  "dealt" | "passed" | "received" | "plays" | "leader" | "taker" | "scores" | "moon" | "done";
export type RoomRequest =
  | Pass
  | Play
  | ChooseMoon
  | Finish
  | TakeBack
  | NoteAid
  | Ready
  | Rename
  | PickFace
  | Sit
  | Stand
  | Leave
  | Resume
  | React
  | Start
  | Open
  | Close
  | Configure
  | Lock
  | Remove
  | Unseat
  | Promote;
export type SeatLetter = "N" | "E" | "S" | "W";
export type ServerMessage = Snapshot | Ack | Refusal | HintReply | Gone;
export type StrictBool = boolean;
export type Tap =
  | CardsTap
  | TypedTap
  | CorrectionTap
  | RemovalTap
  | LeaderTap
  | TakerTap
  | AcceptTap
  | SkipPassTap
  | ScoresTap
  | MoonTap
  | PenaltyTap
  | OpenDealTap
  | SetupTap
  | PlainTap;
export type TypedName = string;

export interface AboutChoice {
  source: OwnHand | SharedHand | UploadedHand;
  decision: number;
  /**
   * @minItems 1
   * @maxItems 3
   */
  cards: string[];
}
/**
 * A hand in the player's history.
 */
export interface OwnHand {
  kind: "own";
  id: string;
}
/**
 * A hand that someone shared by link.
 */
export interface SharedHand {
  kind: "shared";
  token: string;
}
/**
 * A record from a file. The server keeps nothing of it.
 */
export interface UploadedHand {
  kind: "file";
  record: {
    [k: string]: unknown;
  };
  seat: ("N" | "E" | "S" | "W") | null;
}
export interface AboutDecision {
  source: OwnHand | SharedHand | UploadedHand;
  decision: number;
}
export interface AboutDraft {
  draft: Draft;
}
/**
 * See `SetUp`. It goes both ways.
 */
export interface Draft {
  seat: "N" | "E" | "S" | "W";
  direction: "left" | "right" | "across" | "none";
  rules: HouseRules;
  /**
   * @minItems 4
   * @maxItems 4
   */
  scores: number[];
  /**
   * @maxItems 71
   */
  cards: string[];
  leader: ("N" | "E" | "S" | "W") | null;
}
export interface HouseRules {
  target: number;
  passing: "rotate" | "left" | "none";
  moon: "add" | "subtract" | "choose";
  exact_target: "ends" | "halves" | "resets";
  tie: "share" | "play_on";
  jack_of_diamonds: boolean;
  shoot_the_sun: boolean;
  no_tricks_bonus: boolean;
  points_on_first_trick: boolean;
  queen_breaks_hearts: boolean;
}
export interface AboutHand {
  source: OwnHand | SharedHand | UploadedHand;
}
export interface AboutSeat {
  source: OwnHand | SharedHand | UploadedHand;
  decision: number;
  seat: "N" | "E" | "S" | "W";
}
export interface AcceptTap {
  id: string;
  type: "accept";
  card: string;
}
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
  gist: string;
  plan: PlanOut | null;
  doubt: string | null;
  options: VerdictOut[];
}
/**
 * The plan for the hand.
 */
export interface PlanOut {
  kind: string;
  title: string;
  text: string;
  keep: string[];
  changed: string | null;
  new: boolean;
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
  behind: number;
  queen: number;
  trick: number | null;
  moon: number;
}
export interface AnswerIn {
  id: string;
  /**
   * @minItems 1
   * @maxItems 3
   */
  cards: string[];
}
export interface AnswerOut {
  solved: boolean;
  comment: string;
  best: string[];
  advice: string;
  lost: number;
  idea: ThemeOut | null;
  rating: RatingOut | null;
  own: OwnMistake | null;
}
export interface ThemeOut {
  theme: string;
  title: string;
}
export interface RatingOut {
  value: number;
  settled: boolean;
  tried: number;
  solved: number;
}
export interface OwnMistake {
  hand: string;
  decision: number;
  chosen: string[];
}
/**
 * The next cards. `null` went by unseen.
 */
export interface CardsTap {
  id: string;
  type: "cards";
  /**
   * @minItems 1
   * @maxItems 3
   */
  cards: (string | null)[];
}
/**
 * What someone who took over a seat in this deal needs to know about it.
 */
export interface CatchUp {
  passed: string[];
  received: string[];
  points: number;
  total: number;
}
/**
 * All that a link tells of a hand before it is played.
 */
export interface ChallengeOut {
  direction: "left" | "right" | "across" | "none";
  rules: HouseRules;
  level: "beginner" | "casual" | "strong" | "expert";
  begun: boolean;
  hand: string | null;
}
export interface ChapterLine {
  theme: string;
  title: string;
  summary: string;
  solved: number;
  positions: number;
}
export interface ChapterOut {
  theme: string;
  title: string;
  idea: string;
  worth: string;
  unless: string;
  habit: string;
  example: StepOut[];
  positions: PuzzleOut[];
  solved: string[];
  following: ThemeOut | null;
}
export interface StepOut {
  scene: SceneOut;
  text: string;
  choice: string[];
}
/**
 * All that one seat knows.
 */
export interface SceneOut {
  seat: "N" | "E" | "S" | "W";
  seats: {
    N: SceneSeat;
    E: SceneSeat;
    S: SceneSeat;
    W: SceneSeat;
  };
  rules: HouseRules;
  passing: boolean;
  pass_to: "N" | "E" | "S" | "W";
  pass_from: "N" | "E" | "S" | "W";
  passed: string[];
  received: string[];
  cards: string[];
  legal: string[];
  refusal: string | null;
  tricks: SceneTrick[];
  trick: SceneTrick | null;
  hearts_broken: boolean;
  memory: MemoryOut;
}
export interface SceneSeat {
  name: string;
  count: number;
  points: number;
  taken: string[];
  total: number;
  voids: string[];
}
export interface SceneTrick {
  plays: ScenePlay[];
  winning: "N" | "E" | "S" | "W";
}
export interface ScenePlay {
  seat: "N" | "E" | "S" | "W";
  card: string | null;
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
export interface PuzzleOut {
  id: string;
  scene: SceneOut;
  given: string[];
}
/**
 * As the shooter, say how the moon is scored.
 */
export interface ChooseMoon {
  decision: DecisionId;
  way: "add" | "subtract";
  type: "moon";
}
/**
 * Names one decision of one seat, so that a late or repeated answer fits no other.
 */
export interface DecisionId {
  deal: number;
  trick: number;
  control: number;
}
export interface Pass {
  decision: DecisionId;
  /**
   * @maxItems 13
   */
  cards: string[];
  type: "pass";
}
export interface Play {
  decision: DecisionId;
  card: string;
  type: "play";
}
/**
 * Play out a deal in which no points remain.
 */
export interface Finish {
  decision: DecisionId;
  type: "finish";
}
export interface TakeBack {
  decision: DecisionId;
  type: "undo";
}
/**
 * Own up to help with a decision, which then says nothing of one's skill.
 */
export interface NoteAid {
  decision: DecisionId;
  type: "aided";
}
/**
 * Ask for what follows a finished deal: the next one, a rematch or another try.
 */
export interface Ready {
  deal: number;
  type: "next";
}
export interface Rename {
  name: string;
  type: "name";
}
export interface PickFace {
  face:
    | "heart"
    | "bun"
    | "moustache"
    | "curls"
    | "beard"
    | "bob"
    | "cap"
    | "scarf"
    | "plaits"
    | "glasses"
    | "waves"
    | "silver";
  type: "face";
}
export interface Sit {
  seat: "N" | "E" | "S" | "W";
  name: string | null;
  type: "sit";
}
/**
 * Give up one's seat and watch.
 */
export interface Stand {
  type: "stand";
}
/**
 * Quit the room.
 */
export interface Leave {
  type: "leave";
}
/**
 * Say "I'm here", and take one's seat back from the computer.
 */
export interface Resume {
  type: "resume";
}
export interface React {
  reaction: "nice" | "ouch" | "oops" | "thanks" | "wow" | "good_game";
  type: "react";
}
/**
 * Begin the first game.
 */
export interface Start {
  type: "start";
}
/**
 * Open a solo game to friends.
 */
export interface Open {
  type: "open";
}
/**
 * Go back to playing alone.
 */
export interface Close {
  type: "close";
}
export interface Configure {
  options: Settings;
  type: "configure";
}
export interface Settings {
  rules: HouseRules;
  level: Level;
  coaches: boolean;
  turn_seconds: number | null;
}
export interface Lock {
  locked: boolean;
  type: "lock";
}
export interface Remove {
  member: number;
  type: "remove";
}
export interface Unseat {
  member: number;
  type: "unseat";
}
export interface Promote {
  member: number;
  type: "promote";
}
/**
 * Ask the coach about the decision at hand, and about `cards` in particular.
 */
export interface HintRequest {
  type: "hint";
  decision: DecisionId;
  cards?: string[] | null;
  unseen?: boolean | null;
}
/**
 * Check that the socket is alive.
 */
export interface PingRequest {
  type: "ping";
}
/**
 * What the coach offers unasked. It holds once `at` cards are on show.
 */
export interface CoachNotes {
  at: number;
  plan: PlanOut | null;
  alert: string | null;
  lessons: LessonOut[];
  memory: MemoryOut;
}
/**
 * A rule, told with the cards on the table.
 */
export interface LessonOut {
  id: string;
  title: string;
  text: string;
}
/**
 * A room's short code, as typed.
 */
export interface CodeIn {
  code: string;
}
/**
 * A finished try beside par, and beside the tries that a challenge joins it to.
 */
export interface ComparisonOut {
  day: string | null;
  counts: boolean;
  challenged: boolean;
  lines: Line[];
}
/**
 * One way in which the deal was played.
 */
export interface Line {
  by: "you" | "expert" | "challenger" | "friend";
  name: string | null;
  points: number;
  helped: boolean;
  review: ReviewOut;
}
/**
 * A finished deal with its cards face up.
 */
export interface ReviewOut {
  seat: "N" | "E" | "S" | "W";
  direction: "left" | "right" | "across" | "none";
  seats: {
    N: ReviewSeat;
    E: ReviewSeat;
    S: ReviewSeat;
    W: ReviewSeat;
  };
  steps: ReviewStep[];
  moon: ("N" | "E" | "S" | "W") | null;
  partial: boolean;
  all_known: boolean;
  taken_back: boolean;
  covered: number[];
  aided: number[];
  record: {
    [k: string]: unknown;
  };
  filing: Filing | null;
}
/**
 * One seat's part in the deal. Whatever was never seen is left out of its cards.
 */
export interface ReviewSeat {
  name: string;
  computer: boolean;
  askable: boolean;
  dealt: string[];
  passed: string[];
  pass_to: "N" | "E" | "S" | "W";
  received: string[];
  held: string[];
  before: number;
  score: number;
}
/**
 * One card, and how things stood once it was played.
 */
export interface ReviewStep {
  seat: "N" | "E" | "S" | "W";
  card: string | null;
  misplay: boolean;
  winning: "N" | "E" | "S" | "W";
  points: {
    N: number;
    E: number;
    S: number;
    W: number;
  };
}
/**
 * Where a hand stands in its owner's history.
 */
export interface Filing {
  number: number;
  kind: "solo" | "friends" | "real" | "practice" | "duplicate";
  game: string;
  table: string | null;
  hands: HandLink[];
  shared: boolean;
  challenged: boolean;
  has_par: boolean;
}
export interface HandLink {
  id: string;
  number: number;
}
/**
 * `card` replaces the entry at `spot`, or goes in before it.
 */
export interface CorrectionTap {
  id: string;
  type: "change" | "insert";
  spot: Spot;
  card: string | null;
}
/**
 * Where a card was entered.
 */
export interface Spot {
  part: Part;
  place: number;
}
export interface CourseOut {
  chapters: ChapterLine[];
  next: string | null;
}
export interface DayDeal {
  direction: "left" | "right" | "across" | "none";
  begun: boolean;
  result: DayResult | null;
}
/**
 * The first try at a deal.
 */
export interface DayResult {
  hand: string;
  points: number;
  par: number;
}
export interface DayLine {
  day: string;
  played: number;
  over_par: number;
}
/**
 * One day's deals. Days are UTC, and written as 2026-01-31.
 */
export interface DayOut {
  day: string;
  seconds_left: number | null;
  deals: DayDeal[];
  earlier: DayLine[];
}
/**
 * The current deal. A finished one stays until the next is dealt.
 */
export interface DealOut {
  serial: number;
  number: number;
  phase: "passing" | "playing" | "choosing" | "scored";
  before: {
    N: number;
    E: number;
    S: number;
    W: number;
  };
  moon: MoonChoiceOut | null;
  direction: "left" | "right" | "across" | "none";
  tricks: TrickOut[];
  turn: ("N" | "E" | "S" | "W") | null;
  hand: HandOut | null;
  taken_back: boolean;
}
/**
 * A moon whose shooter has yet to choose its score.
 */
export interface MoonChoiceOut {
  seat: "N" | "E" | "S" | "W";
  sun: boolean;
  options: MoonOptionOut[];
}
/**
 * One way to score a moon, and where it leaves the game.
 */
export interface MoonOptionOut {
  way: "add" | "subtract";
  totals: {
    N: number;
    E: number;
    S: number;
    W: number;
  };
  winners: ("N" | "E" | "S" | "W")[];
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
  decision: DecisionId;
  to_act: boolean;
  legal: string[];
  refusals: {
    [k: string]: string;
  };
  can_finish: boolean;
  can_undo: boolean;
}
/**
 * A stable `code` for programs and a `message` for people.
 */
export interface ErrorDetail {
  code: string;
  message: string;
}
/**
 * The body of every HTTP refusal.
 */
export interface ErrorOut {
  error: ErrorDetail;
}
/**
 * All of a data export, or a slice of one.
 */
export interface Export {
  version: 1;
  /**
   * @maxItems 500
   */
  games?: ExportedGame[];
  /**
   * @maxItems 500
   */
  hands?: ExportedHand[];
  /**
   * @maxItems 500
   */
  scores_only?: ExportedScore[];
  /**
   * @maxItems 5000
   */
  answers?: ExportedAnswer[];
}
export interface ExportedGame {
  id: string;
  kind: "solo" | "friends" | "practice" | "duplicate" | "real";
  seat: "N" | "E" | "S" | "W";
  won: boolean;
  scores: {
    N: number;
    E: number;
    S: number;
    W: number;
  };
  finished_at: number;
  sheet?: ExportedSheet | null;
}
export interface ExportedSheet {
  /**
   * @minItems 4
   * @maxItems 4
   */
  names: string[];
  totals: number[][];
}
export interface ExportedHand {
  game: string;
  number: number;
  finished_at: number;
  points?: number;
  id?: string | null;
  kind: "solo" | "friends" | "practice" | "duplicate" | "real";
  taken_back: boolean;
  record: {
    [k: string]: unknown;
  };
  notes: ExportedNotes;
  set_deal?: string | null;
}
export interface ExportedNotes {
  covered?: number[];
  aided?: number[];
  computers?: {
    N: "beginner" | "casual" | "strong" | "expert";
    E: "beginner" | "casual" | "strong" | "expert";
    S: "beginner" | "casual" | "strong" | "expert";
    W: "beginner" | "casual" | "strong" | "expert";
  };
  [k: string]: unknown;
}
export interface ExportedScore {
  game: string;
  number: number;
  finished_at: number;
  points?: number;
}
export interface ExportedAnswer {
  id: string;
  theme: string;
  solved: boolean;
  difficulty: number | null;
  answered_at: number;
}
/**
 * A game in progress, as the home page lists it.
 */
export interface GameLine {
  id: string;
  mode: "solo" | "friends" | "practice" | "duplicate" | "real";
  level: ("beginner" | "casual" | "strong" | "expert") | null;
  deal: number;
  names: string[];
  friends: string[];
  totals: number[];
  seat: number | null;
  idle_seconds: number;
  over: boolean;
}
/**
 * The game being played, or just ended.
 */
export interface GameOut {
  number: number;
  rules: HouseRules;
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
  sun: boolean;
  trickless: ("N" | "E" | "S" | "W")[];
  landed: ("N" | "E" | "S" | "W")[];
  playing_on: boolean;
  review: string | null;
}
export interface GameResult {
  won: boolean;
  place: number;
  total: number;
}
/**
 * A game as a whole. The decisions and the advice are final once `ungraded` is 0.
 */
export interface GameSummaryOut {
  id: string;
  kind: "solo" | "friends" | "real" | "practice" | "duplicate";
  seat: "N" | "E" | "S" | "W";
  names: {
    N: string;
    E: string;
    S: string;
    W: string;
  };
  result: string;
  remarks: string;
  totals: TotalsPoint[];
  hands: HandLink[];
  ungraded: number;
  decisions: KeyDecisionOut[];
  work_on: WorkOn;
  to_practise: number;
}
export interface TotalsPoint {
  hands: number;
  totals: {
    N: number;
    E: number;
    S: number;
    W: number;
  };
}
export interface KeyDecisionOut {
  hand: string;
  text: string;
  graded: GradedOut;
}
/**
 * The coach's verdict on one decision.
 */
export interface GradedOut {
  decision: number;
  trick: number;
  chosen: string[];
  best: string[];
  forced: boolean;
  grade: "best" | "fine" | "inaccuracy" | "mistake" | "blunder";
  lost: number;
  mistake: string | null;
  comment: string;
  advice: string;
  expected: number;
  expected_best: number;
}
/**
 * One thing to work on. A game with no slip has no `label`.
 */
export interface WorkOn {
  label: string | null;
  text: string;
}
/**
 * A player's games in progress, the most recent first.
 */
export interface GamesOut {
  games: GameLine[];
}
/**
 * The last message on a socket that should not be reopened.
 */
export interface Gone {
  type: "gone";
  reason: "unknown" | "expired" | "locked" | "private" | "removed" | "left" | "full" | "erased";
}
/**
 * One seat's grades.
 */
export interface GradesOut {
  story: StoryOut;
  decisions: GradedOut[];
  lost: number;
  lesson: string;
  key: number | null;
}
/**
 * How the result came about.
 */
export interface StoryOut {
  text: string;
  trick: number | null;
  last_chance: number | null;
  stopper: string | null;
}
/**
 * One line of the stream that reports on grading. The last has `grades`.
 */
export interface GradingOut {
  done: number;
  total: number;
  grades: GradesOut | null;
}
/**
 * A kind of mistake, and how often it was made lately.
 */
export interface Habit {
  theme: string;
  label: string;
  tip: string;
  count: number;
  lost: number;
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
 * A game's hands, newest first. A long game may continue on the next page.
 */
export interface HistoryGame {
  id: string;
  kind: "solo" | "friends" | "real" | "practice" | "duplicate";
  at: number;
  result: GameResult | null;
  hands: HistoryHand[];
}
export interface HistoryHand {
  id: string;
  number: number;
  points: number;
  taken_back: boolean;
  lost: number | null;
  has_cards: boolean;
}
export interface HistoryOut {
  games: HistoryGame[];
  next: number | null;
}
export interface HomeOut {
  played_today: number;
  next_step: NextStep | null;
  ready_for: ("beginner" | "casual" | "strong" | "expert") | null;
}
export interface NextStep {
  title: string;
  reason: string;
  path: string;
}
export interface ImportedOut {
  hands: number;
}
/**
 * The ways into a room.
 */
export interface InviteOut {
  link: string;
  qr: string;
  reach: "computer" | "network" | "public";
  can_share: boolean;
  can_tunnel: boolean;
  code: string;
  join_page: string;
}
export interface LeaderTap {
  id: string;
  type: "leader";
  seat: "N" | "E" | "S" | "W";
}
/**
 * A link for another device, and who can open it.
 */
export interface LinkOut {
  link: string;
  qr: string;
  reach: "computer" | "network" | "public";
  can_share: boolean;
  can_tunnel: boolean;
}
/**
 * A graded hand on the chart.
 */
export interface LossPoint {
  at: number;
  lost: number;
  average: number;
}
/**
 * A person in the room. `key` means nothing outside it.
 */
export interface MemberOut {
  key: number;
  name: string;
  face:
    | (
        | "heart"
        | "bun"
        | "moustache"
        | "curls"
        | "beard"
        | "bob"
        | "cap"
        | "scarf"
        | "plaits"
        | "glasses"
        | "waves"
        | "silver"
      )
    | null;
  seat: ("N" | "E" | "S" | "W") | null;
  host: boolean;
  away: boolean;
}
/**
 * How the shooter wants their moon scored. `null` asks again.
 */
export interface MoonTap {
  id: string;
  type: "moon";
  way: ("add" | "subtract") | null;
}
export interface NextPuzzleOut {
  puzzle: PuzzleOut | null;
  rating: RatingOut;
  due: number;
  themes: ThemeOut[];
}
/**
 * An announcement or a reaction. Its `text` has the `name` in it.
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
 * Turn to another deal of the game, counted from 0.
 */
export interface OpenDealTap {
  id: string;
  type: "open";
  deal: number;
}
/**
 * The records in an uploaded file, checked and in standard spelling.
 */
export interface OpenedFile {
  records: {
    [k: string]: unknown;
  }[];
}
export interface PastedPosition {
  text: string;
  plays: string;
}
/**
 * All the penalty points of a deal, counted from 0, and whether it scores nothing else.
 */
export interface PenaltyTap {
  id: string;
  type: "penalty";
  deal: number;
  points: {
    N: number;
    E: number;
    S: number;
    W: number;
  };
  thrown_in?: boolean;
}
/**
 * `end` leaves the last tricks unplayed, and `next` starts the next deal.
 */
export interface PlainTap {
  id: string;
  type: "undo" | "end" | "next";
}
/**
 * Hands with a move taken back count in `hands` and `taken_back`, and in no average.
 */
export interface ProgressOut {
  games: number;
  wins: number;
  hands: number;
  taken_back: number;
  points_per_hand: number | null;
  lost_per_hand: number | null;
  losses: LossPoint[];
  averaged_over: number;
  habits: Habit[];
  ungraded: number;
  to_practise: number;
  skill: SkillOut;
}
/**
 * Strength, from the unaided `choices` of the latest `hands`.
 */
export interface SkillOut {
  hands: number;
  choices: number;
  aided: number;
  unrecorded: number;
  wanted: number;
  overall: Standing | null;
  themes: Standing[];
  ready_for: ("beginner" | "casual" | "strong" | "expert") | null;
}
/**
 * A range on the ladder, from 0 (beginner) to 3 (expert). Play as a whole has no `theme`.
 */
export interface Standing {
  theme: string | null;
  label: string | null;
  low: number;
  likely: number;
  high: number;
}
/**
 * Accepting `card` carries on with the entries as they are.
 */
export interface RealAcceptance {
  label: string;
  card: string;
}
/**
 * The open deal as entered, including whatever does not hold.
 */
export interface RealEntries {
  direction: Direction;
  dealt: string[];
  passed: string[];
  received: string[];
  pass_skipped: boolean;
  leader: ("N" | "E" | "S" | "W") | null;
  plays: (string | null)[];
  takers: (("N" | "E" | "S" | "W") | null)[];
  ahead: ("N" | "E" | "S" | "W")[];
  scores: {
    N: number;
    E: number;
    S: number;
    W: number;
  } | null;
}
/**
 * An entry worth a second look. See `hearts.realtable.contradiction.Fix`.
 */
export interface RealFix {
  label: string;
  action: "change" | "insert" | "swap" | "leader" | "taker" | "direction" | "scores";
  spot: Spot | null;
  card: string | null;
}
/**
 * A Real table on its way to a device. It holds nothing that its player did not enter.
 */
export interface RealLog {
  table: string | null;
  events: {
    [k: string]: unknown;
  }[];
}
/**
 * The game to leave. Naming it makes a repeated request harmless.
 */
export interface RealNewGame {
  table: string | null;
}
export interface RealProblem {
  text: string;
  spot: Spot | null;
  fixes: RealFix[];
  acceptance: RealAcceptance | null;
}
/**
 * Asks for advice on a decision, and for a verdict on `cards`.
 */
export interface RealQuestion {
  decision: string;
  cards?: string[] | null;
}
/**
 * One deal on the score sheet, with all that the browser needs to add it up again.
 */
export interface RealRow {
  rules: HouseRules;
  direction: Direction;
  blank: boolean;
  ended: boolean;
  way: ("add" | "subtract") | null;
  penalty: {
    N: number;
    E: number;
    S: number;
    W: number;
  };
  thrown_in: boolean;
  scores: {
    N: number;
    E: number;
    S: number;
    W: number;
  } | null;
  moon: ("N" | "E" | "S" | "W") | null;
  sun: boolean;
  trickless: ("N" | "E" | "S" | "W")[];
  totals: {
    N: number;
    E: number;
    S: number;
    W: number;
  };
  landed: ("N" | "E" | "S" | "W")[];
  winners: ("N" | "E" | "S" | "W")[];
  review: string | null;
}
export interface RealTable {
  table: string | null;
  game: string | null;
  names: {
    N: string;
    E: string;
    S: string;
    W: string;
  };
  places: {
    N: string;
    E: string;
    S: string;
    W: string;
  };
  rules: HouseRules;
  next_direction: Direction;
  deal: number;
  entries: RealEntries;
  stage: Stage;
  problem: RealProblem | null;
  doubt: RealProblem | null;
  question: RealTakerQuestion | null;
  points: {
    N: number;
    E: number;
    S: number;
    W: number;
  };
  hearts_broken: boolean;
  can_end: boolean;
  carried: {
    N: number;
    E: number;
    S: number;
    W: number;
  };
  before: {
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
  sheet: RealRow[];
  winners: ("N" | "E" | "S" | "W")[];
  can_undo: boolean;
  plain_undos: number;
  decision: string | null;
  coach: CoachNotes | null;
  refused: {
    [k: string]: string;
  };
}
/**
 * Who took this trick, counted from 0?
 */
export interface RealTakerQuestion {
  trick: number;
  seats: ("N" | "E" | "S" | "W")[];
}
/**
 * Taps in the order made, for the game that the browser last saw, if it saw one.
 */
export interface RealTaps {
  table?: string | null;
  /**
   * @minItems 1
   * @maxItems 100
   */
  taps: (
    | CardsTap
    | TypedTap
    | CorrectionTap
    | RemovalTap
    | LeaderTap
    | TakerTap
    | AcceptTap
    | SkipPassTap
    | ScoresTap
    | MoonTap
    | PenaltyTap
    | OpenDealTap
    | SetupTap
    | PlainTap
  )[];
}
/**
 * The next cards; or with a `spot`, cards to go in its place or `before` it.
 *
 * With `should_be`, the text names a card of the player's own that was entered by mistake.
 */
export interface TypedTap {
  id: string;
  type: "typed";
  text: string;
  spot?: Spot | null;
  before?: boolean;
  should_be?: string | null;
}
export interface RemovalTap {
  id: string;
  type: "remove";
  spot: Spot;
}
/**
 * Who took a trick, counted from 0. `null` leaves it to the cards.
 */
export interface TakerTap {
  id: string;
  type: "taker";
  trick: number;
  seat: ("N" | "E" | "S" | "W") | null;
}
export interface SkipPassTap {
  id: string;
  type: "skip-pass";
  skipped: boolean;
}
/**
 * The deal's scores. `null` leaves them to the cards.
 */
export interface ScoresTap {
  id: string;
  type: "scores";
  scores: {
    N: number;
    E: number;
    S: number;
    W: number;
  } | null;
}
/**
 * Changes only what it gives, since it may have waited behind other taps.
 *
 * An empty name stands for the seat's place. `totals` are from before the open deal.
 * New `rules` leave finished deals as they were scored, unless the open one is to `rescore`.
 */
export interface SetupTap {
  id: string;
  type: "setup";
  names?: {
    N: string;
    E: string;
    S: string;
    W: string;
  } | null;
  rules?: HouseRules | null;
  direction?: Direction | null;
  totals?: {
    N: number;
    E: number;
    S: number;
    W: number;
  } | null;
  rescore?: boolean;
}
export interface Receipt {
  through: number;
}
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
 * Names a room. Its page is /t/`id`.
 */
export interface RoomLink {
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
  mode: "solo" | "friends" | "practice" | "duplicate";
  against_par: boolean;
  options: Settings;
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
  can_close: boolean;
  catch_up: CatchUp | null;
}
/**
 * How far a draft has got, and what may come next.
 */
export interface SetUpOut {
  draft: Draft;
  stage: "dealt" | "passed" | "received" | "leader" | "plays" | "done";
  names: {
    N: string;
    E: string;
    S: string;
    W: string;
  };
  possible: string[];
  chosen: string[];
  hand: string[];
  played: string[];
  trick: SetUpPlay[];
  winning: ("N" | "E" | "S" | "W") | null;
  trick_number: number;
  turn: ("N" | "E" | "S" | "W") | null;
  points: {
    N: number;
    E: number;
    S: number;
    W: number;
  };
  can_ask: boolean;
}
export interface SetUpPlay {
  seat: "N" | "E" | "S" | "W";
  card: string;
}
/**
 * Whether a game can start. The engine is `warming` while it loads or compiles.
 */
export interface StatusOut {
  engine: "warming" | "ready" | "failed";
}
export interface TakeUp {
  name?: string | null;
}
/**
 * The fragment of a link that moves an identity to another device.
 */
export interface TransferIn {
  token: string;
  bring_games?: boolean;
}
/**
 * What a device has for its server. Once that is delivered, `through` is the receipt.
 */
export interface UnsentOut {
  through: number | null;
  export: {
    [k: string]: unknown;
  };
}
/**
 * The same deal after another choice.
 */
export interface WhatIfOut {
  text: string;
  line: ReviewOut;
}
export interface WhyOut {
  text: string;
}
