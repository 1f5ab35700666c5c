"""How much one client may ask for. Every limit is far above what play needs."""

import math
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from ipaddress import ip_network

from cachetools import LRUCache
from starlette.requests import HTTPConnection

from hearts.api.errors import ApiError
from hearts.messages import Message, say
from hearts.server.listening import as_address

MESSAGE_BYTES = 16 * 1024
BODY_BYTES = 1024 * 1024
NESTING = 16
UNREAD_MESSAGES = 100

_REMEMBERED_CLIENTS = 50_000


class Rate:
    """A token bucket for each client: `burst` at once, then `per_second`."""

    def __init__(
        self, what: str, burst: int, per_second: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.what = what
        self.burst = burst
        self.per_second = per_second
        self._clock = clock
        self._buckets: LRUCache[str, tuple[float, float]] = LRUCache(_REMEMBERED_CLIENTS)

    def spend(self, client: str | None) -> None:
        """Count one use, or raise a 429 that says how long to wait. None is never limited."""
        if client is None:
            return
        now = self._clock()
        tokens, then = self._buckets.get(client, (self.burst, now))
        tokens = min(self.burst, tokens + (now - then) * self.per_second)
        self._buckets[client] = (tokens - 1 if tokens >= 1 else tokens, now)
        if tokens < 1:
            wait = math.ceil((1 - tokens) / self.per_second)
            message = say("refusal-too-fast", what=self.what, seconds=wait)
            raise ApiError(429, "too-fast", message, {"Retry-After": str(wait)})


class Quota:
    """A cap on what one client holds at the same time."""

    def __init__(self, most: int, message: Message) -> None:
        self.most = most
        self._message = message
        self._held: Counter[str | None] = Counter()

    @contextmanager
    def holding(self, client: str | None) -> Iterator[None]:
        """Hold one for the length of the block, or raise a 429. None is never limited."""
        if client is not None and self._held[client] >= self.most:
            raise ApiError(429, "too-many", self._message)
        self._held[client] += 1
        try:
            yield
        finally:
            self._held[client] -= 1
            if not self._held[client]:
                del self._held[client]


@dataclass(frozen=True, slots=True)
class Limits:
    """One process's counts. The first group is kept by player, and the second by address."""

    commands: Rate = field(default_factory=lambda: Rate("commands", 1000, 30))
    hints: Rate = field(default_factory=lambda: Rate("hints", 200, 3))
    reviews: Rate = field(default_factory=lambda: Rate("reviews", 100, 1))
    sockets: Quota = field(default_factory=lambda: Quota(20, say("refusal-too-many-tables-open")))

    requests: Rate = field(default_factory=lambda: Rate("requests", 2000, 100))
    newcomers: Rate = field(default_factory=lambda: Rate("newcomers", 300, 0.5))
    rooms: Rate = field(default_factory=lambda: Rate("rooms", 300, 0.5))
    guesses: Rate = field(default_factory=lambda: Rate("tries", 20, 0.2))
    deletions: Rate = field(default_factory=lambda: Rate("deletions", 10, 0.02))
    address_sockets: Quota = field(
        default_factory=lambda: Quota(500, say("refusal-too-many-tables-open-from"))
    )


def remote_address(connection: HTTPConnection) -> str | None:
    """The key for limits by address; None for this computer.

    Loopback is either the operator, or a proxy that hides many people behind one address.
    """
    if connection.client is None:
        return None
    address = as_address(connection.client.host)
    if address is None:
        return connection.client.host
    if address.is_loopback:
        return None
    # One IPv6 subscriber has a whole /64 to choose from.
    return str(address if address.version == 4 else ip_network((int(address), 64), strict=False))
