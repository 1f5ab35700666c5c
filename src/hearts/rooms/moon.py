"""The shooter's choice, where the house rules give one. A deal is not scored until it is made."""

from hearts.messages import say
from hearts.rooms import events
from hearts.rooms.commands import ChooseMoon, Refused
from hearts.rooms.draft import Draft
from hearts.rooms.state import LiveDeal
from hearts.rules.seats import Seat


def choose_moon(draft: Draft, live: LiveDeal, seat: Seat, choice: ChooseMoon) -> None:
    room = draft.room
    if choice.decision != room.decision(seat) or live.scored:
        raise Refused("stale", say("refusal-table-moved-since-chose"))
    if seat is not live.chooser:
        raise Refused("no-choice", say("refusal-no-moon-choose-score"))
    draft.add(events.MoonChosen(seat, choice.way, own=True))


def let_computer_choose(draft: Draft) -> None:
    """A computer that shot, or that now stands in for the shooter, takes the default at once."""
    room = draft.room
    if room.live is None or (seat := room.live.chooser) is None or room.player(seat) is not None:
        return
    if way := room.live.deal.board.moon_way:
        draft.add(events.MoonChosen(seat, way, own=False))
