"""A record: one finished deal.

A full record has all four hands. A partial one, from a physical table, has only one seat's.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from hearts.formats.fields import Json, write_by_seat, write_rules
from hearts.rules.board import Board
from hearts.rules.cards import NO_CARDS, Card, Hand, codes
from hearts.rules.deal import Deal
from hearts.rules.scoring import totals_after
from hearts.rules.seats import NO_SCORES, SEATS, Scores, Seat, with_seat
from hearts.rules.view import SeatView

COMPASS_NAMES = tuple(seat.compass for seat in SEATS)


@dataclass(frozen=True, slots=True)
class Decision:
    """What a seat knew, and what it chose."""

    view: SeatView
    cards: tuple[Card, ...]
    play: int | None
    """Its place in `Record.plays`, from 0; `None` for the pass."""


@dataclass(frozen=True, slots=True)
class Record:
    board: Board
    """As the deal ended."""
    dealt: tuple[Hand, ...]
    """By seat; empty where unknown. Where the pass is unknown, the hand that play began with."""
    passed: tuple[Hand, ...]
    """By seat; empty where unknown."""
    result: Scores
    names: tuple[str, ...] = COMPASS_NAMES
    seat: Seat | None = None
    """The seat to grade."""
    misplays: frozenset[int] = frozenset()
    """The places in `plays`, from 0, of cards that broke a rule and were let stand."""
    penalty: Scores = NO_SCORES
    """Points that a physical table gave after this deal, as for a revoke."""

    @classmethod
    def of_deal(
        cls, deal: Deal, names: Sequence[str] = COMPASS_NAMES, seat: Seat | None = None
    ) -> "Record":
        return cls(deal.board, deal.dealt, deal.passed, deal.board.result, tuple(names), seat)

    @classmethod
    def of_view(
        cls,
        view: SeatView,
        result: Scores,
        names: Sequence[str] = COMPASS_NAMES,
        misplays: frozenset[int] = frozenset(),
    ) -> "Record":
        """A partial record from a seat's last view, which may stop short of the last card."""
        unknown = (NO_CARDS,) * 4
        passed = with_seat(with_seat(unknown, view.giver, view.received), view.seat, view.passed)
        dealt = with_seat(unknown, view.seat, view.dealt)
        return cls(view.board, dealt, passed, result, tuple(names), view.seat, misplays)

    @property
    def partial(self) -> bool:
        return not all(self.dealt)

    @property
    def scores(self) -> dict[str, int]:
        """This deal's score for each seat's letter."""
        return write_by_seat(self.result)

    @property
    def totals(self) -> Scores:
        """The game's totals after this deal and its penalty."""
        totals = totals_after(self.board.scores, self.result, self.board.rules)
        return totals_after(totals, self.penalty, self.board.rules)

    @property
    def plays(self) -> list[Card | None]:
        """Every card in order; `None` went by unseen."""
        return [card for trick in self.board.all_tricks for card in trick.cards]

    def boards(self) -> Iterator[Board]:
        """The board before each play, and after the last."""
        if not self.board.opened:
            return
        tricks = self.board.all_tricks
        board = self._fresh_board().open(tricks[0].leader)
        yield board
        for place, card in enumerate(self.plays):
            taker = tricks[place // 4].taker if place % 4 == 3 else None
            board = board.play(card, misplay=place in self.misplays, taker=taker)
            yield board

    def view(self, seat: Seat, board: Board) -> SeatView:
        """What a seat with a known hand knew at one of `boards`."""
        received = self.passed[board.direction.giver(seat)]
        return SeatView(seat, board, self.dealt[seat], self.passed[seat], received)

    def decisions(self, seat: Seat) -> list[Decision]:
        """A seat's pass and plays, forced ones included, as far as they are known and legal."""
        if not self.dealt[seat]:
            return []
        made = []
        if self.passed[seat]:
            view = SeatView(seat, self._fresh_board(), self.dealt[seat])
            made.append(Decision(view, tuple(sorted(self.passed[seat])), None))
        for place, (card, board) in enumerate(zip(self.plays, self.boards(), strict=False)):
            if board.turn is seat and card is not None:
                view = self.view(seat, board)
                if card in view.legal:
                    made.append(Decision(view, (card,), place))
        return made

    def _fresh_board(self) -> Board:
        return Board(self.board.direction, self.board.rules, self.board.scores)


def write_record(record: Record) -> Json:
    """The record as JSON, without the optional fields that say nothing."""
    board = record.board
    written: Json = {
        "pass": board.direction.value,
        "dealt": _known(record.dealt),
        "passed": _known(record.passed),
        "plays": [None if card is None else card.code for card in record.plays],
    }
    takers = {
        str(number): trick.taker.name
        for number, trick in enumerate(board.tricks, 1)
        if trick.taker is not None
    }
    optional = {
        "leader": record.partial and board.opened and board.all_tricks[0].leader.name,
        "takers": takers,
        "misplays": [place + 1 for place in sorted(record.misplays)],
        "moon": board.moon_choice,
        "result": record.partial and record.scores,
        "penalty": any(record.penalty) and write_by_seat(record.penalty),
        "rules": write_rules(board.rules),
        "scores": any(board.scores) and write_by_seat(board.scores),
        "names": record.names != COMPASS_NAMES and write_by_seat(record.names),
        "seat": record.seat is not None and record.seat.name,
    }
    return written | {name: value for name, value in optional.items() if value}


def _known(hands: Sequence[Hand]) -> dict[str, list[str]]:
    return {seat.name: codes(hands[seat]) for seat in SEATS if hands[seat]}
