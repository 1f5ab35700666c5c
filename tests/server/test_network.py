"""Invitations that friends can open. A second loopback address stands in for the home network."""

import socket
import sys
from types import SimpleNamespace

import httpx
import pytest
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from hearts.server import listening, network

linux = pytest.mark.skipif(sys.platform != "linux", reason="needs all of 127.0.0.0/8")


def invite(player, room, **options):
    return player.browser.get(f"/api/rooms/{room}/invite", **options).json()


@linux
def test_sharing_on_the_network_needs_no_restart(server, person, monkeypatch):
    monkeypatch.setattr(network, "lan_address", lambda: "127.0.0.2")
    lan = server.url.replace("127.0.0.1", "127.0.0.2")
    ann, ben = person(server), person(server)
    room = ann.create(friends=True)
    before = invite(ann, room)
    assert (before["link"], before["reach"]) == (f"{server.url}/t/{room}", "computer")
    assert before["can_share"]
    with pytest.raises(httpx.ConnectError):
        ben.browser.get(f"{lan}/healthz")

    assert ann.browser.post("/api/share").status_code == 204
    after = invite(ann, room)
    assert (after["link"], after["reach"]) == (f"{lan}/t/{room}", "network")
    assert not after["can_share"]
    assert after["qr"].startswith("data:image/svg+xml")
    assert after["qr"] != before["qr"]
    ben.enter(room, lan)
    ann.until(lambda room: len(room["members"]) == 2)


@pytest.mark.parametrize("headers", [{"x-forwarded-for": "192.0.2.1"}, {"host": "far.example"}])
def test_only_the_person_at_the_computer_may_share(server, monkeypatch, headers):
    monkeypatch.setattr(network, "lan_address", lambda: "127.0.0.2")
    assert server.browser().post("/api/share", headers=headers).status_code == 403


def test_sharing_with_no_network_says_so(server, monkeypatch):
    monkeypatch.setattr(network, "lan_address", lambda: None)
    assert server.browser().post("/api/share").json()["error"]["code"] == "no-network"


def test_a_public_url_is_used_for_every_link(start, person):
    ann = person(start(public_url="https://hearts.example"))
    room = ann.create(friends=True)
    offer = invite(ann, room)
    assert offer["link"] == f"https://hearts.example/t/{room}"
    assert (offer["reach"], offer["can_share"]) == ("public", False)


@pytest.mark.parametrize(
    ("settings", "client", "host", "start", "reach"),
    [
        ({"lan": True}, "127.0.0.1", "localhost:8000", "172.17.0.2:8000", "network"),
        ({}, "127.0.0.1", "0.0.0.0:8000", "172.17.0.2:8000", "network"),
        ({}, "192.168.1.9", "den.local:8000", "den.local:8000", "network"),
        ({}, "192.168.1.9", "8.8.8.8:8000", "8.8.8.8:8000", "public"),
        # In a container: requests come from its gateway, and its own address is of no use.
        ({}, "172.17.0.1", "localhost:9000", "localhost:9000", "computer"),
        ({"lan": True}, "172.17.0.1", "localhost:9000", "localhost:9000", "computer"),
        ({"lan": True}, "172.17.0.1", "192.168.1.7:9000", "192.168.1.7:9000", "network"),
        ({"public_url": "http://localhost:9"}, "172.17.0.1", "a", "localhost:9", "computer"),
        ({"public_url": "http://10.0.0.4:9"}, "172.17.0.1", "a", "10.0.0.4:9", "network"),
    ],
)
def test_a_link_works_or_says_that_it_will_not(monkeypatch, settings, client, host, start, reach):
    monkeypatch.setattr(network, "lan_address", lambda: "172.17.0.2")
    listener = SimpleNamespace(getsockname=lambda: ("0.0.0.0", 8000))
    places = network.Network(network.Settings(**settings), listener, None)
    headers = [(b"host", host.encode())]
    scope = {"type": "http", "path": "/", "headers": headers, "client": (client, 1)}
    assert places.own_url == "http://127.0.0.1:8000"
    assert places.address_for_others(network.HTTPConnection(scope)) == (f"http://{start}", reach)


def test_on_every_ipv6_address_ipv4_is_served_too(monkeypatch):
    asked = {}
    monkeypatch.setattr(socket, "create_server", lambda _, **options: asked.update(options))
    monkeypatch.setattr(listening, "_tuned", lambda listener: listener)
    listening.listen("::", 0)
    assert (asked["family"], asked["dualstack_ipv6"]) == (socket.AF_INET6, True)
    assert listening.is_loopback("::ffff:127.0.0.1")
    proxies = ProxyHeadersMiddleware(None, listening.in_both_families("10.0.0.0/8,::1"))
    assert "::ffff:10.1.2.3" in proxies.trusted_hosts
    assert "::ffff:11.1.2.3" not in proxies.trusted_hosts


def test_the_home_network_is_preferred_to_containers_tunnels_and_dead_links(monkeypatch):
    addresses = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "utun3": "192.168.9.9",
        "eth0": "192.168.0.2",
        "eth1": "169.254.3.3",
        "wlan0": "10.0.0.5",
    }
    entries = {
        name: [SimpleNamespace(family=socket.AF_INET, address=address)]
        for name, address in addresses.items()
    }
    states = {name: SimpleNamespace(isup=name != "eth0") for name in addresses}
    monkeypatch.setattr(listening.psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(listening.psutil, "net_if_stats", lambda: states)
    assert listening.lan_address() == "10.0.0.5"
