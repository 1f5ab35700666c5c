"""Choosing what to say about an option.

The game's score, a moon or a house rule's bonus speaks first, where it decides the choice. If not,
the reason is the one a player would give for that kind of card, with what it does for the plan.
"""

from hearts.coach import endings, hazards
from hearts.coach.grades import Grade, judge, shortfall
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
from hearts.coach.reasons.play import Play, Reason, because
from hearts.coach.situation import GUARDS, QUEEN, Situation, ordered
from hearts.coach.themes import Theme
from hearts.messages import Message, say
from hearts.rules.cards import PENALTY_CARDS
from hearts.rules.legality import restriction

__all__ = ["Play", "Reason", "no_choice", "plain_blunder", "teachable", "why", "why_not"]

_CLOSE = 0.15
"""Points. An option that trails by less is called about as good."""
_TIE = 0.5
"""Points. Within this, a card that follows a sound habit is taught before one that does not."""
_SAME = 0.02
_UNLIKELY = 0.2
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
    return None


def teachable(best: Play) -> Play:
    """The search's choice, unless it is unusual and a sound one comes to nearly the same."""
    if not best.searched or best.analysis.for_the_game or not habits.unusual(best, _case(best)):
        return best
    usual = _usual(best)
    tied = usual and usual.option.fate is best.option.fate and shortfall(usual.option) < _TIE
    return usual if usual and tied else best


def _usual(play: Play) -> Play | None:
    """The best of the other options that follows a sound habit."""
    return next((other for other in play.others if not habits.unusual(other, _case(other))), None)


def why(play: Play) -> Reason:
    """The case for an option."""
    said = _case(play)
    usual = _usual(play) if play.searched and habits.puzzling(said) else None
    edge = usual and habits.edge(play, usual)
    return said.first.then(edge) if edge else said


def _case(play: Play) -> Reason:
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
        home = all(map(now.ducks, now.legal)) and not any(map(now.below, now.hand))
        return because(None, say("any-card-home" if home else "any-card"))
    if special := bonuses.reason(play):
        return special
    if now.led is None:
        said = leading.reason(play)
    else:
        said = following.reason(play) if play.suit is now.led else discarding.reason(play)
    return said.then(_for_the_plan(play, said)) if len(said.speech) == 1 else said


def _makes_no_difference(play: Play) -> bool:
    """Whether, late in a deal, every card came to the same thing in the play-outs."""
    now, options = play.now, play.analysis.options
    # Even when it can no longer hurt, losing a high card is the habit to teach.
    good_habit = play.ducks and (play.card == QUEEN or now.is_high(play.card))
    if not play.searched or len(now.hand) > _LATE or good_habit:
        return False
    return all(max(one.loss, abs(one.points - options[0].points)) < _SAME for one in options)


def _for_the_plan(play: Play, said: Reason) -> Message | None:
    """What comes next in the plan, or what the card leaves in place for it."""
    now, plan = play.now, play.plan
    left, rival = len(play.own) - 1, plan.aim.seat
    if plan.kind is Theme.STOP_THE_MOON and rival is not None:
        unlikely = play.searched and play.other_moon < _UNLIKELY
        return say("moon-unlikely", rival=rival) if unlikely else None
    if said.speech[0].key in ("over-lowest", "lead-lowest") and play.card > min(play.option.cards):
        return say("equal-run", cards=ordered(play.option.cards))
    winner = now.trick.winner if play.ducks and play.card in PENALTY_CARDS else None
    if winner is not None and winner is rival and endings.leader(now) is now.seat:
        return say("then-finish", winner=winner)
    discards = now.led not in (None, play.suit)
    if (
        plan.aim.suit is play.suit
        and not discards
        and said.theme is not Theme.MAKE_A_VOID
        and left <= 1
    ):
        danger = next((card for card in plan.danger if card.suit is not play.suit), None)
        return (
            None if danger is None else say("then-void", left=left, suit=play.suit, danger=danger)
        )
    if play.win_chance >= 0.6 and len(now.hand) > 2 and said.theme is not Theme.DUCK:
        if plan.kind is Theme.FLUSH_THE_QUEEN and now.queen_out and set(now.guards) - {play.card}:
            return None if said.theme is Theme.MAKE_A_VOID else say("then-flush")
        exits = [card for card in hazards.exits(now) if card.suit is not play.suit]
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
        special = shooting.drawback(worse, better) or bonuses.drawback(worse, better)
        said = special or drawbacks.drawback(worse, better)
    return said.then(say("close") if fine else None)


def plain_blunder(worse: Play, better: Play, said: Reason) -> bool:
    """Whether, without search, a card is seen to lose the game or take the queen for nothing."""
    if worse.now.view.must_pass or said.theme is Theme.PLAY_FOR_THE_GAME:
        return said.theme is Theme.PLAY_FOR_THE_GAME
    if worse.plan.about_a_moon:
        return False
    return QUEEN in worse.now.table | {worse.card} and worse.wins and better.ducks
