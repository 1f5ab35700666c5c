"""Turning a finished race into an `Analysis` of every option."""

import numpy as np

from hearts.engine import endgame
from hearts.engine.analysis import Analysis, Option
from hearts.engine.kernels import playouts
from hearts.engine.kernels.jit import Doubles, Floats
from hearts.engine.position import Choice
from hearts.engine.search import Search
from hearts.rules.cards import ALL_CARDS
from hearts.rules.scoring import MOON, bonus

_STORY_DEALS = 80
"""Deals that every option is played to the end on, at full effort."""


def unsearched(priors: dict[Choice, float]) -> Analysis:
    none = (0.0,) * 4
    options = (
        Option(cards, prior, 0, 0, 0, 0, none, none, 0, 0, none, none, none, 0, 0)
        for cards, prior in priors.items()
    )
    return Analysis(tuple(options), samples=0)


def _error(values: Floats | Doubles) -> float:
    return float(values.std(ddof=1) / len(values) ** 0.5)


def _by_seat(seats: Floats) -> tuple[float, ...]:
    return tuple((seats[:, None] == np.arange(4)).mean(axis=0).tolist())


def report(search: Search, priors: dict[Choice, float], best: int, effort: float) -> Analysis:
    """Play every option to the end on the same deals, to tell how each one goes."""
    board, seat = search.view.board, search.view.seat
    count = max(8, round(_STORY_DEALS * effort))
    stories = search.play(range(len(priors)), 0, count, to_end=True)
    # The race's longer runs begin with these same deals, and give closer figures.
    runs = [max(pair, key=len) for pair in zip(stories, search.outcomes, strict=True)]

    def gap(option: int, urgency: float) -> Doubles:
        run = runs[option]
        return search.worth(runs[best][: len(run)], urgency) - search.worth(run, urgency)

    def clearly_better_for_points(option: int) -> bool:
        ahead = -gap(option, 0)
        return bool(ahead.mean() > max(0.3, 2 * _error(ahead)))

    for_the_game = search.urgency > 0 and any(map(clearly_better_for_points, range(len(runs))))
    forecasts = [run[:, playouts.FORECAST : playouts.FORECAST + 4] for run in runs]
    least = bonus(ALL_CARDS, board.rules)
    options = []
    for index, (cards, prior) in enumerate(priors.items()):
        story, forecast = stories[index], forecasts[index]
        # Differences from the best are paired, so the luck of the draw cancels out of them.
        change = (forecast - forecasts[best][: len(forecast)]).mean(axis=0)
        # An estimate can stray past what the rules allow.
        scores = (forecasts[best].mean(axis=0) + change).clip(least, MOON)
        scores = scores + endgame.moon_shift(story, board).mean()
        loss = gap(index, search.urgency if for_the_game else 0)
        totals = endgame.totals(story, board)
        over = totals.max(axis=1) >= board.rules.target
        option = Option(
            cards=cards,
            prior=prior,
            points=float(scores[seat]),
            error=_error(forecast[:, seat]),
            loss=max(0.0, float(loss.mean())),
            loss_error=_error(loss),
            scores=tuple(scores.tolist()),
            trick=_by_seat(story[:, playouts.TRICK_TAKER]),
            trick_points=float(story[:, playouts.TRICK_POINTS].mean()),
            queen_now=float(story[:, playouts.QUEEN_NOW].mean()),
            queen=_by_seat(story[:, playouts.QUEEN_TAKER]),
            jack=_by_seat(story[:, playouts.JACK_TAKER]),
            moon=_by_seat(story[:, playouts.SHOOTER]),
            game_over=float(over.mean()),
            game_won=float((over & (totals[:, seat] == totals.min(axis=1))).mean()),
        )
        options.append(option)
    first = options.pop(best)
    options.sort(key=lambda option: (option.loss, -option.prior))
    return Analysis((first, *options), count, for_the_game)
