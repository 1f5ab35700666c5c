"""Deals that several people play, each at a table of their own, and their par.

A first try is a `duplicate` room, which has no coach and no way back. Any later one is practice.
"""

from dataclasses import dataclass
from functools import partial
from random import Random

from hearts import engine, rooms
from hearts.engine.levels import Level
from hearts.formats.record import Record, write_record
from hearts.history.face_up import all_known, views_at
from hearts.history.grading import Search
from hearts.history.hand import HandInReview
from hearts.messages import say
from hearts.rooms import SetDeal
from hearts.rooms.rewinding import rewind
from hearts.rules.board import Board
from hearts.rules.deal import Deal
from hearts.rules.errors import IllegalError
from hearts.rules.seats import Direction, Seat
from hearts.store import Json, Store, StoredHand

LEVEL = Level.STRONG
"""The best that does not search, so that neither load nor a slow device can change its play."""


@dataclass(frozen=True, slots=True)
class Setting:
    """Where every try at a deal begins."""

    deal: Deal
    seat: Seat
    level: Level = LEVEL

    @classmethod
    def of(cls, hand: StoredHand) -> "Setting":
        """The start of a finished hand. The other three passes stand. Raises `IllegalError`."""
        reviewed = HandInReview.of(hand)
        record, seat = reviewed.record, reviewed.seat
        if not all_known(record):
            message = say("refusal-only-hand-whose-52-cards")
            raise IllegalError("partial", message)
        if record.partial:
            # The other passes are unknown, so it starts from the cards that play began with.
            held = (view.hand for view in views_at(record, next(record.boards())))
            board = Board(Direction.NONE, record.board.rules, record.board.scores)
            deal = Deal.start(board, [card for cards in held for card in sorted(cards)])
        else:
            deal = rewind(Deal(record.board, record.dealt, record.passed), seat, None)
        level = next(iter(reviewed.computers.values()), LEVEL)
        return cls(deal, seat, LEVEL if level is Level.EXPERT else level)

    def first_events(
        self,
        set_deal: SetDeal,
        player: str,
        room: str,
        now: float,
        chance: Random,
        *,
        seen: bool,
        name: str | None = None,
    ) -> list[rooms.Event]:
        start = set_deal, self.deal, self.seat, self.level
        return rooms.create_set(room, player, *start, now, chance, seen=seen, name=name)

    def expert_line(self) -> Record:
        """The deal with the expert in the seat, at full search and with that seat's view alone."""
        deal = self.deal
        while deal.waiting_for:
            seat = deal.waiting_for[0]
            level = Level.EXPERT if seat is self.seat else self.level
            deal = deal.act(seat, engine.choose(deal.view(seat), level, SetDeal.SEED))
        return Record.of_deal(deal, seat=self.seat)


async def par_of(store: Store, search: Search, hand: StoredHand) -> Json:
    """The expert's `points` and `record`. They are kept, so a later engine changes no result."""
    if hand.par is not None:
        return hand.par
    par = await search(partial(_par, hand))
    await store.tries.keep_par(hand, par)
    return par


def _par(hand: StoredHand) -> Json:
    line = Setting.of(hand).expert_line()
    return {"points": line.result[Seat[hand.seat]], "record": write_record(line)}


async def begun(store: Store, player: str) -> dict[str, str]:
    """By set deal, the room of each first try that the player has yet to finish."""
    own = await store.rooms.of(player)
    return {r.summary["set"]: r.id for r in own if r.kind == "duplicate" and not r.summary["over"]}
