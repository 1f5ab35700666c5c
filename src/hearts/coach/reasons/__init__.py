"""Choosing what to say about an option.

The game's score, a moon or a house rule's bonus speaks first, where it decides the choice. If not,
the reason is the one a player would give for that kind of card, with what it does for the plan.
"""

from hearts.coach import hazards
from hearts.coach.grades import Grade, judge, shortfall
from hearts.coach.reasons import (
    bonuses,
    discarding,
    drawbacks,
    following,
    game,
    leading,
    passing,
    shooting,
)
from hearts.coach.reasons.play import Play, Reason, because
from hearts.coach.situation import GUARDS, QUEEN, Situation, ordered
from hearts.coach.themes import Theme
from hearts.messages import Message, say
from hearts.rules.cards import HEARTS
from hearts.rules.legality import restriction
from hearts.rules.scoring import scoring_cards

__all__ = ["Play", "Reason", "no_choice", "plain_blunder", "why", "why_not"]

_CLOSE = 0.15
"""Points. An option that trails by less is called about as good."""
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
    low, high = min(legal), max(legal)
    special = (scoring_cards(now.rules) - HEARTS) & legal
    between = any(low < card < high for card in now.hidden | now.table)
    if low.suit is high.suit and not special and not between:
        return because(None, say("equal-cards", cards=ordered(legal)))
    if not now.trick.cards and not any(map(now.above, now.hand)):
        return because(None, say("rest-are-yours"))
    return None


def why(play: Play) -> Reason:
    """The case for an option."""
    now = play.now
    if now.view.must_pass:
        return passing.reason(play)
    if not play.others:
        return because(None, say("any-card"))
    if now.trick.cards and now.led is None:
        return because(Theme.COUNT, say("blind"))
    if special := game.reason(play) or shooting.reason(play):
        return special
    if _makes_no_difference(play):
        return because(None, say("any-card"))
    if special := bonuses.reason(play):
        return special
    kind = leading if now.led is None else following if play.suit is now.led else discarding
    said = kind.reason(play)
    return said.then(_for_the_plan(play, said)) if len(said.speech) == 1 else said


def _makes_no_difference(play: Play) -> bool:
    """Whether, late in a deal, every card came to the same thing in the play-outs."""
    now, options = play.now, play.analysis.options
    # Even when she can no longer hurt, dropping the queen is the habit to teach.
    if not play.searched or len(now.hand) > _LATE or (play.card == QUEEN and play.ducks):
        return False
    return all(max(one.loss, abs(one.points - options[0].points)) < _SAME for one in options)


def _for_the_plan(play: Play, said: Reason) -> Message | None:
    """What comes next in the plan, or what the card leaves in place for it."""
    now, plan = play.now, play.plan
    left = len(play.own) - 1
    if plan.aim.suit is play.suit and said.theme is not Theme.MAKE_A_VOID and left <= 1:
        danger = next((card for card in plan.danger if card.suit is not play.suit), None)
        return (
            None if danger is None else say("then-void", left=left, suit=play.suit, danger=danger)
        )
    if play.win_chance >= 0.6 and len(now.hand) > 2 and said.theme is not Theme.DUCK:
        if plan.kind is Theme.FLUSH_THE_QUEEN and now.queen_out and set(now.guards) - {play.card}:
            return say("then-flush")
        exits = [card for card in hazards.exits(now) if card.suit is not play.suit]
        exits += [card for card in play.lower if card in hazards.exits(now) and now.above(card) > 3]
        return say("then-exit", exit=exits[0]) if exits else None
    guarding = plan.kind in (Theme.GUARD_THE_QUEEN, Theme.AVOID_THE_QUEEN)
    few = 0 < len(now.guards) < hazards.WELL_GUARDED and bool(now.out[QUEEN.suit])
    if guarding and few and not now.trick.cards and play.card not in GUARDS:
        return say("keeps-guards", danger=plan.danger[-1])
    return None


def why_not(worse: Play, better: Play) -> Reason:
    """What an option gives up; or that it gives up little, when it is inside the noise."""
    now, option = worse.now, worse.option
    if not now.view.must_pass and (ending := game.drawback(worse, better)):
        return ending
    fine = worse.searched and judge(option)[0] is Grade.FINE
    if fine and shortfall(option) < _CLOSE:
        return because(None, say("as-good"))
    if now.view.must_pass:
        said = passing.drawback(worse, better)
    elif now.trick.cards and now.led is None:
        said = because(Theme.COUNT, say("blind"))
    else:
        said = shooting.drawback(worse, better) or bonuses.drawback(worse, better)
        said = said or drawbacks.drawback(worse, better)
    return said.then(say("close") if fine else None)


def plain_blunder(worse: Play, better: Play, said: Reason) -> bool:
    """Whether, without search, a card is seen to lose the game or take the queen for nothing."""
    if worse.now.view.must_pass or said.theme is Theme.PLAY_FOR_THE_GAME:
        return said.theme is Theme.PLAY_FOR_THE_GAME
    if worse.plan.about_a_moon:
        return False
    return QUEEN in worse.now.table | {worse.card} and worse.wins and better.ducks
