"""A person at a table, speaking the socket's protocol."""

import json
from contextlib import ExitStack
from uuid import uuid4

from websockets.sync.client import connect

from tests.support.server import PATIENCE


class Player:
    """Uses `browser`'s cookie. `room` is the latest snapshot, and `heard` every raw message."""

    def __init__(self, browser):
        self.browser = browser
        self.room = None
        self.heard = []
        self._stack = ExitStack()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.drop()

    def create(self, **options):
        """Make a room, enter it and return its id."""
        room_id = self.browser.post("/api/rooms", json=options).raise_for_status().json()["id"]
        self.enter(room_id)
        return room_id

    def enter(self, room_id, url=None, **options):
        """Open the room's socket, perhaps on another server, and return the first message."""
        self.drop()
        if "hearts" not in self.browser.cookies:
            self.browser.get("/api/status")
        base = (url or str(self.browser.base_url)).rstrip("/").replace("http", "ws", 1)
        headers = {"Cookie": f"hearts={self.browser.cookies['hearts']}"}
        if forwarded := self.browser.headers.get("x-forwarded-for"):
            headers["X-Forwarded-For"] = forwarded
        self.socket = self._stack.enter_context(
            connect(
                f"{base}/api/rooms/{room_id}/socket",
                additional_headers=headers,
                proxy=None,
                open_timeout=PATIENCE,
                close_timeout=0.1,
                **({"max_queue": None} | options),
            )
        )
        return self.hear()

    def drop(self):
        self._stack.close()

    def hear(self):
        self.heard.append(self.socket.recv(PATIENCE))
        message = json.loads(self.heard[-1])
        if message["type"] == "snapshot":
            self.room = message
        return message

    def until(self, wanted):
        """Read until `wanted(snapshot)` holds."""
        while not wanted(self.room):
            self.hear()

    def send(self, request):
        """Send a request without waiting, and return its id."""
        request = {"id": uuid4().hex} | request
        self.socket.send(json.dumps(request))
        return request["id"]

    def reply_to(self, request_id):
        while True:
            message = self.hear()
            if message["type"] == "gone" or message.get("id", "") == request_id:
                return message

    def ask(self, kind, **fields):
        """Send a request and return its answer."""
        return self.reply_to(self.send({"type": kind, **fields}))

    def do(self, kind, **fields):
        """Send a request that must succeed."""
        reply = self.ask(kind, **fields)
        assert reply["type"] == "ack", reply

    @property
    def deal(self):
        return self.room["game"]["deal"]

    @property
    def hand(self):
        return self.deal["hand"]

    def choice(self):
        """A request that makes the decision at hand with the lowest cards."""
        decision, legal = self.hand["decision"], self.hand["legal"]
        if self.deal["phase"] == "passing":
            return {"type": "pass", "decision": decision, "cards": legal[:3]}
        return {"type": "play", "decision": decision, "card": legal[0]}

    def move(self):
        reply = self.reply_to(self.send(self.choice()))
        assert reply["type"] == "ack", reply


def play_deal(*players):
    """Have everyone take their turns until the deal is scored."""
    while any(player.deal["phase"] != "scored" for player in players):
        for player in players:
            player.do("ping")
            if player.hand and player.hand["to_act"]:
                player.move()


def gather(host, *friends, **options):
    """Start a game with the host at South and friends clockwise. Returns the room's id."""
    room_id = host.create(friends=True, **options)
    for friend, seat in zip(friends, "WNE", strict=False):
        friend.enter(room_id)
        friend.do("sit", seat=seat)
    host.do("start")
    for friend in friends:
        friend.until(lambda room: room["game"])
    return room_id
