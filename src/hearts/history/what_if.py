"""Playing another choice out on the real deal."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from hearts import engine
from hearts.engine.levels import Level
from hearts.formats.record import Decision, Record
from hearts.history.face_up import all_known, views_at
from hearts.messages import Speech, say
from hearts.rules.board import Board
from hearts.rules.cards import TWO_OF_CLUBS, Card
from hearts.rules.errors import IllegalError
from hearts.rules.legality import check_pass, check_play
from hearts.rules.seats import SEATS, Seat, with_seat
from hearts.rules.view import SeatView

_EFFORT = 0.15
"""Of a full search, so that a whole deal costs about as much as a few hints."""


def play_out(
    record: Record, made: Decision, cards: Sequence[Card], levels: Mapping[Seat, Level], seed: int
) -> Record:
    """The deal as it goes if the seat chooses `cards` instead, with all four hands.

    The engine plays every seat from there, from that seat's view alone: a computer at its own
    level, and a person as the coach would. Raises `IllegalError`.
    """
    if not all_known(record):
        raise IllegalError("partial", say("refusal-other-hands-not-known"))
    board, seat = made.view.board, made.view.seat
    if made.play is None:
        check_pass(made.view.dealt, cards)
        views = _exchanged(views_at(record, next(record.boards())), seat, frozenset(cards))
        board = board.open(next(view.seat for view in views if TWO_OF_CLUBS in view.hand))
    elif len(cards) == 1:
        check_play(board, made.view.hand, cards[0])
        views, board = views_at(record, board), board.play(cards[0])
    else:
        raise IllegalError("play-size", say("refusal-play-exactly-one-card"))
    while (turn := board.turn) is not None:
        view = replace(views[turn], board=board)
        (card,) = engine.choose(view, levels.get(turn, Level.EXPERT), seed, _EFFORT)
        board = board.play(card)
    board = _scored_alike(board, record.board)
    passed = with_seat(record.passed, seat, views[seat].passed)
    return replace(record, board=board, passed=passed, result=board.result)


def outcome(record: Record, other: Record, seat: Seat, cards: Sequence[Card]) -> Speech:
    """How the other line ends for the seat, beside what happened."""
    was, now = record.result[seat], other.result[seat]
    shooter, stopped = other.board.shooter, record.board.shooter
    chosen = tuple(sorted(cards))
    said = [
        say("what-if-same", cards=chosen, score=now)
        if now == was
        else say("what-if-score", cards=chosen, score=now, was=was)
    ]
    if shooter is not None:
        said.append(
            say("what-if-moon-again" if shooter is stopped else "what-if-moon", seat=shooter)
        )
    elif stopped is not None:
        said.append(say("what-if-no-moon", seat=stopped))
    gains = _standing(other, seat) > _standing(record, seat)
    if gains and now >= was:
        said.append(say("what-if-others-lose"))
    elif not gains:
        said.append(say("what-if-others-gain" if now < was else "what-if-no-better"))
    return tuple(said)


def _standing(record: Record, seat: Seat) -> int:
    """How far the seat gains on the other three together."""
    return sum(record.result[other] - record.result[seat] for other in SEATS)


def _exchanged(
    views: tuple[SeatView, ...], seat: Seat, cards: frozenset[Card]
) -> tuple[SeatView, ...]:
    """The views after another pass by one seat. The rest were chosen unseen, so they stand."""
    own = views[seat]
    given = views[own.recipient]
    if given.received:
        given = replace(given, received=cards)
    else:
        given = replace(given, dealt=(given.dealt - own.passed) | cards)
    return with_seat(with_seat(views, seat, replace(own, passed=cards)), given.seat, given)


def _scored_alike(board: Board, real: Board) -> Board:
    """The same shooter makes the same choice of how to score it."""
    if real.moon_choice and board.shooter is real.shooter:
        return board.choose_moon(real.moon_choice)
    return board
