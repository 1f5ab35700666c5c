"""A position with a known answer, and what the coach says of each attempt at it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from hearts import engine
from hearts.coach.advice import Advice, advice_from
from hearts.coach.grades import OWN_POINTS
from hearts.coach.themes import Theme
from hearts.engine import Analysis, Option
from hearts.formats.position import read_position
from hearts.messages import say
from hearts.rules.cards import Card, Hand, from_codes
from hearts.rules.errors import IllegalError
from hearts.rules.legality import check_pass, check_play
from hearts.rules.view import SeatView

_SEED = 0


@dataclass(frozen=True, slots=True)
class Puzzle:
    id: str
    theme: Theme
    position: Mapping[str, Any]
    """As `hearts advise` reads it."""
    right: Hand
    """Any one of these cards solves it."""
    margin: float
    """The points by which they beat every other under deep search."""
    given: Hand
    """In a pass, the two cards already picked. No whole pass is clearly the best of all 286."""
    difficulty: int | None
    """None for a chapter's position, which is not rated."""

    @staticmethod
    def read(stored: Mapping[str, Any]) -> "Puzzle":
        return Puzzle(
            stored["id"],
            Theme(stored["theme"]),
            stored["position"],
            frozenset(from_codes(stored["right"].split())),
            stored["margin"],
            frozenset(from_codes(stored.get("given", "").split())),
            stored.get("difficulty"),
        )

    @property
    def view(self) -> SeatView:
        return read_position(self.position)

    def card_in(self, cards: tuple[Card, ...]) -> Card:
        """The card that an answer chooses. Raises `IllegalError` if it is no answer."""
        view = self.view
        if view.must_pass:
            check_pass(view.dealt, cards)
            if not self.given.issubset(cards):
                raise IllegalError("bad-pass", say("refusal-two-cards-already-picked"))
            return min(set(cards) - self.given)
        if len(cards) != 1:
            raise IllegalError("play-size", say("refusal-play-exactly-one-card"))
        check_play(view.board, view.hand, cards[0])
        return cards[0]

    def advice(self, card: Card) -> Advice:
        """The case for the answer, and against `card` if that is wrong. This searches.

        The search only supplies the reasons. It is shallower than the one that found the answer,
        so it may neither change the answer nor shrink its margin.
        """
        view, given = self.view, self.given
        compared = self.right | {card}
        passes = [sorted(given | {one}) for one in compared] if given else []
        analysis = engine.analyse(view, _SEED, include=passes)
        options = options_of(analysis, given)
        answer = card if card in self.right else min(self.right, key=lambda c: options[c].loss)
        best = options[answer]
        least = self.margin / OWN_POINTS
        others = [
            replace(option, loss=max(least, option.loss - best.loss), loss_error=0.0)
            if self.right.isdisjoint(option.cards)
            else replace(option, loss=0.0)
            for option in dict.fromkeys(options.values())
            if option is not best
        ]
        ranked = (replace(best, loss=0.0), *sorted(others, key=lambda option: option.loss))
        settled = replace(analysis, options=ranked)
        return advice_from(view, settled, given | {card}, chosen=given | {answer})


def options_of(analysis: Analysis, given: Hand) -> dict[Card, Option]:
    """The option for each card that may be played, or added to the `given` cards of a pass."""
    return {
        card: option
        for option in analysis.options
        if given.issubset(option.cards)
        for card in option.cards
        if card not in given
    }
