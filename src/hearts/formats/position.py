"""A position: all that one seat knows at its turn, as JSON."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from hearts.formats import fields, refusals
from hearts.formats.fields import Json
from hearts.messages import say
from hearts.rules.board import Board
from hearts.rules.cards import TWO_OF_CLUBS, Card, codes
from hearts.rules.errors import IllegalError, MalformedError
from hearts.rules.legality import Bar
from hearts.rules.seats import Direction, Seat
from hearts.rules.view import SeatView

_FIELDS = ("seat", "pass", "dealt", "passed", "received", "leader", "plays", "scores", "rules")


def read_position(value: object) -> SeatView:
    """The view of a seat that has a pass or a play to make.

    Raises `HeartsError` unless some legal deal leads to exactly this position.
    """
    given = fields.read_object(
        value, say("what-position"), _FIELDS, ("seat", "pass", "dealt"), annotated=True
    )
    board = Board(
        fields.read_direction(given["pass"]),
        fields.read_rules(given.get("rules")),
        fields.read_scores(given.get("scores")),
    )
    view = SeatView(
        fields.read_seat(given["seat"], "seat"),
        board,
        fields.read_hand(given["dealt"], "dealt"),
        fields.read_pass(given.get("passed", ()), "passed"),
        fields.read_pass(given.get("received", ()), "received"),
    )
    leader = fields.read_seat(given["leader"], "leader") if "leader" in given else None
    plays = fields.read_cards(given.get("plays", ()), "plays")

    refusals.check_setting(board)
    refusals.check_passed(board.direction, view.dealt, view.passed, "passed")
    refusals.check_received(board.direction, view.dealt, view.received, "received")
    if view.must_pass:
        if view.received or plays:
            later = "received" if view.received else "plays"
            raise IllegalError("missing-pass", say("file-passed-must-3-cards", later=later))
        return view
    if board.direction is not Direction.NONE and not view.received:
        raise IllegalError(
            "missing-pass",
            say("file-received-must-3-cards"),
        )
    if len(plays) > 52:
        raise IllegalError("card-count", say("file-plays-cards-but-hand", count=str(len(plays))))
    return _played(replace(view, board=board.open(_leader(view, leader, bool(plays)))), plays)


def completed(typed: Json) -> Json:
    """A typed position with what goes without saying filled in."""
    under_way = "plays" in typed and "passed" not in typed and "received" not in typed
    position = {"seat": "S", "pass": "none" if under_way else "left"} | typed
    plays = fields.read_cards(position.get("plays", ()), "plays")
    if "leader" not in position and 0 < len(plays) < 52:
        own = fields.read_seat(position["seat"], "seat")
        position["leader"] = leader_before(own, plays).name
    return position


def leader_before(turn: Seat, plays: Sequence[Card]) -> Seat:
    """Who must have led the first of these plays, for it to be this seat's turn after them."""
    board = Board(Direction.NONE).open(Seat.N)
    for card in plays:
        board = board.play(card)
    return turn.after(-(board.turn or Seat.N))


def write_position(view: SeatView) -> Json:
    """The inverse of `read_position`, for a view in which every card played was seen."""
    board = view.board
    position: Json = {
        "seat": view.seat.name,
        "pass": board.direction.value,
        "dealt": codes(view.dealt),
    }
    if board.opened:
        position["passed"] = codes(view.passed)
        position["received"] = codes(view.received)
        position["leader"] = board.all_tricks[0].leader.name
        position["plays"] = [card.code for _, card in board.plays]
    if any(board.scores):
        position["scores"] = fields.write_by_seat(board.scores)
    if rules := fields.write_rules(board.rules):
        position["rules"] = rules
    return position


def write_answer(view: SeatView, choice: Iterable[Card]) -> Json:
    return {"legal": codes(view.legal), "choice": codes(choice)}


def _leader(view: SeatView, named: Seat | None, under_way: bool) -> Seat:
    """Who led the 2♣. It may go unnamed where the seat's own cards show it."""
    holder = None
    if TWO_OF_CLUBS in view.hand:
        holder = view.seat
    elif TWO_OF_CLUBS in view.passed:
        holder = view.recipient
    leader = holder if named is None else named
    if leader is None and under_way:
        raise MalformedError("missing-field", say("file-position-needs-field-leader"))
    if leader is None:
        raise IllegalError(
            "not-your-turn",
            say("file-not-s-turn-whoever", seat=view.seat.name),
        )
    if holder is not None and leader is not holder:
        raise IllegalError(
            "wrong-leader", say("file-leader-but-holds-2c", leader=leader.name, holder=holder.name)
        )
    if holder is None and leader is view.seat:
        raise IllegalError("wrong-leader", say("file-leader-who-does-not", leader=leader.name))
    return leader


def _played(view: SeatView, plays: Sequence[Card]) -> SeatView:
    if plays and plays[0] != TWO_OF_CLUBS:
        raise refusals.refused_play(view, plays[0], Bar.OPENING_LEAD)
    for card in plays:
        refusals.check_play(view, card)
        view = SeatView(view.seat, view.board.play(card), view.dealt, view.passed, view.received)
    turn = view.board.turn
    if turn is None:
        raise IllegalError("hand-over", say("file-plays-all-52-cards"))
    if turn is not view.seat:
        raise IllegalError(
            "not-your-turn", say("file-after-plays-s-turn", turn=turn.name, seat=view.seat.name)
        )
    refusals.check_some_deal_fits(view)
    return view
