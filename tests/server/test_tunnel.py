"""Friends in another town. The tests send what the tunnel would, to the port that it was given."""

import subprocess
import time

import psutil
import pytest

from hearts.server import network, tunnel
from tests.support.cloudflared import FAILS, HOST, URL
from tests.support.command import HEARTS
from tests.support.server import PATIENCE

FROM_AFAR = {"host": HOST, "origin": URL, "x-forwarded-for": "192.0.2.7"}


@pytest.fixture
def serve(sqlite_url, cleanup):
    """Start `hearts serve --tunnel`."""

    def start():
        command = [*HEARTS, "serve", "--tunnel", "--no-browser", "--port", "0"]
        command += ["--database", sqlite_url, "--search-threads", "0"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        process = cleanup.enter_context(subprocess.Popen(command, **pipes))
        cleanup.callback(process.kill)
        return process

    return start


def eventually(holds):
    deadline = time.monotonic() + PATIENCE
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_the_command_says_that_the_game_is_public_and_stops_the_client(cloudflared, serve):
    cloudflared.install()
    server = serve()
    assert any(f"now on the internet at {URL}" in line for line in server.stdout)
    ((_, arguments),) = cloudflared.runs
    assert arguments == ["tunnel", "--config=", "--no-autoupdate", "--url", cloudflared.target]
    server.terminate()
    assert (server.wait(PATIENCE), cloudflared.running) == (0, False)


def test_the_command_does_not_start_without_its_tunnel(cloudflared, serve):
    server = serve()
    (line,) = server.communicate(timeout=PATIENCE)[1].splitlines()
    assert server.returncode == 2
    assert "cloudflared was not found. Install it" in line


def test_stopping_does_not_wait_for_a_tunnel_that_is_still_opening(cloudflared, serve):
    cloudflared.install("")
    server = serve()
    eventually(lambda: cloudflared.runs)
    server.terminate()
    assert "opened no tunnel" in server.communicate(timeout=PATIENCE)[1]
    assert not cloudflared.running


def test_the_host_opens_a_tunnel_and_a_friend_comes_through_it(cloudflared, server, person):
    cloudflared.install()
    ann, ben = person(server), person(server, headers={"x-forwarded-for": "192.0.2.7"})
    room = ann.create(friends=True)
    assert ann.browser.get(f"/api/rooms/{room}/invite").json()["can_tunnel"]
    for _ in range(2):
        assert ann.browser.post("/api/tunnel").status_code == 204
    assert len(cloudflared.runs) == 1
    offer = ann.browser.get(f"/api/rooms/{room}/invite").json()
    assert (offer["link"], offer["reach"]) == (f"{URL}/t/{room}", "public")
    ben.enter(room, cloudflared.target)
    ann.until(lambda room: len(room["members"]) == 2)

    afar = server.browser().post(f"{cloudflared.target}/api/transfer", headers=FROM_AFAR)
    assert "Secure" in afar.headers["set-cookie"]
    assert "Secure" not in server.browser().get("/api/status").headers["set-cookie"]


def test_visitors_are_limited_by_the_address_that_the_tunnel_adds(cloudflared, server):
    cloudflared.install()
    browser = server.browser()
    browser.post("/api/tunnel").raise_for_status()
    limit = server.services.limits.guesses
    limit.burst, limit.per_second = 1, 0.001

    def guess(addresses):
        headers = FROM_AFAR | {"x-forwarded-for": addresses}
        return browser.post(f"{cloudflared.target}/api/join", json={"code": "B"}, headers=headers)

    tries = ["192.0.2.7", "127.0.0.1, 192.0.2.7", "192.0.2.8"]
    assert [guess(each).status_code for each in tries] == [404, 429, 404]


@pytest.mark.parametrize("headers", [FROM_AFAR, {}], ids=["as sent", "looking like the host"])
def test_what_is_for_the_host_alone_is_closed_to_the_tunnel(
    cloudflared, start, monkeypatch, headers
):
    monkeypatch.setattr(network, "lan_address", lambda: "127.0.0.2")
    cloudflared.install()
    server = start(metrics=True)
    server.browser().post("/api/tunnel").raise_for_status()
    visitor, end = server.browser(headers=headers), cloudflared.target
    assert visitor.post(f"{end}/api/share").status_code == 403
    assert visitor.post(f"{end}/api/tunnel").status_code == 403
    assert visitor.get(f"{end}/metrics").status_code == 404
    assert server.browser().get("/metrics").status_code == 200


def test_nobody_else_can_open_a_tunnel(cloudflared, server):
    cloudflared.install()
    for headers in ({"host": "192.168.1.7"}, {"x-forwarded-for": "192.0.2.7"}, {"origin": URL}):
        assert server.browser().post("/api/tunnel", headers=headers).status_code == 403
    assert cloudflared.runs == []


def test_a_client_that_fails_or_stays_silent_is_explained(cloudflared, server, monkeypatch):
    def refusal():
        return server.browser().post("/api/tunnel").json()["error"]["message"]

    cloudflared.install(FAILS, seconds=0)
    assert "no such host" in refusal()
    assert server.services.network.public_url is None
    cloudflared.install("")
    monkeypatch.setattr(tunnel, "_OPENING_SECONDS", 0.01)
    assert "gave no address" in refusal()


def test_when_the_client_dies_links_say_so_and_it_can_be_opened_again(cloudflared, server):
    cloudflared.install()
    browser = server.browser()
    browser.post("/api/tunnel").raise_for_status()
    psutil.Process(cloudflared.runs[0][0]).kill()
    eventually(lambda: server.services.network.public_url is None)
    assert browser.post("/api/transfer").json()["reach"] == "computer"
    browser.post("/api/tunnel").raise_for_status()
    assert browser.post("/api/transfer").json()["link"].startswith(URL)
