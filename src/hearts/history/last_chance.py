"""The last moment at which a seat could have stopped another's moon.

A card *stops* a moon if the seat can then make sure, by itself, that somebody other than the
shooter takes a point. The other three may see every card and all help the shooter.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from hearts.formats.record import Decision, Record
from hearts.history.face_up import all_known, views_at
from hearts.rules.board import Board
from hearts.rules.cards import DECK, HEARTS, PENALTY_CARDS, QUEEN_OF_SPADES, Card, Hand
from hearts.rules.legality import legal_cards
from hearts.rules.seats import Seat

_MOST_POSITIONS = 20_000
"""Bounds the work for one hand, whatever a file holds."""


Advised = frozenset[tuple[int, Card]]
"""The coach's cards, each with its trick."""


@dataclass(frozen=True, slots=True)
class Chance:
    place: int
    """The play's place in the record."""
    played: Card
    card: Card
    """One that stops the moon."""
    at_once: bool
    """It does so in that very trick."""


@dataclass(frozen=True, slots=True)
class Hindsight:
    chance: Chance | None
    since: int | None
    """Every play from this trick on was searched. None if the other hands are not known, when
    only a chance that the seat could see is found."""


@lru_cache(maxsize=256)
def look_back(
    record: Record, seat: Seat, shooter: Seat, advised: Advised = frozenset()
) -> Hindsight:
    """Search the seat's plays, latest first. Of equally good cards, one `advised` is given."""
    choices = [
        (made.play, made)
        for made in reversed(record.decisions(seat))
        if made.play is not None and len(made.view.legal) > 1
    ]
    if not all_known(record):
        seen = (
            Chance(place, made.cards[0], card, at_once=True)
            for place, made in choices
            for card in _alternatives(made, advised)
            if not made.view.board.unseen and _spoiled(made.view.board.play(card), shooter)
        )
        return Hindsight(next(seen, None), None)
    defence = _Defence(record, seat, shooter)
    for place, made in choices:
        board, trick = made.view.board, place // 4 + 1
        after = {card: board.play(card) for card in _alternatives(made, advised)}
        try:
            for card in sorted(after, key=lambda card: not _spoiled(after[card], shooter)):
                if defence.holds(after[card]):
                    at_once = _spoiled(after[card], shooter)
                    return Hindsight(Chance(place, made.cards[0], card, at_once), trick)
        except _TooDeepError:
            return Hindsight(None, trick + 1)
    return Hindsight(None, 1)


def _alternatives(made: Decision, advised: Advised) -> list[Card]:
    """The cards not played: the coach's, and then the cheapest first."""
    trick = len(made.view.board.tricks) + 1
    others = made.view.legal.difference(made.cards)
    return sorted(
        others,
        key=lambda card: ((trick, card) not in advised, card == QUEEN_OF_SPADES, card.rank, card),
    )


def _spoiled(board: Board, shooter: Seat) -> bool:
    """Whether the trick just played to has a point in it that the shooter cannot win."""
    trick = board.trick if board.trick and board.trick.cards else board.tricks[-1]
    has_played = (shooter - trick.leader) % 4 < len(trick.cards)
    return has_played and trick.winner is not shooter and not PENALTY_CARDS.isdisjoint(trick.cards)


class _TooDeepError(Exception):
    pass


class _Defence:
    """One seat against the other three, with every card in view."""

    def __init__(self, record: Record, seat: Seat, shooter: Seat) -> None:
        self._seat, self._shooter = seat, shooter
        self._hands = [view.hand for view in views_at(record, next(record.boards()))]
        # The order in which the cards really fell is the likeliest to make the moon again.
        self._order = {card: place for place, card in enumerate(record.plays)}
        self._solved: dict[tuple[Hand, Seat | None], bool] = {}
        self._positions = 0

    def holds(self, board: Board) -> bool:
        """Whether the seat can make sure of stopping the moon, after the card just played."""
        if _spoiled(board, self._shooter):
            return True
        if board.shooter is not None:
            return False
        if board.trick is not None and board.trick.cards:
            return self._search(board)
        key = (board.played, board.turn)
        if key not in self._solved:
            self._solved[key] = self._has_top_heart(board) or self._search(board)
        return self._solved[key]

    def _has_top_heart(self, board: Board) -> bool:
        """The shooter must win a trick with each heart held, and the seat can wait for one."""
        own, theirs = (self._hands[s] & HEARTS - board.played for s in (self._seat, self._shooter))
        return bool(own and theirs) and max(own) > max(theirs)

    def _search(self, board: Board) -> bool:
        self._positions += 1
        if self._positions > _MOST_POSITIONS:
            raise _TooDeepError
        turn = board.turn
        assert turn is not None, "a deal that is over has a moon, or was spoiled"
        legal = sorted(legal_cards(board, self._hands[turn] - board.played))
        cards = sorted(_distinct(legal, board), key=self._order.__getitem__)
        outcomes = (self.holds(board.play(card)) for card in cards)
        return any(outcomes) if turn is self._seat else all(outcomes)


def _distinct(cards: Sequence[Card], board: Board) -> Iterator[Card]:
    """Of sorted cards, one from each run that only cards from earlier tricks divide."""
    gone = board.played.difference(board.all_tricks[-1].cards)
    for below, card in zip((None, *cards), cards, strict=False):
        if (
            below is None
            or below.suit is not card.suit
            or QUEEN_OF_SPADES in (below, card)
            or not gone.issuperset(DECK[below + 1 : card])
        ):
            yield card
