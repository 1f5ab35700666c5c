"""Seeded games between weak and strong players."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from hearts import engine
from hearts.engine import Level
from hearts.rules.cards import DECK, Card
from hearts.rules.deal import Deal
from hearts.rules.game import Game
from hearts.rules.house import STANDARD, HouseRules
from hearts.rules.seats import Scores, Seat

_RULES = (
    STANDARD,
    HouseRules(jack_of_diamonds=True),
    STANDARD,
    HouseRules(points_on_first_trick=True, queen_breaks_hearts=True, moon="subtract", target=50),
)


@dataclass(frozen=True, slots=True)
class Moment:
    """A decision, with the true deal before it."""

    deal: Deal
    seat: Seat
    level: Level
    cards: tuple[Card, ...]


def game(seed: int, number: int, table: Sequence[Level]) -> Iterator[list[Moment]]:
    """Every decision of each deal of one game. House rules go round by the game's number."""
    chance = random.Random(f"{seed} {number}")
    state = Game(_RULES[number % len(_RULES)])
    while not state.winners:
        levels = chance.sample(table, 4)
        deal, moments = state.next_deal(chance.sample(DECK, 52)), []
        while deal.waiting_for:
            seat = deal.waiting_for[0]
            cards = engine.choose(deal.view(seat), levels[seat], chance.getrandbits(32))
            moments.append(Moment(deal, seat, levels[seat], cards))
            deal = deal.act(seat, cards)
        yield moments
        state = state.record(deal)


def _finished(deal: Deal) -> Deal:
    while deal.waiting_for:
        seat = deal.waiting_for[0]
        deal = deal.act(seat, engine.choose(deal.view(seat), Level.STRONG, 0))
    return deal


def played_out(deal: Deal, seat: Seat, cards: Sequence[Card]) -> Deal:
    """The true deal after this choice, finished by four strong players."""
    return _finished(deal.act(seat, cards))


def winners_after(totals: Scores, rules: HouseRules) -> tuple[Seat, ...]:
    """Who wins the game when four strong players go on from these totals."""
    state, chance = Game(rules, (totals,)), random.Random(str(totals))
    while not state.winners:
        state = state.record(_finished(state.next_deal(chance.sample(DECK, 52))))
    return state.winners
