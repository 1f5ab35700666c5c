"""The deals of the day, and any set deal's comparison with par."""

from functools import partial

from hearts.api.call import Call
from hearts.api.routes.games import open_room
from hearts.api.routing import Router
from hearts.history import challenges, daily
from hearts.history.hand import MissingError, not_yours
from hearts.history.set_deals import Setting, begun
from hearts.messages import say
from hearts.rooms import SetDeal
from hearts.rules.seats import Direction
from hearts.store import StoredHand
from hearts.wire.daily import ComparisonOut, DayOut
from hearts.wire.lobby import RoomLink

router = Router("/api")


@router.get("/today")
async def deals(call: Call, day: str | None = None) -> DayOut:
    asked = daily.day_named(day) if day else daily.today()
    return await daily.page(call.store, call.search.queued, call.reader, asked)


@router.post("/today/{day}/{direction}")
async def play(call: Call, day: str, direction: Direction) -> RoomLink:
    asked = daily.day_named(day)
    return await sit_down(
        call, SetDeal(daily.key(asked, direction)), daily.setting(asked, direction)
    )


@router.get("/par/{hand}")
async def compare(call: Call, hand: str, challenge: str | None = None) -> ComparisonOut:
    tried, deal = await _try(call, hand)
    if tried.par is None:
        call.spend("reviews")
    return await challenges.compare(call.store, call.search.queued, tried, deal, challenge)


@router.post("/par/{hand}/again")
async def again(call: Call, hand: str) -> RoomLink:
    tried, deal = await _try(call, hand)
    return await sit_down(call, SetDeal(deal, tried.reply_to), Setting.of(tried))


async def sit_down(
    call: Call, deal: SetDeal, setting: Setting, name: str | None = None, *, seen: bool = False
) -> RoomLink:
    """The table of an unfinished first try, or else a new one. After the first, it is practice."""
    player = await call.player()
    if room := (await begun(call.store, player)).get(deal.key):
        return RoomLink(id=room)
    seen = seen or bool(await call.store.tries.first(player, [deal.key]))
    return await open_room(call, partial(setting.first_events, deal, player, seen=seen, name=name))


async def _try(call: Call, hand_id: str) -> tuple[StoredHand, str]:
    hand = await call.store.archive.hand(call.reader, hand_id)
    if hand is None:
        raise not_yours()
    if hand.set_deal is None:
        raise MissingError("no-par", say("refusal-only-deal-day-challenge"))
    return hand, hand.set_deal
