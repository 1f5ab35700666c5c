"""Starting games and deals."""

from hearts.rooms import events
from hearts.rooms.draft import Draft
from hearts.rooms.rewinding import rewind
from hearts.rooms.state import Mode
from hearts.rules.cards import DECK, Card
from hearts.rules.deal import Deal


def deal_next(draft: Draft) -> None:
    """Deal, starting a game if none is on. Practice sets its position out again."""
    room = draft.room
    if room.mode is Mode.PRACTICE and room.live is not None:
        (seat,) = room.live.ready
        pose(draft, rewind(room.live.deal, seat, room.live.given))
        return
    if room.game is None or room.over:
        draft.add(events.GameStarted(room.settings.rules))
    draft.add(events.Dealt(_token(draft), shuffled(draft)))


def shuffled(draft: Draft) -> tuple[Card, ...]:
    return tuple(draft.chance.sample(DECK, len(DECK)))


def pose(draft: Draft, deal: Deal) -> None:
    draft.add(events.GameStarted(deal.board.rules))
    draft.add(events.Posed(_token(draft), deal))


def deal_if_all_ready(draft: Draft) -> None:
    room = draft.room
    if room.live and room.live.ready and not room.waiting_for and not room.paused:
        deal_next(draft)


def _token(draft: Draft) -> str:
    return draft.chance.randbytes(12).hex()
