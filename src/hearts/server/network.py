"""Who can reach the server: this computer, its network, or the internet through a tunnel."""

import asyncio
import socket
from collections.abc import Callable
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from hearts.api.errors import ApiError
from hearts.messages import say
from hearts.server.limits import remote_address
from hearts.server.listening import as_address, is_loopback, lan_address, listen
from hearts.server.settings import Settings, StartError
from hearts.server.tunnel import Tunnel
from hearts.wire.lobby import Reach

_LOOPBACK = "127.0.0.1"
_EVERYWHERE = frozenset({"0.0.0.0", "::"})
_PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip")


class Network:
    """One server's addresses.

    `serve_on(socket, proxies)` starts answering on a further socket, and trusts those proxies.
    """

    def __init__(
        self,
        settings: Settings,
        listener: socket.socket,
        serve_on: Callable[[socket.socket, str], None],
    ) -> None:
        self._settings = settings
        self._host, self._port = listener.getsockname()[:2]
        self._serve_on = serve_on
        self._shared: str | None = None
        self._tunnel: Tunnel | None = None
        self._tunnel_end: tuple[str, int] | None = None
        self._opening = asyncio.Lock()

    @property
    def own_url(self) -> str:
        """The address for a browser on this computer."""
        return _url(_LOOPBACK if self._host in _EVERYWHERE else self._host, self._port)

    @property
    def lan_url(self) -> str | None:
        """The address for the local network, if the server answers there."""
        if self._shared:
            return self._shared
        host = lan_address() if self._host in _EVERYWHERE else self._host
        return None if host is None or is_loopback(host) else _url(host, self._port)

    @property
    def public_url(self) -> str | None:
        """The address that the operator gave, or else the tunnel's."""
        return self._settings.public_url or (self._tunnel.url if self._tunnel else None)

    def address_for_others(self, connection: HTTPConnection) -> tuple[str, Reach]:
        """What links for other devices start with, and who can open them."""
        if url := self.public_url:
            return url, _reach(url, named="public")
        used = connection.headers.get("origin") or str(connection.base_url).rstrip("/")
        reach = _reach(used, named="network")
        # A request for "localhost" that arrives from outside has come through a forwarded port,
        # as into a container, whose own addresses nobody else can open.
        if reach == "computer" and remote_address(connection) is None and (url := self.lan_url):
            return url, "network"
        return used, reach

    def through_tunnel(self, connection: HTTPConnection) -> bool:
        """The tunnel has a port to itself, so nothing that a visitor sends can hide this."""
        return tuple(connection.scope.get("server") or ()) == self._tunnel_end

    def can_share(self, connection: HTTPConnection) -> bool:
        """Whether the asker may open the server to the local network, and it is not open yet."""
        return self.can_tunnel(connection) and is_loopback(self._host) and not self._shared

    def can_tunnel(self, connection: HTTPConnection) -> bool:
        """Whether the asker may put the server on the internet, and it is not there yet."""
        return self._in_charge(connection) and not self.public_url

    def check_in_charge(self, connection: HTTPConnection) -> None:
        """Refuse anyone who may not change who reaches the server."""
        if not self._in_charge(connection):
            message = say("refusal-only-person-computer-runs")
            raise ApiError(403, "not-here", message)

    def share(self) -> None:
        """Answer on the local network as well, until the server stops."""
        if self.lan_url:
            return
        host = lan_address()
        if host is None:
            message = say("refusal-computer-not-network-connect")
            raise ApiError(409, "no-network", message)
        try:
            self._serve_on(listen(host, self._port), self._settings.trusted_proxies)
        except StartError as error:
            raise ApiError(409, "cannot-share", str(error)) from None
        self._shared = _url(host, self._port)

    async def open_tunnel(self) -> None:
        """Answer on the internet as well, until `close`. Raises StartError."""
        async with self._opening:
            if self.public_url:
                return
            if self._tunnel_end is None:
                listener = listen(_LOOPBACK, 0)
                self._tunnel_end = listener.getsockname()
                self._serve_on(listener, _LOOPBACK)
            self._tunnel = Tunnel(_url(*self._tunnel_end))
            await self._tunnel.opened()

    def close(self) -> None:
        if self._tunnel:
            self._tunnel.close()

    def _in_charge(self, connection: HTTPConnection) -> bool:
        """Whether the asker is sitting at this computer, and no operator has set the address."""
        return (
            not (self._settings.public_url or self.through_tunnel(connection))
            and remote_address(connection) is None
            and is_loopback(connection.url.hostname or "")
            and not any(header in connection.headers for header in _PROXY_HEADERS)
        )


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _reach(url: str, *, named: Reach) -> Reach:
    """Who can open `url`. A name does not show it, so then the answer is `named`."""
    host = urlsplit(url).hostname or ""
    if is_loopback(host) or host in _EVERYWHERE:
        return "computer"
    address = as_address(host)
    return named if address is None else "public" if address.is_global else "network"
