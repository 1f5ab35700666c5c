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
from hearts.rules.seats import Seat

RULES = (
    STANDARD,
    HouseRules(jack_of_diamonds=True),
    STANDARD,
    HouseRules(points_on_first_trick=True, queen_breaks_hearts=True, moon="subtract", target=50),
    STANDARD,
    HouseRules(
        moon="choose",
        shoot_the_sun=True,
        no_tricks_bonus=True,
        exact_target="halves",
        tie="play_on",
        target=50,
    ),
)


@dataclass(frozen=True, slots=True)
class Moment:
    """A decision, with the true deal before it."""

    deal: Deal
    seat: Seat
    level: Level
    cards: tuple[Card, ...]


def game(
    seed: int, number: int, table: Sequence[Level], rules: HouseRules | None = None
) -> Iterator[list[Moment]]:
    """Every decision of each deal of one game. By default, house rules go round by number."""
    chance = random.Random(f"{seed} {number}")
    state = Game(rules or RULES[number % len(RULES)])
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
