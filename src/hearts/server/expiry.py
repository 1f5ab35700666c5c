"""Clearing out abandoned rooms, and identities that hold nothing."""

import asyncio
from contextlib import suppress

from hearts.store import Store, UnavailableError

_FIRST_SECONDS = 60
_EVERY_SECONDS = 3600


async def expire(store: Store, days: float) -> None:
    """Remove what has been idle for so long. Finished hands and games always stay."""
    seconds = days * 24 * 3600
    await store.rooms.expire(seconds)
    while await store.players.expire(seconds):
        pass


async def keep_expiring(store: Store, days: float) -> None:
    """Expire soon after starting, and then every hour. Any number of processes may."""
    await asyncio.sleep(_FIRST_SECONDS)
    while True:
        with suppress(UnavailableError):
            await expire(store, days)
        await asyncio.sleep(_EVERY_SECONDS)
