"""What each chapter's habit is worth: the points lost by playing at random whenever it applies."""

import json
from collections import defaultdict
from dataclasses import replace
from random import Random
from statistics import mean, stdev

from benchmarks.learning.play import ONLY_IN, Setting, decisions, theme_of
from hearts import engine
from hearts.coach import Theme
from hearts.coach.advice import advice_from
from hearts.coach.grades import OWN_POINTS
from hearts.engine import Level, Option
from hearts.learn.course import WORTH_FILE
from hearts.rules.cards import Card
from hearts.rules.legality import PASS_SIZE
from hearts.rules.seats import SEATS
from hearts.rules.view import SeatView

_EFFORT = 0.02
_FIRST_DEAL = 1_000_000
_SETTINGS: dict[Setting, float] = {"plain": 1, "ending": 0.4, "jack": 0.2}


def _gain(view: SeatView, chosen: tuple[Card, ...], luck: Random) -> tuple[Theme | None, float]:
    """The idea behind a choice, and the points that it gains over one made at random.

    The choice was made without the search that values it, so that search's luck adds no bias.
    """
    legal = sorted(view.legal)
    blind = [luck.sample(legal, PASS_SIZE)] if view.must_pass else [[card] for card in legal]
    analysis = engine.analyse(view, 0, _EFFORT, [chosen, *blind] if view.must_pass else [])

    def option(cards: set[Card]) -> Option:
        return next(one for one in analysis.options if cards.issubset(one.cards))

    def cost(one: Option) -> float:
        # `loss` stops at 0, which would hide the luck that falls the other way.
        own = one.scores[view.seat]
        return one.loss if analysis.for_the_game else own - (sum(one.scores) - own) / 3

    good = option(set(chosen))
    ranked = (good, *(one for one in analysis.options if one is not good))
    theme = theme_of(view, advice_from(view, replace(analysis, options=ranked)))
    return theme, OWN_POINTS * (mean(cost(option(set(cards))) for cards in blind) - cost(good))


def measure(deals: int) -> None:
    """Measure the habits in deals between `strong` players, and write the chapters' figures."""
    worth, luck = {}, Random(0)
    for setting, share in _SETTINGS.items():
        count = round(deals * share)
        gains: defaultdict[Theme | None, list[tuple[int, float]]] = defaultdict(list)
        for number in range(count):
            for view, chosen in decisions(_FIRST_DEAL + number, setting, [Level.STRONG] * 4):
                theme, points = _gain(view, chosen, luck)
                gains[theme].append((number, points))
        for theme in (one for one in Theme if ONLY_IN.get(one, "plain") == setting):
            by_deal = [0.0] * count
            for number, points in gains[theme]:
                by_deal[number] += points / len(SEATS)
            worth[theme] = {
                "a_hand": round(mean(by_deal), 2),
                "interval": round(1.96 * stdev(by_deal) / count**0.5, 2),
                "each_time": round(mean(points for _, points in gains[theme] or [(0, 0.0)]), 2),
                "times": len(gains[theme]),
                "deals": count,
            }
            print(theme, worth[theme], flush=True)
    lines = ",\n".join(f'  "{theme}": {json.dumps(worth[theme])}' for theme in Theme)
    WORTH_FILE.write_text(f"{{\n{lines}\n}}\n", "utf-8")
