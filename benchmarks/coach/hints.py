"""Consecutive hints from whole games, with what a reader needs to judge them."""

import random
from collections.abc import Iterator
from itertools import count

from hearts import coach, engine
from hearts.cli.advice_table import spaced
from hearts.engine import Level
from hearts.messages import Voice
from hearts.rules.cards import DECK
from hearts.rules.game import Game
from hearts.rules.house import STANDARD
from hearts.rules.seats import SEATS, Seat
from hearts.rules.view import SeatView

_LEVELS = {Seat.W: Level.CASUAL, Seat.N: Level.STRONG, Seat.E: Level.CASUAL}


def hints(seed: int) -> Iterator[str]:
    """South takes every hint, in standard games, and each unforced one is described."""
    chance = random.Random(seed)
    for number in count(1):
        game = Game(STANDARD)
        while not game.winners:
            deal = game.next_deal(chance.sample(DECK, 52))
            while deal.waiting_for:
                seat = deal.waiting_for[0]
                view = deal.view(seat)
                if seat in _LEVELS:
                    cards = engine.choose(view, _LEVELS[seat], chance.getrandbits(32))
                else:
                    advice = coach.advise(view)
                    cards = advice.choice
                    if not advice.forced:
                        yield f"Game {number}. {describe(view, advice)}"
                deal = deal.act(seat, cards)
            game = game.record(deal)


def describe(view: SeatView, advice: coach.Advice) -> str:
    board, voice = view.board, Voice(view.seat)

    def by_seat(numbers: tuple[int, ...]) -> str:
        return " ".join(f"{seat.name} {numbers[seat]}" for seat in SEATS)

    if board.trick is None:
        lines = [f"{view.seat.compass} passes {board.direction}."]
    else:
        table = ", ".join(f"{seat.compass} {card.label}" for seat, card in board.trick.plays)
        lines = [f"Trick {len(board.tricks) + 1}: {table or f'{view.seat.compass} to lead'}."]
    lines += [f"Totals: {by_seat(board.scores)}. This hand: {by_seat(board.points)}."]
    lines += [f"Hand:  {spaced(list(view.hand))}"]
    if board.trick is not None:
        lines += [f"Out:   {spaced(list(view.hidden))}"]
        voids = [
            f"{seat.compass} has no {suit.plural}."
            for seat in SEATS
            for suit in board.voids(seat)
            if seat is not view.seat
        ]
        if passed := view.passed & view.hidden:
            voids.append(f"{view.recipient.compass} was passed {spaced(list(passed))}.")
        broken = "Hearts are broken." if board.hearts_broken else "Hearts are not broken."
        lines += [f"Known: {' '.join([broken, *voids])}"]
    if advice.plan is not None:
        lines += [f"Plan:  {voice(advice.plan.speech)}"]
    if advice.alert is not None:
        lines += [f"Alert: {voice(advice.alert)}"]
    return "\n    ".join([*lines, f"Hint:  {voice(advice.speech)}"])
