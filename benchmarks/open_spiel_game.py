"""Our deals as states of OpenSpiel's Hearts, which is both a referee and an opponent."""

from collections.abc import Sequence
from typing import Any

import pyspiel

from hearts.rules.cards import DECK, Card, Hand
from hearts.rules.house import HouseRules
from hearts.rules.seats import Direction


def action(card: Card) -> int:
    return 4 * (card.rank - 2) + card.suit


def card_of(number: int) -> Card:
    rank, suit = divmod(number, 4)
    return DECK[13 * suit + rank]


def dealt_state(rules: HouseRules, direction: Direction, dealt: Sequence[Hand]) -> Any:
    """The state before any pass. OpenSpiel's moon always adds 26 to the others."""
    game = pyspiel.load_game(
        "hearts",
        {
            "avoid_all_tricks_bonus": rules.no_tricks_bonus,
            "jd_bonus": rules.jack_of_diamonds,
            "no_pts_on_first_trick": not rules.points_on_first_trick,
            "qs_breaks_hearts": rules.queen_breaks_hearts,
        },
    )
    state = game.new_initial_state()
    state.apply_action(direction.steps)
    for one_each in zip(*map(sorted, dealt), strict=True):
        for card in one_each:
            state.apply_action(action(card))
    return state
