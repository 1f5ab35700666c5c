"""Racing options against each other: those clearly behind drop out, and the rest get more deals."""

import numpy as np

from hearts.engine.kernels import game
from hearts.engine.kernels import state as st
from hearts.engine.kernels.bits import lowest, size
from hearts.engine.kernels.evidence import History
from hearts.engine.kernels.jit import Doubles, Floats, Ints, inner
from hearts.engine.kernels.method import Method
from hearts.engine.kernels.network import Network
from hearts.engine.kernels.playouts import ENDING
from hearts.engine.kernels.sampling import Dealer
from hearts.engine.kernels.trials import BATCH, COST, Trials, draw_deals, try_option

_NO_CHANCE = 1e-9


@inner
def _worth(forecast: Floats, seat: int, per_point: float, per_win: float) -> float:
    """The others' mean score minus the seat's own, and its chance of winning, weighed together."""
    payoff = (forecast[0] + forecast[1] + forecast[2] + forecast[3] - 4.0 * forecast[seat]) / 3
    return float(per_point * payoff + per_win * forecast[game.WINS + seat])


@inner
def _spread(runs: Floats, racing: int, count: int, seat: int, point: float, win: float) -> float:
    total, squares, samples = 0.0, 0.0, size(racing) * count
    for option in range(len(runs)):
        for deal in range(count * (racing >> option & 1)):
            value = _worth(runs[option, deal], seat, point, win)
            total, squares = total + value, squares + value * value
    return float(np.sqrt(max(squares / samples - (total / samples) ** 2, 0.0)))


@inner
def _log_odds(runs: Floats, count: int, seat: int) -> float:
    """Of winning the game, by real endings alone. They keep a small chance apart from none."""
    wins = 0.0
    for deal in range(count):
        wins += runs[deal, ENDING + game.WINS + seat]
    chance = wins / (count * game.WIN_WORTH)
    return float(np.log((chance + _NO_CHANCE) / (1 - chance + _NO_CHANCE)))


@inner
def _judge(
    runs: Floats, bonus: Doubles, racing: int, count: int, root: Ints, method: Method
) -> tuple[int, int]:
    """The leader, and the options that might still beat it."""
    seat, point, win = root[st.TURN], 1.0, 0.0
    if root[st.FOR_GAME]:
        care = method.endgame_care
        ratio = _spread(runs, racing, count, seat, care, 1.0)
        ratio /= _spread(runs, racing, count, seat, 1.0, 0.0) + 1e-9
        # In a game that is as good as decided, points still deserve the usual care.
        win = 1 / min(max(ratio, care), 1.0)
        point = care * win
    leader, best, leaders_odds = 0, -np.inf, 0.0
    for option in range(len(runs)):
        if racing >> option & 1:
            odds = _log_odds(runs[option], count, seat) if win else 0.0
            rank = bonus[option] + win * method.long_odds * odds
            for deal in range(count):
                rank += _worth(runs[option, deal], seat, point, win) / count
            if rank > best:
                leader, best, leaders_odds = option, rank, odds
    if leaders_odds < np.log(2 * _NO_CHANCE):
        # Any of them may yet show a way to stay in the game.
        return leader, racing
    close = 1 << leader
    for option in range(len(runs)):
        if racing >> option & 1:
            behind, squares = 0.0, 0.0
            for deal in range(count):
                gap = _worth(runs[leader, deal], seat, point, win)
                gap -= _worth(runs[option, deal], seat, point, win)
                behind, squares = behind + gap / count, squares + gap * gap / count
            error = np.sqrt((squares - behind * behind + method.surprise / count) / count)
            behind += bonus[leader] - bonus[option]
            close |= int(behind + method.trifle < method.drop_at * error) << option
    return leader, close


@inner
def run_race(
    net: Network,
    history: History,
    dealer: Dealer,
    trials: Trials,
    method: Method,
    bonus: Doubles,
    racing: int,
    goal: int,
    budget: float,
) -> int:
    """The best of the options whose bits are in `racing`, after `goal` deals at least.

    `bonus` is each one's head start in points.
    """
    tally, done = trials.tally, 0
    while True:
        before = tally[COST]
        draw_deals(net, history, dealer, trials, method, goal)
        drawn, left = tally[COST], racing
        while left:
            try_option(net, trials, method, lowest(left), goal, history.then)
            left &= left - 1
        leader, close = _judge(trials.outcomes, bonus, racing, goal, history.states[-1], method)
        cost = (drawn - before + (tally[COST] - drawn) * size(close) / size(racing)) / (goal - done)
        affordable = int(max(budget - tally[COST], 0.0) / (cost + 1e-3)) // BATCH * BATCH
        racing, done, goal = close, goal, min(2 * goal, goal + affordable, len(trials.deals))
        if size(racing) == 1 or goal <= done:
            return leader
