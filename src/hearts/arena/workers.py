"""Spreading a match's pairings over processes."""

import multiprocessing
import signal
from collections.abc import Generator, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from typing import cast

from hearts.arena.duplicate import Match, Pairing, play_pairing, started_players
from hearts.arena.players import Recruit, parse_player
from hearts.rules.errors import HeartsError


def play_pairings(
    match: Match, indexes: Sequence[int], jobs: int, recruit: Recruit = parse_player
) -> Generator[Pairing, None, None]:
    """Each pairing as it is finished. Closing the generator stops the work."""
    jobs = min(jobs, len(indexes))
    if jobs > 1:
        yield from _in_parallel(match, indexes, jobs, recruit)
    elif indexes:
        with started_players(match, recruit) as players:
            for index in indexes:
                yield play_pairing(match, players, index)


def _in_parallel(
    match: Match, indexes: Sequence[int], jobs: int, recruit: Recruit
) -> Generator[Pairing, None, None]:
    context = multiprocessing.get_context("spawn")
    waiting = iter(indexes)
    workers, busy = [], []
    try:
        for _ in range(jobs):
            ours, theirs = context.Pipe()
            worker = context.Process(target=_work, args=(match, recruit, theirs), daemon=True)
            worker.start()
            workers.append(worker)
            theirs.close()
            ours.send(next(waiting))
            busy.append(ours)
        while busy:
            for pipe in cast("list[Connection]", wait(busy)):
                pairing = _receive(pipe)
                index = next(waiting, None)
                if index is None:
                    busy.remove(pipe)
                    pipe.close()
                else:
                    pipe.send(index)
                yield pairing
    finally:
        for worker in workers:
            if busy:
                worker.terminate()
            worker.join()


def _receive(pipe: Connection) -> Pairing:
    try:
        reply: Pairing | HeartsError = pipe.recv()
    except (EOFError, OSError):
        raise HeartsError("worker-died", "A worker process ended in mid-match.") from None
    if isinstance(reply, HeartsError):
        raise reply
    return reply


def _work(match: Match, recruit: Recruit, pipe: Connection) -> None:
    # The parent alone answers Ctrl-C; it then ends the workers, which close their programs.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(EOFError, ConnectionError, KeyboardInterrupt):
        try:
            with started_players(match, recruit) as players:
                while True:
                    pipe.send(play_pairing(match, players, pipe.recv()))
        except HeartsError as error:
            pipe.send(error)
