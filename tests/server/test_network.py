"""Invitations that friends can open. A second loopback address stands in for the home network."""

import socket
import sys
from types import SimpleNamespace

import httpx
import pytest

from hearts.server import network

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


def test_a_server_on_every_interface_links_to_its_network_address(monkeypatch):
    monkeypatch.setattr(network, "lan_address", lambda: "192.168.1.7")
    listener = SimpleNamespace(getsockname=lambda: ("0.0.0.0", 8000))
    places = network.Network(network.Settings(lan=True), listener, None)
    scope = {"type": "http", "path": "/", "headers": [(b"host", b"localhost:8000")]}
    assert places.own_url == "http://127.0.0.1:8000"
    found = places.address_for_others(network.HTTPConnection(scope))
    assert found == ("http://192.168.1.7:8000", "network")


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
    monkeypatch.setattr(network.psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(network.psutil, "net_if_stats", lambda: states)
    assert network.lan_address() == "10.0.0.5"
