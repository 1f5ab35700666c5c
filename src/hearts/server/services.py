"""The parts of one server, and the dependencies through which routes receive them."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from hearts.history.grading import Grader
from hearts.server.cookie import Credential, credential_of
from hearts.server.limits import Limits, remote_address
from hearts.server.metrics import Metrics
from hearts.server.network import Network
from hearts.server.search import SearchPool
from hearts.server.settings import Settings
from hearts.server.tables import Tables
from hearts.store import Player, Store
from hearts.tables.real_tables import RealTables


@dataclass(frozen=True, slots=True)
class Services:
    """Built once for each server, and never reassigned."""

    settings: Settings
    store: Store
    search: SearchPool
    tables: Tables
    limits: Limits
    network: Network
    metrics: Metrics
    grader: Grader
    real_tables: RealTables


async def _services(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


async def _credential(connection: HTTPConnection) -> Credential:
    return credential_of(connection)


async def known_player(connection: HTTPConnection) -> Player | None:
    """Whoever the cookie belongs to; None for a visitor who has saved nothing yet."""
    credential = credential_of(connection)
    store = (await _services(connection)).store
    return None if credential.new else await store.players.find(credential.secret)


async def current_player(connection: HTTPConnection) -> Player:
    """Whoever the cookie belongs to. A visitor becomes a player here."""
    if player := await known_player(connection):
        return player
    services = await _services(connection)
    services.limits.newcomers.spend(remote_address(connection))
    return await services.store.players.adopt(credential_of(connection).secret)


Server = Annotated[Services, Depends(_services)]
Cookie = Annotated[Credential, Depends(_credential)]
KnownPlayer = Annotated[Player | None, Depends(known_player)]
CurrentPlayer = Annotated[Player, Depends(current_player)]
