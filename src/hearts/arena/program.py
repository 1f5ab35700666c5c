"""An outside program that speaks the line protocol of `hearts engine`."""

import json
import os
import queue
import shlex
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import IO

from hearts.formats import fields
from hearts.formats.files import parse_json
from hearts.formats.position import write_position
from hearts.formats.spelling import quoted
from hearts.rules.board import Board
from hearts.rules.cards import DECK, TWO_OF_CLUBS, Card
from hearts.rules.errors import HeartsError, IllegalError, MalformedError
from hearts.rules.legality import check_pass, check_play
from hearts.rules.seats import Direction, Seat
from hearts.rules.view import SeatView

PATIENCE_SECONDS = 300.0
_MAX_LINE = 1 << 20
_WARM_UP = (
    SeatView(Seat.N, Board(Direction.LEFT), frozenset(DECK[::4])),
    SeatView(Seat.E, Board(Direction.NONE).open(Seat.N).play(TWO_OF_CLUBS), frozenset(DECK[1::4])),
)
"""A pass and a play, since a program may load what each needs only when it is first asked."""


def split_command(command: str) -> list[str]:
    """The words of a command, without their quotes. On Windows a backslash is part of a path."""
    words = shlex.shlex(command, posix=True)
    words.whitespace_split = True
    words.commenters = ""
    words.escape = "" if sys.platform == "win32" else "\\"
    return list(words)


class Program:
    """One process serves both of a side's seats: each position says all that its seat knows."""

    fingerprint = None

    def __init__(self, command: str, patience: float = PATIENCE_SECONDS) -> None:
        try:
            words = split_command(command)
        except ValueError as error:
            raise MalformedError("bad-player", f"cmd:{command}: {error}.") from None
        # A shell leaves "~" alone after "cmd:" and inside quotes.
        self._arguments = [os.path.expanduser(word) for word in words]
        if not self._arguments:
            raise MalformedError("bad-player", "Name a program after cmd:.")
        self._name = f"cmd:{command}"
        self._patience = patience
        self._process: subprocess.Popen[bytes] | None = None
        self._lines: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._pids: list[int] = []

    def start(self) -> None:
        try:
            self._process = subprocess.Popen(
                self._arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE
            )
        except OSError as error:
            raise HeartsError("bad-player", f"Cannot run {self._name}: {error.strerror}.") from None
        # Pipes cannot be read with a time limit on every system; a queue can.
        threading.Thread(target=self._listen, args=(self._process.stdout,), daemon=True).start()
        for view in _WARM_UP:
            self.choose(view, 0)
        self._pids = _family(self._process.pid)

    def choose(self, view: SeatView, seed: int, reading: object = None) -> tuple[Card, ...]:
        """The program's answer, checked against the rules. It keeps its own seed."""
        position = json.dumps(write_position(view))
        try:
            cards = _read_choice(self._ask(position))
            if view.must_pass:
                check_pass(view.dealt, cards)
            elif len(cards) == 1:
                check_play(view.board, view.hand, cards[0])
            else:
                raise IllegalError("play-size", f"It chose {len(cards)} cards to play.")
        except HeartsError as error:
            raise HeartsError(
                "bad-player", f"{self._name} failed. {error} The position was {position}"
            ) from None
        return cards

    def read_table(self, view: SeatView, before: object) -> None:
        """The protocol has no word for earlier hands."""

    def cpu_seconds(self) -> float | None:
        if sys.platform != "linux":
            return None
        try:
            # The number that clock_getcpuclockid(3) gives, which Python does not wrap.
            return sum(time.clock_gettime(~pid << 3 | 2) for pid in self._pids)
        except OSError:
            return None

    def close(self) -> None:
        process = self._process
        if process is None or process.stdin is None:
            return
        with suppress(OSError):
            process.stdin.close()
        try:
            process.wait(timeout=2)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()

    def _listen(self, output: IO[bytes]) -> None:
        with output:
            while line := output.readline(_MAX_LINE):
                self._lines.put(line)
        self._lines.put(b"")

    def _ask(self, position: str) -> str:
        if self._process is None or self._process.stdin is None:
            raise RuntimeError("the program has not been started")
        # A program that has gone is reported below, by the end of its output.
        with suppress(OSError):
            self._process.stdin.write(position.encode() + b"\n")
            self._process.stdin.flush()
        try:
            line = self._lines.get(timeout=self._patience)
        except queue.Empty:
            raise HeartsError(
                "bad-player", f"No answer came in {self._patience:g} s. Does it flush its output?"
            ) from None
        if not line:
            raise HeartsError("bad-player", "It ended without an answer.")
        return line.decode(errors="replace")


def _read_choice(line: str) -> tuple[Card, ...]:
    with fields.within("Its answer"):
        answer = parse_json(line)
    if isinstance(answer, dict) and "choice" in answer:
        return fields.read_cards(answer["choice"], "choice")
    if isinstance(answer, dict) and "error" in answer:
        raise HeartsError("bad-player", f"It refused: {json.dumps(answer['error'])[:300]}.")
    raise MalformedError("bad-player", f'Its answer {quoted(line.strip())} has no "choice".')


def _family(pid: int) -> list[int]:
    """A process and, on Linux, its descendants: a launcher's child may do the thinking."""
    pids = [pid]
    with suppress(OSError):
        for listing in Path(f"/proc/{pid}/task").glob("*/children"):
            for child in listing.read_text().split():
                pids += _family(int(child))
    return pids
