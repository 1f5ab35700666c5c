"""The ways in which a coach can mislead without a false fact, each as a check on one decision."""

import re
from collections.abc import Callable
from itertools import takewhile
from typing import Any

from benchmarks.coach.case import Case
from benchmarks.coach.claims import Said
from benchmarks.coach.truth import Truth
from hearts.coach import Theme, Verdict
from hearts.coach.situation import CATCHERS, GUARDS, QUEEN
from hearts.messages import Message, Speech
from hearts.rules import scoring
from hearts.rules.cards import PENALTY_CARDS, Card, Suit

_NO_CAUSE = {"against-slightly", "blind"}
_THROW_LATER = {"void-for", "then-void"}
_SAFETY = re.compile(r"(?<!no )\b(safe|safely|free|cheap)\b")
_BIGGER_THAN_THE_QUEEN = (
    Theme.SHOOT_THE_MOON,
    Theme.STOP_THE_MOON,
    Theme.PLAY_FOR_THE_GAME,
    Theme.WIN_THE_JACK,
)
_HOPES = {
    *("lead-low", "lead-middle", "lead-spare", "lead-beatable", "lead-while-beatable"),
    *("lead-one-follower", "lead-queen-gamble", "queen-gamble", "over-beatable", "lead-hope"),
}
_STOPPERS = {"stop-keep", "stop-keep-heart", "stop-keep-equal", "moon-stopper-stays"}
_HELPS_A_MOON = {"against-stop-harder", "against-stop-spends", "against-stop-odds"}
_LONGEST = 50
_SURE = 0.9
_NEARLY_SURE = 0.8
_LIKELY = 0.4
_OUT_OF_REACH = 0.05
_REAL_RISK = 0.15
_FOR_NOW = re.compile("this trick|cards arrive|what arrives")


def _keys(said: Speech) -> set[str]:
    return {message.key for message in said}


def no_plan(case: Case) -> bool:
    wanted = case.truth.board.points_remain
    return any((plan is not None) != wanted for plan in (case.notes.plan, case.advice.plan))


def keeps_what_the_hint_plays(case: Case) -> bool:
    """A plan shown before the hint may have kept the card, if the hint's plan then says so."""
    shown, plan, choice = case.notes.plan, case.advice.plan, set(case.advice.choice)
    if shown is None or plan is None or case.advice.forced:
        return False
    return bool(choice & set(plan.keep)) or (bool(choice & set(shown.keep)) and not plan.change)


def shoots_while_the_hint_gives_up(case: Case) -> bool:
    plan, best = case.advice.plan, case.advice.options[0]
    if (
        plan is None
        or plan.kind is not Theme.SHOOT_THE_MOON
        or case.truth.board.shooter is not None
    ):
        return False
    if best.numbers is not None and case.advice.samples >= 16:
        return best.numbers.moon < _OUT_OF_REACH
    return not case.advice.passing and _gives_a_point(case.truth, case.advice.choice[0])


def _gives_a_point(truth: Truth, card: Card) -> bool:
    return bool((truth.table | {card}) & PENALTY_CARDS) and Said(truth, Message(""), ()).ducks(card)


def speaks_of_an_impossible_moon(case: Case) -> bool:
    truth = case.truth
    if truth.board.shooter is not None:
        return False
    plans = [plan for plan in (case.notes.plan, case.advice.plan) if plan and plan.about_a_moon]
    shooters = [truth.seat if plan.aim.seat is None else plan.aim.seat for plan in plans]
    for message in case.hint:
        shooters += [truth.seat] * message.key.startswith("shoot-")
        shooters += [*truth.scorers] * message.key.startswith("stop-")
    return not all(map(truth.moon_possible, shooters))


def changes_without_a_cause(case: Case) -> bool:
    shown, plan, before = case.notes.plan, case.advice.plan, case.before
    if shown is None or plan is None:
        return False
    steps = ((before, shown), (shown, plan))
    return any(old and old.kind is not new.kind and new.change is None for old, new in steps)


def drops_a_moon_without_a_word(case: Case) -> bool:
    shown, plan, before = case.notes.plan, case.advice.plan, case.before
    for old, new in ((before, shown), (shown, plan)):
        if old and new and old.kind is Theme.SHOOT_THE_MOON and new.kind is not old.kind:
            return new.change is None or not re.search("moon|game", case.words((new.change,)))
    return False


def calls_it_safe_when_it_is_not(case: Case) -> bool:
    """With a moon all but certain, or when the card can in fact win points on this trick."""
    truth, advice = case.truth, case.advice
    if advice.passing or not _SAFETY.search(case.words(case.hint)):
        return False
    if case.rival_moon >= _SURE:
        return True
    if not truth.board.tricks and not truth.board.rules.points_on_first_trick:
        # Only a hand of nothing but points can break this, which no player allows for.
        return bool(truth.table & PENALTY_CARDS)
    card = advice.choice[0]
    won = (end.board.taken[truth.seat] - truth.board.taken[truth.seat] for end in truth.ends(card))
    return any(cards & PENALTY_CARDS for cards in won)


def passes_under_a_higher_card_in_silence(case: Case) -> bool:
    """A card is called dangerous while a higher one of its suit stays, and is not mentioned."""
    if not case.advice.passing:
        return False
    kept = case.truth.hand.difference(case.advice.choice)
    for message in case.hint:
        text = case.words((message,))
        for card in case.advice.choice:
            higher = [other for other in kept if other.suit is card.suit and other > card]
            feared = card.label in text and ("could" in text or card == QUEEN)
            if feared and higher and max(higher).label not in text:
                return True
    return False


def blames_without_a_cause(case: Case) -> bool:
    return any(one.lost and _keys(one.reason.speech) & _NO_CAUSE for one in case.advice.options)


def calls_a_card_as_good_and_blames_it(case: Case) -> bool:
    praised = [dict(one.arguments)["other"] for one in case.hint if one.key == "usual-as-good"]
    return any(one.lost and card in one.cards for one in case.advice.options for card in praised)


def teaches_a_habit_that_points_the_other_way(case: Case) -> bool:
    """The habit for a mistake's theme would lead a player to the card that is being blamed."""
    truth, best = case.truth, case.advice.options[0]
    if case.advice.passing or best.numbers is None or case.advice.forced:
        return False
    good = best.cards[0]
    for one in case.advice.options[1:]:
        bad = one.cards[0]
        assert one.numbers is not None
        wins_more = (one.numbers.trick or 0) - (best.numbers.trick or 0)
        backwards = {
            Theme.DUCK: wins_more < 0,
            Theme.SHED_HIGH_CARDS: bad.suit is good.suit and bad > good,
            Theme.MAKE_A_VOID: len(truth.own(bad.suit)) < len(truth.own(good.suit)),
            Theme.SHOOT_THE_MOON: one.numbers.moon > best.numbers.moon,
            Theme.FLUSH_THE_QUEEN: bad.suit is QUEEN.suit,
            None: True,
        }
        if one.lost and backwards.get(one.reason.theme, False):
            return True
    return False


def forgets_the_game(case: Case) -> bool:
    """The seat plays last, and its card decides whether another reaches the target."""
    truth, advice, rules = case.truth, case.advice, case.truth.board.rules
    plain = not rules.jack_of_diamonds and len(truth.scorers) > 1
    if advice.passing or advice.forced or truth.later or not plain:
        return False

    def ends(option: Verdict) -> bool:
        (end,) = truth.ends(option.cards[0])
        totals = scoring.add_scores(end.board.scores, end.board.points)
        return max(totals) > rules.target > max(truth.totals) and len(scoring.leaders(totals)) == 1

    return len(set(map(ends, advice.options))) > 1 and "game" not in case.words(case.hint)


def a_lesson_names_a_card_to_play(case: Case) -> bool:
    """Lessons tell rules. One that pointed to a card in the hand could be at odds with the hint."""
    told = (one.text for one in case.notes.lessons if one.id != "received")
    named = {value for text in told for _, value in text.arguments if isinstance(value, Card)}
    return not named.isdisjoint(case.truth.hand)


def makes_room_for_a_card_that_could_go_now(case: Case) -> bool:
    truth = case.truth
    discards = bool(truth.table) and case.advice.choice[0].suit is not truth.trick.suit
    later = (dict(one.arguments)["danger"] for one in case.hint if one.key in _THROW_LATER)
    return discards and not truth.view.legal.isdisjoint(later)


def strips_a_guard_that_is_not_there(case: Case) -> bool:
    return case.truth.out(QUEEN.suit) == [QUEEN] and "strips" in case.words(case.hint)


def repeats_itself(case: Case) -> bool:
    """Two sentences of one kind. Three suits emptied by one pass are too rare to word."""
    return len(case.hint) - len(_keys(case.hint)) == 1


def expects_a_high_lead_to_lose(case: Case) -> bool:
    truth, card = case.truth, case.advice.choice[0]
    hopeful = _keys(case.hint) & {"lead-low", "lead-middle"}
    return bool(hopeful) and truth.below(card) > 2 * truth.above(card)


def cites_a_moon_that_the_plan_lacks(case: Case) -> bool:
    """A pass may keep a high heart in case of one, and one may be what is wrong with a card."""
    plan = case.advice.plan
    reason = tuple(takewhile(lambda message: message.key != "why-not", case.hint))
    cited = not case.advice.passing and "moon" in case.words(reason)
    return cited and plan is not None and not plan.about_a_moon


def leaves_the_plan_for_good(case: Case) -> bool:
    """The next turn's plan cannot know of a hint's search, so a hint may leave it only for now."""
    shown, plan = case.notes.plan, case.advice.plan
    if shown is None or plan is None or plan.kind is shown.kind:
        return False
    return plan.change is None or not _FOR_NOW.search(case.words((plan.change,)))


def risks_the_queen_in_silence(case: Case) -> bool:
    plan, card = case.advice.plan, case.advice.choice[0]
    wanted = card == QUEEN or case.advice.options[0].reason.theme in _BIGGER_THAN_THE_QUEEN
    seen = QUEEN in case.truth.table or plan is None or case.advice.forced or case.advice.passing
    return case.queen_now >= _REAL_RISK and not (wanted or seen or "Q♠" in case.words(case.hint))


def keeps_a_top_spade_in_silence(case: Case) -> bool:
    """The plan says to be rid of it, it would lose this trick, and the hint does not mention it."""
    plan, truth, best = case.advice.plan, case.truth, case.advice.options[0]
    if plan is None or plan.kind not in (Theme.GUARD_THE_QUEEN, Theme.AVOID_THE_QUEEN):
        return False
    if (
        case.advice.passing
        or not case.advice.samples
        or best.reason.theme in _BIGGER_THAN_THE_QUEEN
    ):
        return False
    ducks = Said(truth, Message(""), ()).ducks
    rid = [card for card in plan.danger if card in truth.view.legal and ducks(card)]
    named = any(card.label in case.words(case.hint) or card in best.cards for card in rid)
    return bool(rid) and not named and best.reason.theme is not None


def keeps_a_card_to_duck_with_that_cannot(case: Case) -> bool:
    said = (one for one in case.hint if "duck" in case.words((one,)).rpartition("keep the")[2])
    kept: list[Any] = [dict(one.arguments).get("lower") for one in said]
    return any(card is not None and not case.truth.above(card) for card in kept)


def fears_winning_while_a_moon_must_be_stopped(case: Case) -> bool:
    """Throwing away the last card that could stop a likely moon, as if it were a danger."""
    plan, truth, card = case.advice.plan, case.truth, case.advice.choice[0]
    if plan is None or plan.kind is not Theme.STOP_THE_MOON or case.rival_moon < _LIKELY:
        return False
    winners = [one for one in truth.hand if truth.below(one) and not truth.above(one)]
    return winners == [card] and "throw-top" in _keys(case.hint) and truth.board.shooter is None


def hopes_to_lose_a_trick_that_it_wins(case: Case) -> bool:
    """A higher card is out, but in the play-outs its holder ducks."""
    numbers = case.advice.options[0].numbers
    wins = numbers is not None and (numbers.trick or 0) >= _NEARLY_SURE
    return wins and bool(_keys(case.hint) & _HOPES) and QUEEN not in case.truth.table


def counts_on_a_stopper_against_a_certain_moon(case: Case) -> bool:
    return case.rival_moon == 1 and bool(_keys(case.hint) & _STOPPERS)


def guards_against_a_moon_that_it_calls_unlikely(case: Case) -> bool:
    plan = case.advice.plan
    detour = plan is not None and plan.change is not None and plan.change.key == "detour-stop"
    return detour and "moon-unlikely" in _keys(case.hint)


def feeds_the_player_whom_the_plan_spares(case: Case) -> bool:
    """The plan says not to push someone over, and the hint throws them a point without a word."""
    truth, plan, card = case.truth, case.advice.plan, case.advice.choice[0]
    if plan is None or "plan-game-behind" not in _keys(plan.body) or case.advice.forced:
        return False
    thrown = bool(truth.table) and card in PENALTY_CARDS and card.suit is not truth.trick.suit
    owned = _keys(case.hint) & {"then-not-over", "any-card", "why-not"}
    told = owned or case.advice.options[0].reason.theme is Theme.PLAY_FOR_THE_GAME
    return thrown and truth.trick.winner is plan.aim.seat and case.advice.samples > 0 and not told


def passes_over_a_top_spade_in_silence(case: Case) -> bool:
    """The plan names it as the danger, and the pass keeps it without saying why."""
    plan = case.advice.plan
    if plan is None or not case.advice.passing or not set(plan.danger) <= CATCHERS | {QUEEN}:
        return False
    guards = (case.truth.hand & GUARDS).difference(case.advice.choice)
    kept = set(plan.danger).difference(case.advice.choice)
    return bool(kept) and len(guards) >= 3 and max(kept).label not in case.words(case.hint)


def names_a_stopper_beside_the_plans(case: Case) -> bool:
    """The plan keeps one card against a moon, and the hint another, as if it were the only one."""
    plan = case.advice.plan
    named = {dict(one.arguments)["kept"] for one in case.hint if one.key in _STOPPERS}
    return plan is not None and bool(plan.keep) and not named.issubset(plan.keep)


def blames_a_sure_stop_for_the_moon(case: Case) -> bool:
    """The card wins a clean trick whatever is held, and the top heart could be led next."""
    truth = case.truth
    top = any(truth.below(card) and not truth.above(card) for card in truth.own(Suit.HEARTS))
    clean = (
        truth.board.hearts_broken and not truth.table & PENALTY_CARDS and len(truth.scorers) == 1
    )
    return any(
        not (one.ducks(one.card) or truth.above(one.card) or one.card in PENALTY_CARDS)
        for one in case.said()
        if top and clean and one.message.key in _HELPS_A_MOON
    )


def defends_a_moon_that_the_plan_lacks(case: Case) -> bool:
    """A card is blamed for ending "your moon", of which the player has heard nothing."""
    plan = case.advice.plan
    blamed = any(one.message.key.startswith("against-shoot-") for one in case.said())
    return blamed and plan is not None and plan.kind is not Theme.SHOOT_THE_MOON


def urges_a_stop_that_the_hint_declines(case: Case) -> bool:
    plan = case.advice.plan
    declined = bool(_keys(case.hint) & {"stop-costs", "game-risk-moon"})
    return declined and plan is not None and "plan-stop-if-cheap" not in _keys(plan.body)


def runs_on(case: Case) -> bool:
    return len(case.words(case.advice.speech).split()) > _LONGEST


PROPERTIES: tuple[Callable[[Case], bool], ...] = (
    no_plan,
    keeps_what_the_hint_plays,
    shoots_while_the_hint_gives_up,
    speaks_of_an_impossible_moon,
    changes_without_a_cause,
    drops_a_moon_without_a_word,
    calls_it_safe_when_it_is_not,
    passes_under_a_higher_card_in_silence,
    blames_without_a_cause,
    calls_a_card_as_good_and_blames_it,
    teaches_a_habit_that_points_the_other_way,
    forgets_the_game,
    a_lesson_names_a_card_to_play,
    makes_room_for_a_card_that_could_go_now,
    strips_a_guard_that_is_not_there,
    repeats_itself,
    expects_a_high_lead_to_lose,
    cites_a_moon_that_the_plan_lacks,
    leaves_the_plan_for_good,
    risks_the_queen_in_silence,
    keeps_a_top_spade_in_silence,
    keeps_a_card_to_duck_with_that_cannot,
    fears_winning_while_a_moon_must_be_stopped,
    hopes_to_lose_a_trick_that_it_wins,
    counts_on_a_stopper_against_a_certain_moon,
    guards_against_a_moon_that_it_calls_unlikely,
    feeds_the_player_whom_the_plan_spares,
    passes_over_a_top_spade_in_silence,
    names_a_stopper_beside_the_plans,
    blames_a_sure_stop_for_the_moon,
    defends_a_moon_that_the_plan_lacks,
    urges_a_stop_that_the_hint_declines,
    runs_on,
)
"""Each is true of a case that has the fault."""
