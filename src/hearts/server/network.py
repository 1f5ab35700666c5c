"""Where the server listens, and the address at which other devices find it."""

import errno
import os
import socket
from collections.abc import Callable
from ipaddress import IPv4Address, IPv4Network, ip_address

import psutil
from starlette.requests import HTTPConnection

from hearts.server.errors import ApiError
from hearts.server.limits import remote_address
from hearts.server.settings import Settings, StartError
from hearts.wire.lobby import Reach

_USUAL_PORTS = range(8000, 8100)
_UNREAD_MILLISECONDS = 30_000
_EVERYWHERE = frozenset({"0.0.0.0", "::"})
_HOME_NETWORKS = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_VIRTUAL = ("docker", "br-", "bridge", "veth", "virbr", "vbox", "virtualbox", "vm", "lx")
_TUNNELS = ("tun", "utun", "tap", "wg", "tailscale", "zt", "ppp")
_PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip")


def lan_address() -> str | None:
    """This computer's likeliest address on a home network; None if it is on no network."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    ranked = []
    for name, entries in psutil.net_if_addrs().items():
        for entry in entries:
            if name not in up or entry.family != socket.AF_INET:
                continue
            address = IPv4Address(entry.address)
            if not (address.is_loopback or address.is_link_local):
                virtual = name.lower().startswith(_VIRTUAL + _TUNNELS)
                ranked.append((virtual, [address not in net for net in _HOME_NETWORKS], address))
    return str(min(ranked)[-1]) if ranked else None


def host_for(settings: Settings) -> str:
    """The address to listen on. Raises StartError."""
    if settings.lan and settings.host and _is_loopback(settings.host):
        raise StartError(f"--lan cannot work on {settings.host}, which is this computer alone.")
    return settings.host or ("0.0.0.0" if settings.lan else "127.0.0.1")


def listen(host: str, port: int | None) -> socket.socket:
    """A listening socket: on `port`, or on the first free usual one. Raises StartError."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for candidate in _USUAL_PORTS if port is None else (port,):
        try:
            return _tuned(socket.create_server((host, candidate), family=family, backlog=2048))
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                known = error.errno is not None and error.errno > 0
                why = os.strerror(error.errno or 0) if known else "no such host"
                raise StartError(f"Cannot listen on {host}, port {candidate}: {why}.") from None
        except (TypeError, UnicodeError):
            raise StartError(f"Cannot listen on {host!r}: no such host.") from None
    busy = f"Port {port} is" if port else f"Ports {_USUAL_PORTS[0]} to {_USUAL_PORTS[-1]} are"
    raise StartError(f"{busy} already in use. Stop what is running there, or choose a --port.")


def _tuned(listener: socket.socket) -> socket.socket:
    """Set the options that every accepted connection inherits."""
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # Closing a connection waits for its data to be read, which may otherwise be never.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNREAD_MILLISECONDS)
    return listener


class Network:
    """One server's addresses. `serve_on` starts answering on a further listening socket."""

    def __init__(
        self,
        settings: Settings,
        listener: socket.socket,
        serve_on: Callable[[socket.socket], None],
    ) -> None:
        self._settings = settings
        self._host, self._port = listener.getsockname()[:2]
        self._serve_on = serve_on
        self._shared: str | None = None

    @property
    def own_url(self) -> str:
        """The address for a browser on this computer."""
        return _url("127.0.0.1" if self._host in _EVERYWHERE else self._host, self._port)

    @property
    def lan_url(self) -> str | None:
        """The address for the local network, if the server answers there."""
        if self._shared:
            return self._shared
        host = lan_address() if self._host in _EVERYWHERE else self._host
        return None if host is None or _is_loopback(host) else _url(host, self._port)

    def address_for_others(self, connection: HTTPConnection) -> tuple[str, Reach]:
        """What links for other devices start with, and who can open them."""
        if self._settings.public_url:
            return self._settings.public_url, "public"
        # The asker's own address is known to work, and may be all that does, as in a container.
        used = connection.headers.get("origin") or str(connection.base_url).rstrip("/")
        local = _is_loopback(connection.url.hostname or "")
        if (local or self._settings.lan) and (lan_url := self.lan_url):
            return lan_url, "network"
        return used, "computer" if local else "network"

    def can_share(self, connection: HTTPConnection) -> bool:
        """Whether the server is on loopback only, and the asker is sitting at this computer."""
        return (
            _is_loopback(self._host)
            and not (self._shared or self._settings.public_url)
            and remote_address(connection) is None
            and _is_loopback(connection.url.hostname or "")
            and not any(header in connection.headers for header in _PROXY_HEADERS)
        )

    def share(self, connection: HTTPConnection) -> None:
        """Answer on the local network as well, until the server stops."""
        if self._shared:
            return
        if not self.can_share(connection):
            message = "Only the person at the computer that runs Hearts can share it."
            raise ApiError(403, "not-here", message)
        host = lan_address()
        if host is None:
            message = "This computer is not on a network. Connect it to Wi-Fi and try again."
            raise ApiError(409, "no-network", message)
        try:
            self._serve_on(listen(host, self._port))
        except StartError as error:
            raise ApiError(409, "cannot-share", str(error)) from None
        self._shared = _url(host, self._port)


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
