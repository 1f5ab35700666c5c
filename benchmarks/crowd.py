"""Simulated people who play through the real socket, and check what they are told."""

import asyncio
import json
import math
import secrets
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count
from random import Random
from typing import Any

import httpx
from pydantic_core import from_json
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

Message = dict[str, Any]

_HINT_CHANCE = 0.2
_RETRY_SECONDS = 0.25


@dataclass
class Tally:
    """What a crowd has seen. Times run from sending a request to reading its answer."""

    moves: list[float] = field(default_factory=list)
    hints: list[float] = field(default_factory=list)
    deals: int = 0
    troubles: Counter[str] = field(default_factory=Counter)
    """Refusals by code, and `dropped` for each lost or failed connection."""
    lost: int = 0
    """Snapshots that took back something already shown or acknowledged."""


class Visitor:
    """One person. Like the browser, they reconnect and resend whatever was not answered."""

    def __init__(self, urls: Sequence[str], tally: Tally, think: float, seed: int) -> None:
        self.tally = tally
        self.room_id = ""
        self.acknowledged = 0
        self.cookie = {"Cookie": f"hearts={secrets.token_hex(20)}"}
        self._urls = list(urls)
        self._think = think
        self._random = Random(seed)
        self._ids = count()
        self._socket: ClientConnection | None = None
        self._room: Message = {}
        self._shown: tuple[int, list[str]] = (0, [])

    async def create(self, http: httpx.AsyncClient, *, friends: bool = False) -> bool:
        """Make a room with expert computers. Returns False if the server refuses."""
        options = {"level": "expert", "friends": friends}
        answer = await http.post(f"{self._urls[0]}/api/rooms", json=options, headers=self.cookie)
        if answer.is_error:
            self.tally.troubles[answer.json()["error"]["code"]] += 1
            return False
        await self.enter(answer.json()["id"])
        return True

    async def enter(self, room_id: str) -> None:
        self.room_id = room_id
        await self._hear()

    async def play(self, deals: float = math.inf) -> None:
        """Take every turn, after about the thinking time, until the tally has so many deals."""
        pause = self._random.uniform(0, self._think)
        while self.tally.deals < deals:
            while not self._wanted():
                await self._hear()
            await asyncio.sleep(pause)
            pause = self._think * self._random.uniform(0.5, 1.5)
            request = self._choose()
            if request["type"] != "next" and self._random.random() < _HINT_CHANCE:
                await self.ask({"type": "hint", "decision": request["decision"]})
            if await self.ask(request):
                self.acknowledged += 1
                self._check_shown(request)

    async def ask(self, request: Message) -> bool:
        """Send a request until it is answered, and return whether it was carried out."""
        request_id = str(next(self._ids))
        text = json.dumps(request | {"id": request_id})
        began = time.perf_counter()
        while (answer := await self._exchange(text, request_id)) is None:  # noqa: ASYNC110
            await asyncio.sleep(_RETRY_SECONDS)
        if answer["type"] == "refusal" and answer["code"] != "repeated":
            self.tally.troubles[answer["code"]] += 1
            return False
        times = self.tally.hints if answer["type"] == "hint" else self.tally.moves
        times.append(time.perf_counter() - began)
        return True

    def hang_up(self) -> None:
        if self._socket is not None:
            self._socket.transport.abort()
        self._socket = None

    async def flood_without_reading(self, requests: int) -> None:
        """Provoke a snapshot with each request, as fast as possible, and read none of them."""
        assert self._socket is not None
        self._socket.transport.pause_reading()
        for number in range(requests):
            await self._socket.send(json.dumps({"type": "next", "deal": 0, "id": f"f{number}"}))

    def _wanted(self) -> bool:
        room = self._room
        if room["game"] is None:
            return False
        deal = room["game"]["deal"]
        if deal["phase"] == "scored":
            return not room["waiting_for"] or room["you"]["seat"] in room["waiting_for"]
        return bool(deal["hand"]["to_act"])

    def _choose(self) -> Message:
        deal = self._room["game"]["deal"]
        if deal["phase"] == "scored":
            self.tally.deals += 1
            return {"type": "next", "deal": deal["serial"]}
        decision, legal = deal["hand"]["decision"], deal["hand"]["legal"]
        if deal["phase"] == "passing":
            return {"type": "pass", "decision": decision, "cards": self._random.sample(legal, 3)}
        return {"type": "play", "decision": decision, "card": self._random.choice(legal)}

    def _check_shown(self, request: Message) -> None:
        serial, cards = self._shown
        if "decision" in request and serial == request["decision"]["deal"]:
            self.tally.lost += not set(request.get("cards") or [request["card"]]) <= set(cards)

    async def _exchange(self, text: str, request_id: str) -> Message | None:
        """The answer; None if the request must be sent again."""
        try:
            socket = await self._connected()
            await socket.send(text)
            while (answer := self._note(await socket.recv())).get("id") != request_id:
                pass
        except (OSError, WebSocketException):
            self._dropped()
            return None
        if answer.get("code") == "unavailable":
            self.tally.troubles["unavailable"] += 1
            return None
        return answer

    async def _hear(self) -> None:
        while True:
            try:
                if self._note(await (await self._connected()).recv())["type"] == "snapshot":
                    return
            except (OSError, WebSocketException):
                self._dropped()
                await asyncio.sleep(_RETRY_SECONDS)

    async def _connected(self) -> ClientConnection:
        if self._socket is None:
            self._socket = await connect(
                f"{self._urls[0].replace('http', 'ws', 1)}/api/rooms/{self.room_id}/socket",
                additional_headers=self.cookie,
                proxy=None,
                ping_interval=None,
                open_timeout=60,
            )
        return self._socket

    def _dropped(self) -> None:
        self.tally.troubles["dropped"] += 1
        self.hang_up()
        self._urls.append(self._urls.pop(0))

    def _note(self, text: str | bytes) -> Message:
        message: Message = from_json(text)
        if message["type"] == "gone":
            self.tally.lost += 1
        elif message["type"] == "snapshot":
            (serial, cards), (now, shown) = self._shown, _progress(message)
            undone = now < serial or (now == serial and shown[: len(cards)] != cards)
            self.tally.lost += undone or message["sequence"] < self._room.get("sequence", 0)
            self._room, self._shown = message, (now, shown)
        return message


def _progress(room: Message) -> tuple[int, list[str]]:
    """The deal's serial, and the cards passed and played in it, which may only grow."""
    if room["game"] is None:
        return 0, []
    deal = room["game"]["deal"]
    played = [play["card"] for trick in deal["tricks"] for play in trick["plays"]]
    return deal["serial"], deal["hand"]["passed"] + played
