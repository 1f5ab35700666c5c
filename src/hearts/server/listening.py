"""Where the server listens: this computer's addresses, and a socket on one of them."""

import errno
import os
import socket
from ipaddress import IPv4Address, IPv4Network, IPv6Address, ip_address, ip_network

import psutil

from hearts.server.settings import Settings, StartError

# Windows can reserve ports, a hundred at a time, for its virtual machines.
_USUAL_PORTS = range(8000, 9000)
_TAKEN: dict[int | None, str] = {
    errno.EADDRINUSE: "already in use. Stop what is running there, or",
    # Python gives this number to Windows's error 10013.
    errno.EACCES: "reserved by the system, so",
}
_UNREAD_MILLISECONDS = 30_000
_HOME_NETWORKS = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_VIRTUAL = ("docker", "br-", "bridge", "veth", "virbr", "vbox", "virtualbox", "vm", "lx")
_TUNNELS = ("tun", "utun", "tap", "wg", "tailscale", "zt", "ppp")


def as_address(host: str) -> IPv4Address | IPv6Address | None:
    """None for a name. An IPv4 address is itself, even when it came through an IPv6 socket."""
    try:
        address = ip_address(host)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def is_loopback(host: str) -> bool:
    address = as_address(host)
    return address.is_loopback if address else host == "localhost"


def in_both_families(proxies: str) -> str:
    """A list of trusted proxies, with each IPv4 entry also as an IPv6 socket reports it."""
    networks = [ip_network(entry) for entry in proxies.split(",") if entry not in {"", "*"}]
    mapped = [f"::ffff:{net[0]}/{96 + net.prefixlen}" for net in networks if net.version == 4]
    return ",".join([proxies, *mapped])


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
    if settings.lan and settings.host and is_loopback(settings.host):
        raise StartError(f"--lan cannot work on {settings.host}, which is this computer alone.")
    return settings.host or ("0.0.0.0" if settings.lan else "127.0.0.1")


def listen(host: str, port: int | None) -> socket.socket:
    """A listening socket: on `port`, or on the first free usual one. Raises StartError."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for candidate in _USUAL_PORTS if port is None else (port,):
        try:
            listener = socket.create_server(
                (host, candidate), family=family, backlog=2048, dualstack_ipv6=host == "::"
            )
            return _tuned(listener)
        except OSError as error:
            if error.errno not in _TAKEN:
                known = error.errno is not None and error.errno > 0
                why = os.strerror(error.errno or 0) if known else "no such host"
                raise StartError(f"Cannot listen on {host}, port {candidate}: {why}.") from None
            taken = _TAKEN[error.errno]
        except (TypeError, ValueError):
            raise StartError(f"Cannot listen on {host!r}: no such host.") from None
    busy = f"Port {port} is" if port else f"Ports {_USUAL_PORTS[0]} to {_USUAL_PORTS[-1]} are"
    raise StartError(f"{busy} {taken} choose a --port.")


def _tuned(listener: socket.socket) -> socket.socket:
    """Set the options that every accepted connection inherits."""
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # Closing a connection waits for its data to be read, which may otherwise be never.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNREAD_MILLISECONDS)
    return listener
