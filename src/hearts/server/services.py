"""The parts of one server, and how its routes receive them."""

import asyncio
from dataclasses import dataclass, field
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from hearts.api.call import Call, Host, Limit
from hearts.server.cookie import credential_of
from hearts.server.limits import Limits, Rate, remote_address
from hearts.server.metrics import Metrics
from hearts.server.network import Network
from hearts.server.search import SearchPool
from hearts.server.settings import Settings
from hearts.server.tables import Tables
from hearts.store.tokens import new_id


@dataclass(frozen=True, slots=True)
class Services(Host):
    """What only a server has."""

    search: SearchPool
    tables: Tables
    settings: Settings
    limits: Limits
    network: Network
    metrics: Metrics
    packing: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Held while the download for offline play is looked up, and so made only once."""


class ServerCall(Call):
    """A caller who is known by their cookie, and limited by that and by their address."""

    def __init__(self, connection: HTTPConnection, known: str | None) -> None:
        self.server: Services = connection.app.state.services
        self.connection = connection
        self.cookie = credential_of(connection)
        self.address = remote_address(connection)
        super().__init__(self.server, known)

    async def _adopt(self) -> str:
        self.server.limits.newcomers.spend(self.address)
        return (await self.store.players.adopt(self.cookie.secret)).id

    def spend(self, limit: Limit) -> None:
        rate: Rate = getattr(self.server.limits, limit)
        by_address = limit in ("rooms", "deletions")
        rate.spend(self.address if by_address else self.known or self.address or "loopback")

    def new_room_id(self) -> str:
        self.server.tables.check_capacity()
        return new_id()

    def forget_player(self) -> None:
        self.cookie.replace()


async def _services(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


async def call_of(connection: HTTPConnection) -> ServerCall:
    cookie, store = credential_of(connection), (await _services(connection)).store
    player = None if cookie.new else await store.players.find(cookie.secret)
    return ServerCall(connection, player.id if player else None)


Server = Annotated[Services, Depends(_services)]
