"""Origin, size, nesting, rates, cookies and forwarded headers."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed, InvalidStatus

from hearts.api.errors import ApiError
from hearts.api.routes import games
from hearts.server import limits
from hearts.server.guard import nesting

JSON = {"content-type": "application/json"}


def error(answer):
    return answer.status_code, answer.json()["error"]["code"]


def from_address(address):
    return {"headers": {"x-forwarded-for": address}}


@pytest.mark.parametrize(
    "headers",
    [
        {"origin": "https://elsewhere.example"},
        {"origin": "http://127.0.0.1:1"},
        {"origin": "null"},
        {"sec-fetch-site": "cross-site"},
    ],
)
def test_a_write_from_another_site_is_refused_and_sets_no_cookie(server, headers):
    answer = server.browser().post("/api/rooms", json={}, headers=headers)
    assert error(answer) == (403, "foreign-origin")
    assert "set-cookie" not in answer.headers


def test_a_socket_opens_only_from_our_own_pages(start, person):
    server = start(public_url="https://Hearts.example:443/")
    ann = person(server)
    room = ann.create()
    for origin in (server.url, "https://hearts.example"):
        assert ann.enter(room, origin=origin)["type"] == "snapshot"
    with pytest.raises(InvalidStatus, match="403"):
        ann.enter(room, origin="https://elsewhere.example")


def test_the_cookie_is_private_and_secure_only_behind_https(start):
    server = start(public_url="https://hearts.example")
    direct = server.browser().get("/api/status").headers["set-cookie"]
    assert "HttpOnly" in direct
    assert "SameSite=Lax" in direct
    assert "Secure" not in direct
    proxied = server.browser().get("/api/status", headers={"host": "hearts.example"})
    assert "Secure" in proxied.headers["set-cookie"]


@pytest.mark.parametrize("trusted", [False, True])
def test_forwarded_headers_count_only_from_a_trusted_proxy(start, trusted):
    server = start(trusted_proxies="127.0.0.0/8" if trusted else "")
    server.services.limits.guesses.burst = 1
    answers = [
        server.browser().post(
            "/api/join",
            json={"code": "AAAAAA"},
            headers={"x-forwarded-for": address, "x-forwarded-proto": "https"},
        )
        for address in ("192.0.2.1", "192.0.2.2")
    ]
    assert answers[1].status_code == (404 if trusted else 429)
    assert ("Secure" in answers[0].headers["set-cookie"]) == trusted


def test_every_answer_carries_a_strict_policy(server):
    for path in ("/", "/healthz", "/api/nothing"):
        policy = server.browser().get(path).headers["content-security-policy"]
        assert "default-src 'none'" in policy
        # Offline play compiles WebAssembly, which allows no script or style from a string.
        assert "unsafe" not in policy.replace("'wasm-unsafe-eval'", "")


def test_bodies_that_are_too_large_too_deep_or_malformed_are_refused(server):
    def post(content):
        return server.browser().post("/api/rooms", content=content, headers=JSON)

    assert error(post(b" " * (limits.BODY_BYTES + 1))) == (413, "too-large")
    assert error(post(iter([b" " * limits.BODY_BYTES, b" "]))) == (413, "too-large")
    assert error(post(b"[" * 100_000)) == (400, "too-deep")
    for content in (b"{", b"", b"\xff", b"[]", b'{"name": "\\ud800"}', b'{"\\ud800": 1}'):
        assert post(content).status_code == 400
    assert "rules.target" in post(b'{"rules": {"target": 1}}').json()["error"]["message"]


def test_an_upload_is_refused_in_its_readers_words(server):
    def message(content):
        answer = server.browser().post("/api/review/file", content=content)
        assert answer.status_code == 400
        return answer.json()["error"]["message"]

    assert "nested" not in message(b"\x89PNG\0" + b"[" * 100)
    assert "nested" in message(b"[" * 100_000)


def depth(value):
    if isinstance(value, list | dict):
        return 1 + max(map(depth, value.values() if isinstance(value, dict) else value), default=0)
    return 0


TRICKY = st.text('[]{}"\\a', max_size=5)


@settings(max_examples=40)
@given(st.recursive(TRICKY, lambda v: st.lists(v) | st.dictionaries(TRICKY, v), max_leaves=8))
def test_nesting_is_counted_outside_strings_only(value):
    assert nesting(json.dumps(value).encode()) == depth(value)


def test_an_oversized_message_closes_the_socket_and_changes_nothing(server, person):
    ann = person(server)
    room = ann.create()
    before = ann.room
    ann.socket.send("x" * (limits.MESSAGE_BYTES + 1))
    with pytest.raises(ConnectionClosed) as closed:
        ann.hear()
    assert closed.value.rcvd.code == 1009
    assert ann.enter(room) == before


def test_commands_and_hints_have_their_own_rates_for_each_player(server, person):
    for rate, burst in ((server.services.limits.hints, 1), (server.services.limits.commands, 3)):
        rate.burst, rate.per_second = burst, 0.001
    ann, ben = person(server), person(server)
    ann.create()
    ben.create()
    assert ann.ask("hint", decision=ann.hand["decision"])["type"] == "hint"
    assert "Too many hints" in ann.ask("hint", decision=ann.hand["decision"])["message"]
    ann.move()
    assert "Too many commands" in ann.ask("ping")["message"]
    ben.move()


def test_sockets_are_capped_for_each_player_and_each_address(start, person):
    server = start(trusted_proxies="*")
    server.services.limits.sockets.most = 1
    server.services.limits.address_sockets.most = 1
    ann = person(server, **from_address("2001:db8::1"))
    room = ann.create(friends=True)
    assert person(server, cookies=ann.browser.cookies).enter(room)["code"] == "too-many"
    assert person(server, **from_address("2001:db8::2")).enter(room)["code"] == "too-many"
    assert person(server, **from_address("192.0.2.1")).enter(room)["type"] == "snapshot"


def test_games_in_progress_are_capped_until_one_is_left(server, monkeypatch):
    monkeypatch.setattr(games, "GAMES_PER_PLAYER", 1)
    browser = server.browser()
    room = browser.post("/api/rooms", json={}).json()["id"]
    assert error(browser.post("/api/rooms", json={})) == (429, "too-many")
    browser.delete(f"/api/games/{room}")
    assert browser.post("/api/rooms", json={}).status_code == 200


@pytest.mark.parametrize("rate", ["requests", "newcomers", "rooms"])
def test_an_address_cannot_escape_its_limits_by_dropping_its_cookie(start, rate):
    server = start(trusted_proxies="*")
    limit = getattr(server.services.limits, rate)
    limit.burst, limit.per_second = 1, 0.001
    statuses = [
        server.browser(**from_address(address)).post("/api/rooms", json={}).status_code
        for address in ("192.0.2.1", "192.0.2.1", "192.0.2.2")
    ]
    assert statuses == [200, 429, 200]


def test_a_rate_refills_and_refusals_cost_nothing():
    now = [0.0]
    rate = limits.Rate("tries", 2, 0.5, lambda: now[0])
    rate.spend("ann")
    rate.spend("ann")
    for _ in range(5):
        with pytest.raises(ApiError) as refusal:
            rate.spend("ann")
    assert refusal.value.message == "Too many tries. Try again in 2 seconds."
    now[0] = 2
    rate.spend("ann")
