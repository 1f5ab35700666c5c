"""Turning a finished race into an `Analysis` of every option."""

import numpy as np

from hearts.engine import calibration
from hearts.engine.analysis import Analysis, Fate, Option
from hearts.engine.endgame import near_the_end
from hearts.engine.kernels import game, playouts
from hearts.engine.kernels.jit import Doubles, Floats
from hearts.engine.position import Choice
from hearts.engine.search import METHOD, Search
from hearts.rules.cards import ALL_CARDS, Card
from hearts.rules.scoring import MOON, NO_TRICKS_POINTS, SUN, bonus

_GAME_AT_STAKE = 0.04 * game.WIN_WORTH
_THROWN_GAME = 6.0
"""The least loss, in points, of a card that gives up the last chance or a certain win."""
_SLIMMEST = 0.002
"""How near a chance of winning comes to 0 or 1 when arithmetic does not settle it."""


def unsearched(priors: dict[Choice, float], settled: dict[Card, Fate]) -> Analysis:
    none = (0.0,) * 4
    options = tuple(
        Option(
            cards, prior, 0, 0, 0, 0, none, none, 0, 0, none, none, none, 0, 0, 0, settled[cards[0]]
        )
        for cards, prior in priors.items()
    )
    return Analysis(options, samples=0, for_the_game=len(set(settled.values())) > 1)


def _worth(prospects: Floats, seat: int, for_the_game: bool) -> Doubles:
    """The others' mean score minus the seat's own; or mostly its chance of winning the game."""
    values = prospects.astype(np.float64)
    payoff = (values[:, :4].sum(axis=1) - 4 * values[:, seat]) / 3
    for_wins = METHOD.endgame_care * payoff + values[:, game.WINS + seat]
    return np.asarray(for_wins if for_the_game else payoff)


def _error(values: Floats | Doubles) -> float:
    return float(values.std(ddof=1) / len(values) ** 0.5)


def _by_seat(seats: Floats) -> tuple[float, ...]:
    return tuple((seats[:, None] == np.arange(4)).mean(axis=0).tolist())


def _clearly_over(values: Doubles, least: float) -> bool:
    return bool(values.mean() > max(least, 2 * _error(values)))


def _turns_on_the_game(points_lost: Doubles, wins_lost: Doubles) -> bool:
    """Whether an option trails the best one for a reason that its points do not show."""
    if _clearly_over(-points_lost, 0.3):
        return bool(wins_lost.mean() > 0)
    return _clearly_over(wins_lost, max(_GAME_AT_STAKE, 2 * points_lost.mean()))


def report(
    search: Search, priors: dict[Choice, float], best: int, settled: dict[Card, Fate]
) -> Analysis:
    board, seat, rules = search.view.board, search.view.seat, search.view.board.rules
    runs, count = search.outcomes(), search.story_deals
    fates = [settled[cards[0]] for cards in priors]

    def gap(option: int, for_the_game: bool) -> Doubles:
        # Only real endings may blame a choice for the game: the critic can misjudge a sure thing.
        first = playouts.ENDING if for_the_game else playouts.FORECAST
        ours, theirs = (_worth(runs[one][:, first:], seat, for_the_game) for one in (best, option))
        return ours[: len(theirs)] - theirs

    wins = [run[:, playouts.ENDING + game.WINS + seat].astype(np.float64) for run in runs]
    wins_lost = [wins[best][: len(own)] - own for own in wins]
    for_the_game = len(set(fates)) > 1 or (
        near_the_end(board)
        and any(_turns_on_the_game(gap(at, False), lost) for at, lost in enumerate(wins_lost))
    )
    forecasts = [run[:, playouts.FORECAST : playouts.FORECAST + 4] for run in runs]
    least = bonus(ALL_CARDS, rules) + NO_TRICKS_POINTS * rules.no_tricks_bonus
    most = SUN if rules.shoot_the_sun else MOON
    options = []
    for index, (cards, prior) in enumerate(priors.items()):
        # Stories are told from the deals that all options share, so that they can be compared.
        story, forecast, fate = runs[index][:count], forecasts[index], fates[index]
        # Differences from the best are paired, so the luck of the draw cancels out of them.
        change = (forecast - forecasts[best][: len(forecast)]).mean(axis=0)
        # An estimate can stray past what the rules allow.
        scores = (forecasts[best].mean(axis=0) + change).clip(least, most)
        scores -= story[:, playouts.RELIEF].mean()
        loss, thrown = gap(index, for_the_game), fate < fates[best]
        winners = story[:, playouts.WINNERS].astype(np.int64)
        win = (wins[best].mean() - wins_lost[index].mean()) / game.WIN_WORTH
        slimmest = _SLIMMEST * (fate is Fate.OPEN and near_the_end(board))
        queen = _by_seat(story[:, playouts.QUEEN_TAKER])
        queen_now = float(story[:, playouts.QUEEN_NOW].mean())
        option = Option(
            cards=cards,
            prior=prior,
            points=float(scores[seat]),
            error=_error(forecast[:, seat]),
            loss=max(_THROWN_GAME * thrown, float(loss.mean())),
            loss_error=0.0 if thrown else _error(loss),
            scores=tuple(scores.tolist()),
            trick=calibration.trick(_by_seat(story[:, playouts.TRICK_TAKER]), seat, queen_now),
            trick_points=float(story[:, playouts.TRICK_POINTS].mean()),
            queen_now=queen_now,
            queen=queen,
            jack=_by_seat(story[:, playouts.JACK_TAKER]),
            moon=calibration.moon(_by_seat(story[:, playouts.SHOOTER]), seat, queen[seat]),
            game_over=float((winners > 0).mean()) if fate is Fate.OPEN else 1.0,
            game_won=float((winners >> seat & 1).mean() if fate is Fate.OPEN else fate is Fate.WON),
            win=0.0 if fate is Fate.LOST else min(max(float(win), slimmest), 1 - slimmest),
            fate=fate,
        )
        options.append(option)
    first = options.pop(best)
    options.sort(key=lambda option: (option.loss, -option.prior))
    return Analysis((first, *options), count, for_the_game)
