"""Trying options on the same imagined deals."""

from typing import NamedTuple

from hearts.engine.kernels import luck
from hearts.engine.kernels import state as st
from hearts.engine.kernels.evidence import History
from hearts.engine.kernels.jit import Doubles, Floats, Ints, inner
from hearts.engine.kernels.method import Method
from hearts.engine.kernels.network import Network, pick
from hearts.engine.kernels.playouts import pass_for_others, play_out
from hearts.engine.kernels.sampling import Dealer, deal_out
from hearts.engine.kernels.sifting import sift
from hearts.engine.kernels.styles import STYLES

BATCH = 4
"""Deals that are sifted together, and so share the seats' styles."""
CANDIDATES = 12 * BATCH
_DRAWING = 0.15
"""What drawing a candidate costs, in evaluations of the policy."""
# Steps that spread each seat's draws of a style evenly, and apart from the other seats'.
_STEPS = (0.8191725134, 0.6710436067, 0.5497004779)

SEED, DRAWN, COST, TALLIES = range(4)


class Trials(NamedTuple):
    styles: Floats
    """By seat, the chance that it plays in each style."""
    options: Ints
    """Each is a set of cards."""
    blend: Floats
    deals: Ints
    """The first `tally[DRAWN]` are drawn."""
    outcomes: Floats
    """By option and deal, for the first `counts[option]` deals."""
    counts: Ints
    tally: Doubles
    candidates: Ints
    notes: Doubles


@inner
def draw_deals(
    net: Network, history: History, dealer: Dealer, trials: Trials, method: Method, count: int
) -> None:
    """Draw deals until there are `count`, rounded up to a batch."""
    root, seed, tally = history.states[-1], int(trials.tally[SEED]), trials.tally
    candidates = trials.candidates if len(history.cards) else trials.candidates[:BATCH]
    while tally[DRAWN] < count:
        done = int(tally[DRAWN])
        for index in range(len(candidates)):
            deal_out(root, dealer, seed + done * CANDIDATES + index, candidates[index])
        for away in range(1, 4):
            seat = root[st.TURN] + away & 3
            share = (luck.uniform(seed - away) + done // BATCH * _STEPS[away - 1]) % 1
            for index in range(len(candidates)):
                candidates[index, st.STYLE + seat] = pick(trials.styles[seat], STYLES, share)
        kept = trials.deals[done : done + BATCH]
        tally[COST] += sift(net, history, candidates, method, trials.notes, kept)
        tally[COST] += _DRAWING * len(candidates)
        if root[st.PASSING]:
            for index in range(BATCH):
                tally[COST] += pass_for_others(net, kept[index], method.mimic_temperature)
        tally[DRAWN] += BATCH


@inner
def try_option(
    net: Network, trials: Trials, method: Method, option: int, count: int, state: Ints
) -> None:
    """Play an option out on the first `count` deals, skipping those that it has had."""
    cards, temperature = trials.options[option], method.mimic_temperature
    for deal in range(trials.counts[option], count):
        st.copy(trials.deals[deal], state)
        out = trials.outcomes[option, deal]
        trials.tally[COST] += play_out(net, state, cards, trials.blend, temperature, out)
        trials.counts[option] += 1
