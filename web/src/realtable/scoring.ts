/** The forecast's copy of `hearts.rules.scoring` and `hearts.realtable.scores`. */
import { bySeat, RANKS, SEATS, suitOf, type Card, type Seat } from "$lib/cards";
import type { HouseRules, RealRow } from "$lib/wire";
import { t, whether } from "$lib/words";

export type Scores = Record<Seat, number>;
/** By seat, the cards seen in the tricks that it took. */
export type Taken = Record<Seat, Card[]>;
type Way = RealRow["way"];

/** While a shooter has yet to choose the `way`, their moon counts as added. */
export interface Result extends Pick<RealRow, "moon" | "sun" | "trickless" | "way"> {
  scores: Scores;
}

const MOON = 26;
const SUN = 52;
const QUEEN = 13;
const JACK = -10;
const NO_TRICKS = -5;
const PENALTY_CARDS = ["QS", ...RANKS.map((rank) => `${rank}H`)];

export const NO_SCORES: Scores = bySeat(() => 0);
export const any = (scores: Scores) => Object.values(scores).some(Boolean);
export const plus = (one: Scores, other: Scores) => bySeat((seat) => one[seat] + other[seat]);
export const minus = (one: Scores, other: Scores) => bySeat((seat) => one[seat] - other[seat]);
const sum = (scores: Scores) => SEATS.reduce((total, seat) => total + scores[seat], 0);
const least = (scores: Scores) => Math.min(...Object.values(scores));
const most = (scores: Scores) => Math.max(...Object.values(scores));
const only = (own: Seat, points: number) => bySeat((seat) => (seat === own ? points : 0));
const same = (one: Scores, other: Scores) => !any(minus(one, other));

export const scoringCards = (rules: HouseRules) =>
  rules.jack_of_diamonds ? [...PENALTY_CARDS, "JD"] : PENALTY_CARDS;

const penalty = (cards: Card[]) =>
  cards.filter((card) => suitOf(card) === "H").length + (cards.includes("QS") ? QUEEN : 0);

const jack = (cards: Card[], rules: HouseRules) =>
  rules.jack_of_diamonds && cards.includes("JD") ? JACK : 0;

/** Before any moon. */
export const pointsOf = (taken: Taken, rules: HouseRules) =>
  bySeat((seat) => penalty(taken[seat]) + jack(taken[seat], rules));

function moonScores(shooter: Seat, rules: HouseRules, way: Way, worth = MOON): Scores {
  const subtracts = (rules.moon === "choose" ? way : rules.moon) === "subtract";
  return subtracts ? only(shooter, -worth) : bySeat((seat) => (seat === shooter ? 0 : worth));
}

export function fromTricks(taken: Taken, rules: HouseRules, way: Way): Result {
  const moon = SEATS.find((seat) => penalty(taken[seat]) === MOON) ?? null;
  const empty = SEATS.filter((seat) => !taken[seat].length);
  const sun = rules.shoot_the_sun && empty.length >= 3;
  const trickless = rules.no_tricks_bonus ? empty : [];
  const base = moon
    ? moonScores(moon, rules, way, sun ? SUN : MOON)
    : bySeat((seat) => penalty(taken[seat]));
  const bonus = (seat: Seat) => (trickless.includes(seat) ? NO_TRICKS : jack(taken[seat], rules));
  const chosen = moon && rules.moon === "choose" ? way : null;
  return { scores: plus(base, bySeat(bonus)), moon, sun, trickless, way: chosen };
}

/** What typed scores come to, or why no hand could give them. */
export function fromTyped(typed: Scores, rules: HouseRules, said: Way): Result | string {
  const ways: Way[] = rules.moon === "choose" ? ["add", "subtract"] : [null];
  const way = rules.moon === "choose" ? said : null;
  for (const seat of rules.shoot_the_sun ? SEATS : []) {
    const taken = bySeat((each) => (each === seat ? scoringCards(rules) : []));
    const results = ways.map((each) => fromTricks(taken, rules, each));
    const scored = results.find(({ scores }) => same(scores, typed));
    if (scored) return scored;
    const others = SEATS.filter((other) => other !== seat).map((other) => typed[other]);
    const spared = [0, rules.no_tricks_bonus ? NO_TRICKS : 0];
    if ([SUN, SUN + jack(taken[seat], rules)].includes(typed[seat]))
      if (spared.some((score) => others.every((other) => other === score)))
        return fromTricks(taken, rules, way);
  }
  for (const { bonuses, trickless } of everyBonus(rules)) {
    const points = minus(typed, bonuses);
    const sunOnly = rules.shoot_the_sun && trickless.length === 3;
    for (const moon of sunOnly ? [] : SEATS.filter((seat) => !trickless.includes(seat))) {
      const chosen = same(points, only(moon, MOON))
        ? way
        : ways.find((each) => same(points, moonScores(moon, rules, each)));
      if (chosen === undefined) continue;
      const scores = plus(moonScores(moon, rules, chosen), bonuses);
      return { scores, moon, sun: false, trickless, way: chosen };
    }
    const shared = sum(points) === MOON && least(points) >= 0 && most(points) >= QUEEN;
    if (shared && most(points) < MOON && !trickless.some((seat) => points[seat]))
      return { scores: typed, moon: null, sun: false, trickless, way: null };
  }
  return fault(typed, rules);
}

/** Each way in which the J♦ and the no-tricks bonus can fall. */
function everyBonus(rules: HouseRules): { bonuses: Scores; trickless: Seat[] }[] {
  const subsets = ([first, ...rest]: Seat[]): Seat[][] =>
    first ? subsets(rest).flatMap((set) => [[first, ...set], set]) : [[]];
  const order = (set: Seat[]) => set.length + set.map((seat) => SEATS.indexOf(seat)).join("");
  return (rules.jack_of_diamonds ? SEATS : [null]).flatMap((taker) =>
    subsets(rules.no_tricks_bonus ? SEATS.filter((seat) => seat !== taker) : [])
      .filter((trickless) => trickless.length < SEATS.length)
      .sort((one, other) => order(one).localeCompare(order(other)))
      .map((trickless) => ({
        trickless,
        bonuses: bySeat((seat) =>
          seat === taker ? JACK : trickless.includes(seat) ? NO_TRICKS : 0,
        ),
      })),
  );
}

function fault(typed: Scores, rules: HouseRules): string {
  const total = MOON + (rules.jack_of_diamonds ? JACK : 0);
  const scores = Object.values(typed);
  const spared = rules.no_tricks_bonus ? scores.filter((score) => score === NO_TRICKS).length : 0;
  const bonus = whether(rules.no_tricks_bonus);
  if (![0, 1, 2, 3, 4].slice(0, spared + 1).includes((sum(typed) - total) / NO_TRICKS)) {
    return t("scores-wrong-sum", {
      given: sum(typed),
      total,
      jack: whether(rules.jack_of_diamonds),
      bonus,
    });
  }
  const below = scores.filter((score) => score < 0).length - spared;
  if (below && !rules.jack_of_diamonds) return t("scores-below-zero", { bonus });
  if (below > 1 || least(typed) < JACK) return t("scores-one-jack");
  if (spared === 3 && rules.shoot_the_sun) return t("scores-sun", { points: SUN });
  if (spared && sum(typed) === total) return t("scores-bonus-on-top");
  return t("scores-no-queen");
}

/** The totals once these points are in, and any exactly on the target are cut. */
export function totalsAfter(totals: Scores, points: Scores, rules: HouseRules): Scores {
  const { target, exact_target } = rules;
  const cut = { ends: target, halves: Math.floor(target / 2), resets: 0 }[exact_target];
  const added = plus(totals, points);
  return bySeat((seat) => (added[seat] === target ? cut : added[seat]));
}

export const reached = (totals: Scores, rules: HouseRules) => most(totals) >= rules.target;

export function winnersOf(totals: Scores, rules: HouseRules): Seat[] {
  const lowest = SEATS.filter((seat) => totals[seat] === least(totals));
  return !reached(totals, rules) || (rules.tie === "play_on" && lowest.length > 1) ? [] : lowest;
}

export const minusPoints = (rules: HouseRules) =>
  rules.jack_of_diamonds || rules.no_tricks_bonus || rules.moon !== "add";

/** Whether a hand can be played from these totals. */
export function playable(totals: Scores, rules: HouseRules): boolean {
  const uncut = same(totals, totalsAfter(NO_SCORES, totals, rules));
  return uncut && !winnersOf(totals, rules).length && (minusPoints(rules) || least(totals) >= 0);
}
