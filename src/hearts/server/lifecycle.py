"""A server's life: take the port and the database, serve, and drain."""

import asyncio
import socket
from collections.abc import Callable, Coroutine, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

import uvicorn
from starlette.types import ASGIApp

from hearts.history.grading import Grader
from hearts.server.app import create_app
from hearts.server.expiry import keep_expiring
from hearts.server.limits import MESSAGE_BYTES, Limits
from hearts.server.listening import host_for, in_both_families, listen
from hearts.server.metrics import Metrics
from hearts.server.network import Network
from hearts.server.search import SearchPool
from hearts.server.services import Services
from hearts.server.settings import Settings, StartError
from hearts.server.tables import Tables
from hearts.store import Store, UnusableDatabaseError
from hearts.tables.real_tables import RealTables

_DRAIN_SECONDS = 5
_PING_SECONDS = 10


class HeartsServer:
    """Holds its port and database from construction, which raises StartError, until `run` ends."""

    def __init__(self, settings: Settings) -> None:
        with ExitStack() as stack:
            self._socket = stack.enter_context(listen(host_for(settings), settings.port))
            try:
                store = Store.open(settings.database)
            except UnusableDatabaseError as error:
                raise StartError(str(error)) from None
            stack.callback(store.close)
            metrics = Metrics()
            search = SearchPool(settings.search_threads, metrics)
            stack.callback(search.close)
            network = Network(settings, self._socket, self._serve_on)
            stack.callback(network.close)
            tables = Tables(store, search, metrics, settings.max_tables)
            grader = Grader(store, search.queued, lambda: search.spare)
            self.services = Services(
                store,
                search,
                tables,
                grader,
                RealTables(store.rooms),
                settings,
                Limits(),
                network,
                metrics,
            )
            self._app = create_app(self.services)
            self._resources = stack.pop_all()
        self._listeners: dict[_Listener, asyncio.Task[None]] = {}
        self._stopping = asyncio.Event()

    async def run(self, on_listening: Callable[[], None] = lambda: None) -> None:
        """Serve until `stop`. Then answer what was already asked, and let everything go.

        Raises StartError if a tunnel was asked for and does not open.
        """
        with self._resources:
            self._serve_on(self._socket, self.services.settings.trusted_proxies)
            chores = [asyncio.create_task(chore) for chore in self._chores()]
            try:
                if self.services.settings.tunnel:
                    await self.services.network.open_tunnel()
                on_listening()
                await self._stopping.wait()
                with suppress(TimeoutError):
                    await asyncio.wait_for(self.services.tables.drain(), _DRAIN_SECONDS)
            finally:
                for listener in self._listeners:
                    listener.should_exit = True
                await asyncio.gather(*self._listeners.values())
                for chore in chores:
                    chore.cancel()
                await asyncio.wait(chores)

    def stop(self) -> None:
        """Begin to drain. Call it on the server's own loop."""
        self._stopping.set()
        if not self.services.network.public_url:
            # A tunnel that is still opening is not worth waiting for.
            self.services.network.close()

    def _chores(self) -> list[Coroutine[Any, Any, None]]:
        """What runs beside the requests, until it is cancelled."""
        services = self.services
        return [
            services.search.warm_up(),
            services.grader.run(),
            services.tables.watch(),
            keep_expiring(services.store, services.settings.expire_days),
        ]

    def _serve_on(self, listening: socket.socket, proxies: str) -> None:
        listener = _Listener(_configure(self._app, proxies))
        self._listeners[listener] = task = asyncio.create_task(listener.serve([listening]))
        task.add_done_callback(lambda _: self.stop())


class _Listener(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Leave signals to the command, since tables must drain before their sockets close."""
        yield


def _configure(app: ASGIApp, proxies: str) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        interface="asgi3",
        lifespan="off",
        ws="websockets-sansio",
        ws_max_size=MESSAGE_BYTES,
        # Deflate more than triples the memory of a socket.
        ws_per_message_deflate=False,
        ws_ping_interval=_PING_SECONDS,
        ws_ping_timeout=_PING_SECONDS,
        proxy_headers=bool(proxies),
        forwarded_allow_ips=in_both_families(proxies),
        server_header=False,
        timeout_graceful_shutdown=_DRAIN_SECONDS,
        # Paths name rooms and share links, which are secrets.
        access_log=False,
        log_config=None,
        log_level="warning",
    )
