"""Choosing what to say about an option."""

from hearts.coach.reason import Reason, Topic, because
from hearts.coach.situation import Situation
from hearts.engine import Analysis, Option
from hearts.rules.cards import Card


def no_choice(now: Situation, analysis: Analysis) -> Reason | None:
    return (
        because(Topic.FORCED, "It is your only legal card.") if len(now.view.legal) == 1 else None
    )


def why(now: Situation, analysis: Analysis, option: Option, card: Card | None = None) -> Reason:
    return because(Topic.GENERIC, "It should cost you least over the rest of the hand.")


def why_not(now: Situation, analysis: Analysis, option: Option) -> Reason:
    return because(Topic.GENERIC, "It tends to cost more over the rest of the hand.")


def as_good(now: Situation, analysis: Analysis) -> Reason | None:
    return None


def plain_blunder(now: Situation, best: Option, option: Option) -> bool:
    return False
