"""Choosing what to say about an option.

The game's score, a moon that is the plan, or a house rule's bonus speaks first, where it decides
the choice. If not, the reason is the one a player would give for that kind of card, with what it
does for the plan. A card that goes against the plan or a habit is set beside the usual one.
"""

from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache

from hearts.coach import endings, plans
from hearts.coach.grades import Grade, judge, shortfall
from hearts.coach.plans import Plan
from hearts.coach.reasons import (
    bonuses,
    discarding,
    drawbacks,
    following,
    game,
    habits,
    leading,
    passing,
    shooting,
)
from hearts.coach.reasons.play import RISKY, Footing, Play, Reason, because
from hearts.coach.situation import JACK, QUEEN, Situation, ordered
from hearts.coach.themes import Theme
from hearts.messages import say
from hearts.rules.cards import Card
from hearts.rules.legality import restriction

__all__ = ["Play", "Reason", "no_choice", "plain_blunder", "plan_of", "teachable", "why", "why_not"]

_TIE = 1.0
"""Points. Within this, and if a review would not blame it, a card is about as good."""
_HABIT_WORTH = 1.8
"""Points. Within this, which is short of a mistake, the usual card is the one to teach."""
_SAME = 0.02
_LATE = 5
"""Cards in hand. Earlier than this, even a tie has a reason worth learning."""


def no_choice(now: Situation) -> Reason | None:
    """Why there is nothing to decide, when there is not."""
    if now.view.must_pass:
        return None
    legal, bar = restriction(now.board, now.hand)
    if len(legal) == 1:
        return because(None, say("forced", bar=bar.value if bar else "last", suit=min(legal).suit))
    if not now.board.points_remain:
        return because(None, say("any-card"))
    if now.one_choice:
        return because(None, say("equal-cards", cards=ordered(legal)))
    if not now.trick.cards and not any(map(now.above, now.hand)):
        return because(None, say("rest-are-yours"))
    if now.runaway is not None and now.led is not None:
        return because(None, say("rest-are-theirs", follower=now.runaway, suit=now.led))
    return None


def teachable(best: Play) -> Play:
    """The search's choice, unless it is unusual and the usual one costs only a little more."""
    if not best.searched or _conforms(best):
        return best
    # Failing a card for the plan that is shown, the usual one for the plan that this one serves.
    for play in (best, replace(best, plan=plan_of(best, ()))):
        if not _conforms(play) and (usual := _usual(play)) and _instead(usual, play):
            return usual
    if shooting.strays(best):
        return best
    near = [one for one in _candidates(best) if _near(one, best, _TIE) and not shooting.strays(one)]
    if safer := [one for one in near if _safer(one, best)]:
        return safer[0]
    if _case(best).footing is not Footing.ODD:
        return best
    explained = (one for one in near if _case(one).footing is Footing.EXCEPTION)
    return next((one for one in explained if _instead(one, best)), best)


def _safer(other: Play, play: Play) -> bool:
    """Whether a card avoids a grave risk of the queen on this trick, and spends nothing kept."""
    playing = not play.now.view.must_pass and other.card not in play.plan.keep
    return playing and play.queen_risk >= 2 * RISKY and other.queen_risk < RISKY / 2


def _instead(other: Play, play: Play) -> bool:
    """Whether a card may be taught in place of the search's: it costs little, and risks no more."""
    passing = play.now.view.must_pass
    if not passing and other.queen_risk >= max(RISKY, play.queen_risk + RISKY / 2):
        return False
    if play.now.lone_rival is not None and other.other_moon - play.other_moon >= shooting.REAL:
        return False
    if shooting.insures(play) and other.ducks:
        return False
    # Between two cards of one suit that both lose, the lower leads only by how imagined players
    # would read it, or to stop a moon.
    alike = other.ducks and play.ducks and other.suit is play.suit and not passing
    if alike and not shooting.strays(play) and other.option.fate is play.option.fate:
        return not judge(other.option)[0].serious and shortfall(other.option) < 2 * _HABIT_WORTH
    # An exception that explains itself, and stakes little, is as good a lesson as the habit.
    explained = _case(play).footing is Footing.EXCEPTION and not shooting.strays(play)
    risky = play.now.points_with(play.card) or play.queen_risk >= RISKY / 4
    harmless = play.now.board.tricks and not risky and play.card not in play.plan.keep
    return _near(other, play, _TIE if explained and harmless else _HABIT_WORTH)


def _candidates(play: Play) -> list[Play]:
    """A pass that is weighed only because it was asked about must not change the advice."""
    return [other for other in play.others if other.option.prior or not play.now.view.must_pass]


def _conforms(play: Play) -> bool:
    return not shooting.strays(play) and _case(play).footing is Footing.SOUND


def _usual(play: Play) -> Play | None:
    """The best of the other options that keeps to the plan and to a sound habit."""
    return next(filter(_conforms, _candidates(play)), None)


def _near(other: Play, play: Play, points: float) -> bool:
    limit = points / 3 if play.analysis.for_the_game else points
    return shortfall(other.option) < limit and other.option.fate is play.option.fate


def _tied(other: Play, play: Play) -> bool:
    return judge(other.option)[0] is Grade.FINE and _near(other, play, _TIE)


def plan_of(play: Play, choice: Collection[Card]) -> Plan:
    """The plan that an option serves. It promises no stop that the option has given up."""
    plan = _plan_served(play, choice)
    if plan.kind is not Theme.STOP_THE_MOON or play.now.board.shooter is not None:
        return plan
    stops = _case(replace(play, plan=plan)).footing is Footing.SOUND
    if shooting.declined(play) and not stops:
        return plans.at_a_price(plan)
    return plans.without_a_stopper(plan) if shooting.unstoppable(play) else plan


def _plan_served(play: Play, choice: Collection[Card]) -> Plan:
    """The one shown, unless only a moon, or none, explains the option."""
    odd = not _conforms(play)
    kind = shooting.moon_served(play, _usual(play) if odd else None, odd=odd)
    shown = play.plan.kind if play.plan.about_a_moon else None
    if kind is shown:
        strays = odd and _case(play).theme is not None and habits.against_the_plan(play)
        return plans.around(play.now, play.plan, choice, strays)
    return plans.detour(play.now, play.plan, kind, choice, play.own_moon)


def why(play: Play) -> Reason:
    """The case for an option, set beside the usual card if it is not that."""
    said = _case(play)
    if said.footing is Footing.SOUND or not play.searched or play.now.view.must_pass:
        return said
    # A risk that the reason owns up to is never cut.
    brief = said if play.queen_risk >= RISKY else said.first
    usual = _usual(play)
    if usual is not None and _tied(usual, play):
        return brief.then(say("usual-as-good", other=usual.card))
    called = habits.called_for(play).difference(play.option.cards)
    usual = next((one for one in play.others if not called.isdisjoint(one.option.cards)), usual)
    if usual is None or said.footing is Footing.EXCEPTION:
        return said
    # A slight change in the chance of a moon would come out of nowhere, and the queen is plainer.
    plain = _safer(play, usual) or not (play.plan.about_a_moon or shooting.differ(usual, play))
    against = game.drawback(usual, play) or (drawbacks.drawback(usual, play) if plain else None)
    against = against or _drawback(usual, play) or _no_rule(usual, play)
    if len(brief.speech) > 1 and brief.speech[-1].key.startswith("risk-"):
        # There is no room for all three, and the other card's drawback is the real reason.
        brief = replace(brief, speech=brief.speech[-1:])
    return brief.then(say("why-not", cards=(usual.card,))).then(against.speech[0])


@lru_cache(maxsize=64)
def _case(play: Play) -> Reason:
    now = play.now
    if now.view.must_pass:
        return passing.reason(play)
    if not play.others:
        return _any_card(play)
    if now.trick.cards and now.led is None:
        return because(Theme.COUNT, say("blind"))
    if said := game.reason(play):
        return said
    if play.plan.kind is not Theme.SHOOT_THE_MOON and _makes_no_difference(play):
        return _any_card(play)
    said = shooting.reason(play) or bonuses.reason(play) or _for_the_hand(play)
    return said if said.footing is Footing.SOUND else game.excuse(play) or said


def _any_card(play: Play) -> Reason:
    return because(None, say("any-card" if play.now.trick.cards else "any-lead"))


def _for_the_hand(play: Play) -> Reason:
    if play.now.led is None:
        said = leading.reason(play)
    else:
        said = discarding.reason(play) if play.now.discarding else following.reason(play)
    return habits.held_to_the_plan(play, said)


def _makes_no_difference(play: Play) -> bool:
    """Whether every card came to the same in the play-outs, and no habit tells them apart."""
    now, options = play.now, play.analysis.options
    if all(map(now.ducks, now.legal)):
        # Even where it can no longer hurt, losing a card that could win is the habit to teach.
        if QUEEN in now.legal or (now.jack_live and JACK in now.legal):
            return False
        if now.stake == endings.points_left(now) and not (
            now.jack_live or now.board.trickless or now.board.sun
        ):
            return True
        if len(set(map(now.below, now.legal))) > 1 or not now.legal.isdisjoint(play.plan.danger):
            return False
        home = not any(map(now.below, now.hand)) and not play.plan.about_a_moon
        if home or not now.discarding:
            return True
    alike = (max(one.loss, abs(one.points - options[0].points)) < _SAME for one in options)
    stuck = now.led is None and not any(one.beatable for one in (play, *play.others))
    return play.searched and (now.discarding or stuck) and len(now.hand) <= _LATE and all(alike)


def why_not(worse: Play, better: Play) -> Reason:
    """What an option gives up, and whether that is little."""
    if not worse.now.view.must_pass and (ending := game.drawback(worse, better)):
        return ending
    fine = worse.searched and judge(worse.option)[0] is Grade.FINE
    said = None if fine and _case(better).theme is None else _drawback(worse, better)
    if fine:
        return said.then(say("close")) if said else because(None, say("as-good"))
    return said or _no_rule(worse, better)


def _no_rule(worse: Play, better: Play) -> Reason:
    return shooting.odds(worse, better) or drawbacks.last_resort(worse, better)


def _drawback(worse: Play, better: Play) -> Reason | None:
    now = worse.now
    if now.view.must_pass:
        return passing.drawback(worse, better)
    if now.trick.cards and now.led is None:
        return because(Theme.COUNT, say("blind"))
    kinds = (game, shooting, bonuses, drawbacks)
    return next(filter(None, (kind.drawback(worse, better) for kind in kinds)), None)


def plain_blunder(worse: Play, better: Play, said: Reason) -> bool:
    """Whether, without search, a card is seen to lose the game or take the queen for nothing."""
    if worse.now.view.must_pass or said.theme is Theme.PLAY_FOR_THE_GAME:
        return said.theme is Theme.PLAY_FOR_THE_GAME
    if worse.plan.about_a_moon:
        return False
    return QUEEN in worse.now.table | {worse.card} and worse.wins and better.ducks
