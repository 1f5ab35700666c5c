"""One pairing: a deal or a whole game, played twice on the same cards with the sides swapped."""

from __future__ import annotations

import random
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from threadpoolctl import threadpool_limits

from hearts.arena.players import Player, Recruit
from hearts.rules.board import Board
from hearts.rules.cards import DECK, Card
from hearts.rules.deal import Deal
from hearts.rules.game import Game
from hearts.rules.house import STANDARD, HouseRules
from hearts.rules.seats import SEATS, Seat
from hearts.rules.view import SeatView

if TYPE_CHECKING:
    from hearts.engine import Reading

SEATINGS = ((0, 1, 0, 1), (0, 0, 1, 1), (0, 1, 1, 0))
"""The side in each seat. With their swaps, these are all six ways to seat two against two."""


@dataclass(frozen=True, slots=True)
class Match:
    players: tuple[str, str]
    seed: int = 1
    whole_games: bool = False
    rules: HouseRules = STANDARD


@dataclass(slots=True)
class Tally:
    """What one side did in a pairing."""

    points: int = 0
    """Both its seats' scores, over every hand."""
    moons: int = 0
    wins: float = 0.0
    """Games won; a shared win is split between the winning seats."""
    wall_us: list[int] = field(default_factory=list)
    """Microseconds for each unforced decision."""
    cpu_us: list[int] = field(default_factory=list)


@dataclass(slots=True)
class Pairing:
    index: int
    hands: int = 0
    sides: tuple[Tally, Tally] = field(default_factory=lambda: (Tally(), Tally()))


@contextmanager
def started_players(match: Match, recruit: Recruit) -> Iterator[list[Player]]:
    """The two players, ready to play on one core."""
    players = [recruit(spec) for spec in match.players]
    with ExitStack() as stack:
        for player in players:
            stack.callback(player.close)
            player.start()
        stack.enter_context(threadpool_limits(1))
        yield players


def play_pairing(match: Match, players: Sequence[Player], index: int) -> Pairing:
    """The cards depend only on the match's seed and the index, so pairings can run in any order."""
    pairing = Pairing(index)
    for swap in (0, 1):
        sides = [side ^ swap for side in SEATINGS[index % len(SEATINGS)]]
        table = _Table(match, players, pairing, sides)
        if not match.whole_games:
            # Three seatings and four passes share no factor, so 12 pairings cover every mix.
            board = Board(match.rules.direction(index), match.rules)
            table.play(Deal.start(board, _deck(match, index, 0)), 0)
            continue
        game = Game(match.rules)
        while not game.winners:
            number = len(game.sheet)
            deal = table.play(game.next_deal(_deck(match, index, number)), number)
            table.read(deal)
            game = game.record(deal)
        for seat in game.winners:
            pairing.sides[sides[seat]].wins += 1 / len(game.winners)
    return pairing


def _deck(match: Match, index: int, number: int) -> list[Card]:
    return random.Random(f"cards {match.seed} {index} {number}").sample(DECK, len(DECK))


@dataclass(frozen=True, slots=True)
class _Table:
    match: Match
    players: Sequence[Player]
    pairing: Pairing
    sides: Sequence[int]
    readings: dict[Seat, Reading | None] = field(default_factory=dict)

    def play(self, deal: Deal, number: int) -> Deal:
        """Play until no points remain, and tally the outcome."""
        # Both playings draw the same seeds, so like players' luck cancels too.
        seeds = random.Random(f"players {self.match.seed} {self.pairing.index} {number}")
        while deal.board.points_remain:
            view = deal.view(deal.waiting_for[0])
            deal = deal.act(view.seat, self._decide(view, seeds.getrandbits(31)))
        self.pairing.hands += 1
        scores, shooter = deal.board.result, deal.board.shooter
        for seat in SEATS:
            tally = self.pairing.sides[self.sides[seat]]
            tally.points += scores[seat]
            tally.moons += seat is shooter
        return deal

    def read(self, deal: Deal) -> None:
        """Each seat learns from its own view, and shares nothing with its partner."""
        for seat in SEATS:
            player = self.players[self.sides[seat]]
            self.readings[seat] = player.read_table(deal.view(seat), self.readings.get(seat))

    def _decide(self, view: SeatView, seed: int) -> tuple[Card, ...]:
        legal = view.legal
        if len(legal) == 1:
            return tuple(legal)
        side = self.sides[view.seat]
        player, tally = self.players[side], self.pairing.sides[side]
        cpu_before, before = player.cpu_seconds(), time.perf_counter()
        cards = player.choose(view, seed, self.readings.get(view.seat))
        after, cpu_after = time.perf_counter(), player.cpu_seconds()
        tally.wall_us.append(round(1e6 * (after - before)))
        if cpu_before is not None and cpu_after is not None:
            tally.cpu_us.append(round(1e6 * (cpu_after - cpu_before)))
        return cards
