"""A game: deals until someone reaches the target."""

from collections.abc import Sequence
from dataclasses import dataclass

from hearts.messages import say
from hearts.rules import scoring
from hearts.rules.board import Board
from hearts.rules.cards import Card
from hearts.rules.deal import Deal
from hearts.rules.errors import IllegalError
from hearts.rules.house import STANDARD, HouseRules
from hearts.rules.seats import NO_SCORES, Scores, Seat


@dataclass(frozen=True, slots=True)
class Game:
    """The score sheet. The deal in progress is kept beside it, and recorded when finished."""

    rules: HouseRules = STANDARD
    sheet: tuple[Scores, ...] = ()

    @property
    def totals(self) -> Scores:
        totals = NO_SCORES
        for scores in self.sheet:
            totals = scoring.totals_after(totals, scores, self.rules)
        return totals

    @property
    def winners(self) -> tuple[Seat, ...]:
        """Empty until the game is over."""
        return scoring.winners(self.totals, self.rules)

    def next_deal(self, deck: Sequence[Card]) -> Deal:
        if self.winners:
            raise IllegalError("game-over", say("refusal-game-over"))
        board = Board(self.rules.direction(len(self.sheet)), self.rules, self.totals)
        return Deal.start(board, deck)

    def record(self, deal: Deal) -> "Game":
        return Game(self.rules, (*self.sheet, deal.board.result))
