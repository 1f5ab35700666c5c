"""The four deals of each day. They follow from the date alone, so every server has the same."""

import time
from datetime import UTC, date, datetime, timedelta
from hashlib import blake2b

from hearts.history.grading import Search
from hearts.history.hand import MissingError, not_yours
from hearts.history.set_deals import Setting, begun, par_of
from hearts.messages import say
from hearts.rules.board import Board
from hearts.rules.cards import DECK
from hearts.rules.deal import Deal
from hearts.rules.seats import Direction, Seat
from hearts.store import Store, Try
from hearts.wire.daily import DayDeal, DayLine, DayOut, DayResult

_FIRST_DAY = date(2026, 1, 1)
_DAYS_LISTED = 7
_DAY_SECONDS = 24 * 3600


def today() -> date:
    return datetime.now(UTC).date()


def day_named(text: str) -> date:
    """Raises `MissingError` unless that day has been dealt."""
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise MissingError("no-day", say("refusal-not-date-check-link")) from None
    if day > today():
        raise MissingError("no-day", say("refusal-deals-come-out-day", day=str(day)))
    if day < _FIRST_DAY:
        raise MissingError("no-day", say("refusal-there-no-deals-from", first_day=str(_FIRST_DAY)))
    return day


def key(day: date, direction: Direction) -> str:
    """The set deal's name, which is stored."""
    return f"{day}_{direction}"


def keys(day: date) -> list[str]:
    return [key(day, direction) for direction in Direction]


def day_of(set_deal: str) -> str | None:
    """None for the deal of a challenge."""
    day, found, _ = set_deal.partition("_")
    return day if found else None


def setting(day: date, direction: Direction) -> Setting:
    # Sorted by a hash, since `random` may shuffle differently in another Python.
    name = key(day, direction)
    deck = sorted(DECK, key=lambda card: blake2b(f"{name} {card.code}".encode()).digest())
    return Setting(Deal.start(Board(direction), deck), Seat.S)


async def page(store: Store, search: Search, player: str, day: date) -> DayOut:
    """The day's deals, and the week before. Par is told only of those that are finished."""
    week = [day - timedelta(days) for days in range(1, _DAYS_LISTED + 1)]
    tries = await store.tries.first(player, [name for one in (day, *week) for name in keys(one)])
    results = {name: await _result(store, search, player, one) for name, one in tries.items()}
    rooms = await begun(store, player)
    earlier = {one: [results[name] for name in keys(one) if name in results] for one in week}
    return DayOut(
        day=day.isoformat(),
        seconds_left=_DAY_SECONDS - int(time.time()) % _DAY_SECONDS if day == today() else None,
        deals=[
            DayDeal(direction=direction.value, begun=name in rooms, result=results.get(name))
            for direction, name in zip(Direction, keys(day), strict=True)
        ],
        earlier=[
            DayLine(
                day=one.isoformat(),
                played=len(played),
                over_par=sum(result.points - result.par for result in played),
            )
            for one, played in earlier.items()
            if played
        ],
    )


async def _result(store: Store, search: Search, player: str, tried: Try) -> DayResult:
    par = tried.par
    if par is None:
        hand = await store.archive.hand(player, tried.id)
        if hand is None:
            raise not_yours()
        par = await par_of(store, search, hand)
    return DayResult(hand=tried.id, points=tried.points, par=par["points"])
