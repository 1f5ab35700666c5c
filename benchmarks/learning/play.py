"""Decisions from hands between computers, and the theme of each."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Literal

from hearts import engine
from hearts.coach import Advice, Theme
from hearts.engine import Level
from hearts.rules.board import Board
from hearts.rules.cards import DECK, Card
from hearts.rules.deal import Deal
from hearts.rules.house import STANDARD, HouseRules
from hearts.rules.seats import NO_SCORES, Direction
from hearts.rules.view import SeatView

Setting = Literal["plain", "ending", "jack"]
ONLY_IN: dict[Theme, Setting] = {Theme.PLAY_FOR_THE_GAME: "ending", Theme.WIN_THE_JACK: "jack"}
"""The themes that need a setting of their own. The rest come from the start of a standard game."""

_EXPERT_EFFORT = 0.03


def decisions(
    number: int, setting: Setting, levels: Sequence[Level]
) -> Iterator[tuple[SeatView, tuple[Card, ...]]]:
    """Each choice in one numbered deal while points remain, with what the seat's level chose."""
    luck = Random(f"deal {number}")
    scores = NO_SCORES
    if setting == "ending":
        totals = [luck.randrange(86, 100), *(luck.randrange(55, 92) for _ in range(3))]
        scores = tuple(luck.sample(totals, 4))
    rules = HouseRules(jack_of_diamonds=True) if setting == "jack" else STANDARD
    board = Board(luck.choice(list(Direction)), rules, scores)
    deal = Deal.start(board, luck.sample(DECK, len(DECK)))
    while deal.board.points_remain:
        view = deal.view(deal.waiting_for[0])
        cards = engine.choose(view, levels[view.seat], number, _EXPERT_EFFORT)
        if len(view.legal) > 1:
            yield view, cards
        deal = deal.act(view.seat, cards)


def theme_of(view: SeatView, advice: Advice) -> Theme | None:
    """The idea that the coach's reason for its choice names."""
    theme = advice.options[0].reason.theme
    if theme in (None, Theme.SHOOT_THE_MOON, *ONLY_IN):
        return theme
    return Theme.PASS if view.must_pass else theme if view.board.tricks else Theme.FIRST_TRICK
