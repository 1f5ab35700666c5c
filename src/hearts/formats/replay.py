"""Reading a record, by replaying it under the rules."""

import unicodedata
from dataclasses import replace
from itertools import combinations

from hearts.formats import fields, refusals
from hearts.formats.fields import Json
from hearts.formats.record import Record
from hearts.messages import say
from hearts.rules.board import Board
from hearts.rules.cards import NO_CARDS, Card, Hand
from hearts.rules.deal import Deal
from hearts.rules.errors import IllegalError, MalformedError
from hearts.rules.house import MOON_WAYS
from hearts.rules.seats import NO_SCORES, SEATS, Direction, Scores, Seat
from hearts.rules.view import SeatView

MAX_NAME_LENGTH = 200

_FIELDS = (
    *("pass", "dealt", "passed", "plays", "rules", "scores", "names", "seat"),
    *("leader", "takers", "misplays", "result", "moon", "penalty"),
)
_TRICK_NUMBERS = tuple(map(str, range(1, 14)))


def read_record(value: object, earlier: Scores = NO_SCORES) -> Record:
    """Replay a record, or raise `HeartsError`. `earlier` stands in for missing `scores`."""
    given = fields.read_object(
        value, say("what-record"), _FIELDS, ("pass", "dealt", "plays"), annotated=True
    )
    board = Board(
        fields.read_direction(given["pass"]),
        fields.read_rules(given.get("rules")),
        fields.read_scores(given["scores"]) if "scores" in given else earlier,
    )
    if "seat" in given and isinstance(given["dealt"], list | str):
        raise MalformedError(
            "bad-value",
            say("file-looks-like-position-not"),
        )
    dealt = fields.read_by_seat(given["dealt"], "dealt", fields.read_hand)
    passes = fields.read_by_seat(given.get("passed") or {}, "passed", fields.read_pass)
    passed = {seat: cards for seat, cards in passes.items() if cards}
    seat = fields.read_seat(given["seat"], "seat") if "seat" in given else None
    leader = fields.read_seat(given["leader"], "leader") if "leader" in given else None
    result = fields.read_scores(given["result"], "result") if given.get("result") else None

    if len(dealt) == 1:
        record = _partial(given, _own_view(board, dealt, passed), leader, result)
        if seat is not None and seat not in dealt:
            raise IllegalError("bad-seat", say("file-seat-whose-hand-not", seat=seat.name))
    else:
        deal = _passed_deal(board, fields.every_seat(dealt, "dealt"), passed)
        record = Record.of_deal(_played_deal(given, deal, leader), seat=seat)
    record = _with_moon(record, given.get("moon"), result)
    if result is not None and not record.partial and result != record.result:
        raise IllegalError(
            "bad-score", say("file-result-differs-from-play", scores=str(record.scores))
        )
    if record.partial:
        record = replace(record, penalty=fields.read_scores(given.get("penalty"), "penalty"))
    names = fields.read_by_seat(given.get("names", {}), "names", _read_name)
    return replace(record, names=tuple(names.get(each) or each.compass for each in SEATS))


def _with_moon(record: Record, said: object, result: Scores | None) -> Record:
    """The record with its shooter's choice, which `moon` gives, or else `result` shows."""
    board = record.board
    ways = MOON_WAYS if said is None else [fields.read_word(said, "moon", MOON_WAYS)]
    if said is not None and board.rules.moon not in ("choose", *ways):
        raise IllegalError(
            "bad-value",
            say("file-moon-but-rules-moon", way=ways[0], moon=board.rules.moon),
        )
    if board.chooser is None or (said is None and result in (None, board.result)):
        return record
    chosen = [board.choose_moon(way) for way in ways]
    board = next((one for one in chosen if one.result == result), chosen[0] if said else board)
    return replace(record, board=board, result=(record.partial and result) or board.result)


def _passed_deal(board: Board, dealt: tuple[Hand, ...], passed: dict[Seat, Hand]) -> Deal:
    refusals.check_setting(board)
    for one, other in combinations(SEATS, 2):
        if both := dealt[one] & dealt[other]:
            raise IllegalError(
                "repeated-card",
                say(
                    "file-dealt-gives-both",
                    cards=fields.listed(both),
                    one=one.name,
                    other=other.name,
                ),
            )
    for seat, cards in passed.items():
        refusals.check_passed(board.direction, dealt[seat], cards, f"passed.{seat.name}")
    deal = Deal.start(board, [card for hand in dealt for card in hand])
    if board.direction is not Direction.NONE:
        for seat, cards in zip(SEATS, fields.every_seat(passed, "passed"), strict=True):
            deal = deal.pass_cards(seat, cards)
    return deal


def _played_deal(given: Json, deal: Deal, leader: Seat | None) -> Deal:
    for field in ("takers", "misplays"):
        if given.get(field):
            raise MalformedError("bad-value", say("file-belongs-only-record-one", field=field))
    if leader is not None and leader is not deal.board.turn:
        raise IllegalError("wrong-leader", say("file-leader-who-does-not", leader=leader.name))
    plays = fields.read_cards(given["plays"], "plays")
    if len(plays) != 52:
        raise _unfinished(len(plays))
    for card in plays:
        (seat,) = deal.waiting_for
        refusals.check_play(deal.view(seat), card)
        deal = replace(deal, board=deal.board.play(card))
    return deal


def _own_view(board: Board, dealt: dict[Seat, Hand], passed: dict[Seat, Hand]) -> SeatView:
    ((seat, hand),) = dealt.items()
    giver = board.direction.giver(seat)
    view = SeatView(seat, board, hand, passed.get(seat, NO_CARDS), passed.get(giver, NO_CARDS))
    refusals.check_passed(board.direction, hand, view.passed, f"passed.{seat.name}")
    refusals.check_received(board.direction, hand, view.received, f"passed.{giver.name}")
    if set(passed) - {seat, giver}:
        raise IllegalError("bad-value", say("file-passed-can-hold-only", seat=seat.name))
    return view


def _partial(given: Json, view: SeatView, leader: Seat | None, result: Scores | None) -> Record:
    plays = _read_seen(given["plays"])
    misplays = _read_misplays(given.get("misplays", ()), len(plays))
    takers = fields.read_object(given.get("takers", {}), '"takers"', _TRICK_NUMBERS)
    taken_by = {4 * int(n) - 1: fields.read_seat(by, f"takers.{n}") for n, by in takers.items()}
    if len(plays) > 52 or (len(plays) < 52 and result is None):
        raise _unfinished(len(plays))
    if (plays or view.received) and bool(view.passed) != bool(view.received):
        raise IllegalError(
            "missing-pass",
            say("file-passed-needs-both-else", seat=view.seat.name, giver=view.giver.name),
        )
    if leader is not None:
        view = replace(view, board=view.board.open(leader))
    elif plays:
        raise MalformedError("missing-field", say("file-record-one-hand-dealt"))
    for place, card in enumerate(plays):
        if card is not None:
            refusals.check_play(view, card, misplay=place in misplays)
        elif view.must_play:
            raise IllegalError(
                "bad-value",
                say("file-plays-trick-s-own", trick=place // 4 + 1, seat=view.seat.name),
            )
        board = view.board.play(card, misplay=place in misplays, taker=taken_by.get(place))
        view = replace(view, board=board)
    if result is None and view.board.points_remain:
        raise MalformedError("missing-field", say("file-cards-score-went-by"))
    return Record.of_view(view, result or view.board.result, misplays=misplays)


def _read_seen(value: object) -> list[Card | None]:
    if not isinstance(value, list | tuple):
        return list(fields.read_cards(value, "plays"))
    seen = iter(fields.read_cards([item for item in value if item is not None], "plays"))
    return [None if item is None else next(seen) for item in value]


def _read_misplays(value: object, plays: int) -> frozenset[int]:
    if not isinstance(value, list | tuple):
        raise fields.wrong_type('"misplays"', say("kind-places"), value)
    return frozenset(fields.read_number(place, "misplays", 1, plays) - 1 for place in value)


def _read_name(value: object, field: str) -> str:
    if not isinstance(value, str) or len(value) > MAX_NAME_LENGTH:
        raise fields.wrong_type(f'"{field}"', say("kind-text", most=MAX_NAME_LENGTH), value)
    # Control characters would drive the terminal in which a review is shown.
    return "".join(c for c in value if unicodedata.category(c) not in ("Cc", "Cs")).strip()


def _unfinished(plays: int) -> IllegalError:
    return IllegalError("card-count", say("file-plays-must-52-cards", plays=str(plays)))
