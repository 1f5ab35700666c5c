"""Turning a finished race into an `Analysis` of every option."""

import numpy as np

from hearts.engine.analysis import Analysis, Option
from hearts.engine.kernels import game, playouts
from hearts.engine.kernels.jit import Doubles, Floats
from hearts.engine.kernels.state import NOBODY
from hearts.engine.position import Choice
from hearts.engine.search import Search
from hearts.rules.board import Board
from hearts.rules.cards import ALL_CARDS
from hearts.rules.scoring import MOON, bonus

_STORY_DEALS = 80
"""Deals that every option is played to the end on, at full effort."""
_NO_DEARER = 0.5
_GAME_AT_STAKE = 0.04 * game.WIN_WORTH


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


def _moon_shift(outcomes: Floats, board: Board) -> Doubles:
    """What the house rules add to every score of play-outs, which count a moon as added."""
    subtracted = (outcomes[:, playouts.SHOOTER] != NOBODY) & (board.rules.moon == "subtract")
    return np.asarray(subtracted * -float(MOON))


def _clearly_over(values: Doubles, least: float) -> bool:
    return bool(values.mean() > max(least, 2 * _error(values)))


def _turns_on_the_game(points_lost: Doubles, game_lost: Doubles) -> bool:
    """Whether an option trails the best one for a reason that its points do not show."""
    if _clearly_over(-points_lost, 0.3):
        return _clearly_over(game_lost, 0)
    return points_lost.mean() < _NO_DEARER and _clearly_over(game_lost, _GAME_AT_STAKE)


def report(search: Search, priors: dict[Choice, float], best: int, effort: float) -> Analysis:
    """Play every option to the end on the same deals, to tell how each one goes."""
    board, seat = search.view.board, search.view.seat
    count = max(8, round(_STORY_DEALS * effort))
    stories = search.play(range(len(priors)), 0, count, to_end=True)
    # The race's longer runs begin with these same deals, and give closer figures.
    runs = [max(pair, key=len) for pair in zip(stories, search.outcomes, strict=True)]

    def gap(option: int, for_the_game: bool) -> Doubles:
        run = runs[option]
        return search.worth(runs[best][: len(run)], for_the_game) - search.worth(run, for_the_game)

    for_the_game = search.near_the_end and any(
        _turns_on_the_game(gap(option, False), gap(option, True)) for option in range(len(runs))
    )
    forecasts = [run[:, playouts.FORECAST : playouts.FORECAST + 4] for run in runs]
    least = bonus(ALL_CARDS, board.rules)
    options = []
    for index, (cards, prior) in enumerate(priors.items()):
        story, forecast = stories[index], forecasts[index]
        # Differences from the best are paired, so the luck of the draw cancels out of them.
        change = (forecast - forecasts[best][: len(forecast)]).mean(axis=0)
        # An estimate can stray past what the rules allow.
        scores = (forecasts[best].mean(axis=0) + change).clip(least, MOON)
        shift = _moon_shift(story, board)
        scores = scores + shift.mean()
        loss = gap(index, for_the_game)
        totals = story[:, playouts.SCORES : playouts.SCORES + 4] + shift[:, None] + board.scores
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
