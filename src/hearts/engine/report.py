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
"""Deals that every option gets at least, at full effort."""
_GAME_AT_STAKE = 0.04 * game.WIN_WORTH


def unsearched(priors: dict[Choice, float]) -> Analysis:
    none = (0.0,) * 4
    options = (
        Option(cards, prior, 0, 0, 0, 0, none, none, 0, 0, none, none, none, 0, 0, 0)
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


def _turns_on_the_game(points_lost: Doubles, wins_lost: Doubles) -> bool:
    """Whether an option trails the best one for a reason that its points do not show."""
    if _clearly_over(-points_lost, 0.3):
        return bool(wins_lost.mean() > 0)
    return _clearly_over(wins_lost, max(_GAME_AT_STAKE, 2 * points_lost.mean()))


def report(search: Search, priors: dict[Choice, float], best: int, effort: float) -> Analysis:
    """Give every option enough deals to tell how it goes."""
    board, seat, runs = search.view.board, search.view.seat, search.outcomes
    count = max(8, round(_STORY_DEALS * effort))
    for index, run in enumerate(runs):
        if len(run) < count:
            search.play([index], count)

    def gap(option: int, for_the_game: bool) -> Doubles:
        # Only real endings may blame a choice for the game: the critic can misjudge a sure thing.
        first = playouts.ENDING if for_the_game else playouts.FORECAST
        ours, theirs = (search.worth(runs[one][:, first:], for_the_game) for one in (best, option))
        return ours[: len(theirs)] - theirs

    wins = [run[:, playouts.ENDING + game.WINS + seat].astype(np.float64) for run in runs]
    wins_lost = [wins[best][: len(own)] - own for own in wins]
    for_the_game = search.near_the_end and any(
        _turns_on_the_game(gap(option, False), lost) for option, lost in enumerate(wins_lost)
    )
    forecasts = [run[:, playouts.FORECAST : playouts.FORECAST + 4] for run in runs]
    least = bonus(ALL_CARDS, board.rules)
    options = []
    for index, (cards, prior) in enumerate(priors.items()):
        # Stories are told from the deals that all options share, so that they can be compared.
        story, forecast = runs[index][:count], forecasts[index]
        # Differences from the best are paired, so the luck of the draw cancels out of them.
        change = (forecast - forecasts[best][: len(forecast)]).mean(axis=0)
        # An estimate can stray past what the rules allow.
        scores = (forecasts[best].mean(axis=0) + change).clip(least, MOON)
        shift = _moon_shift(story, board)
        scores = scores + shift.mean()
        loss = gap(index, for_the_game)
        totals = story[:, playouts.ENDING : playouts.ENDING + 4] + shift[:, None] + board.scores
        over = totals.max(axis=1) >= board.rules.target
        win = wins[best].mean() - wins_lost[index].mean()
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
            win=float(np.clip(win / game.WIN_WORTH, 0, 1)),
        )
        options.append(option)
    first = options.pop(best)
    options.sort(key=lambda option: (option.loss, -option.prior))
    return Analysis((first, *options), count, for_the_game)
