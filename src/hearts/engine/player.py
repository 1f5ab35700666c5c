"""Choosing at each level, and analysing."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from hearts.engine import backend, baseline, guards, novice, position
from hearts.engine.analysis import Analysis, Fate
from hearts.engine.endgame import near_the_end
from hearts.engine.fates import fates
from hearts.engine.kernels.luck import mix, uniform
from hearts.engine.levels import Level
from hearts.engine.opponents import Reading
from hearts.engine.position import Choice
from hearts.engine.report import report, unsearched
from hearts.engine.search import Search
from hearts.engine.unseen import completed
from hearts.engine.weights import Weights, load_weights
from hearts.rules.board import Board
from hearts.rules.cards import DECK, NO_CARDS, Card
from hearts.rules.errors import IllegalError
from hearts.rules.seats import Direction, Seat
from hearts.rules.view import SeatView

# How often each of the lower levels stops to think, and plays as the next kind of player would.
_BEGINNER_CARE = 0.3
_CASUAL_CARE = 0.35


def _seed(view: SeatView, seed: int) -> int:
    """32 bits that depend on the seed and on what the seat knows, and on nothing before."""
    mixed = 0
    for number in (seed, position.mask(view.dealt), position.mask(view.board.played)):
        mixed = mix(mix(mixed + number) + (number >> 32))
    return mixed


def _check_turn(view: SeatView) -> None:
    if not (view.must_pass or view.must_play):
        raise IllegalError("not-your-turn", "It is not this seat's turn.")


def _searches(view: SeatView, effort: float) -> bool:
    return effort > 0 and view.board.points_remain and backend.ready()


def _ranked(
    view: SeatView, weights: Weights, settled: dict[Card, Fate], searching: bool
) -> tuple[dict[Choice, float], int]:
    """The network's options, likeliest first but blunders last; and how many are no blunder."""
    seen = completed(view, np.random.default_rng(0)) if view.board.unseen else view
    priors, best = position.priors(weights.network, seen, view.legal), max(settled.values())
    sensible = {card for card, fate in settled.items() if fate is best}
    # Near the game's end, taking points on purpose can be the winning play.
    if not (searching and near_the_end(view.board)):
        sensible = sensible & guards.sensible(view) or sensible
    sound = {cards: prior for cards, prior in priors.items() if cards[0] in sensible}
    return sound | priors, len(sound)


def _rule_of_thumb(view: SeatView) -> Choice:
    """The rule-based player's choice, made without remembering who is out of which suit."""
    return baseline.choose(replace(view, board=replace(view.board, ruled_out=(NO_CARDS,) * 4)))


def choose(
    view: SeatView,
    level: Level,
    seed: int,
    effort: float = 1.0,
    *,
    weights: Weights | None = None,
    reading: Reading | None = None,
) -> Choice:
    """Three cards to pass, or one to play. Only the expert uses a `reading` of earlier deals."""
    _check_turn(view)
    if len(view.legal) == 1:
        return tuple(view.legal)
    weights, seed = weights or load_weights(), _seed(view, seed)
    if level in (Level.BEGINNER, Level.CASUAL):
        mood = uniform(seed)
        if level == Level.BEGINNER and mood > _BEGINNER_CARE:
            return novice.choose(view)
        if level == Level.BEGINNER or mood > _CASUAL_CARE:
            return _rule_of_thumb(view)
    settled = fates(view) if level != Level.CASUAL else dict.fromkeys(view.legal, Fate.OPEN)
    searching = level == Level.EXPERT and _searches(view, effort)
    priors, sound = _ranked(view, weights, settled, searching)
    best = 0
    if searching and sound > 1:
        best = Search(view, priors, seed, effort, weights, reading).race(range(sound))
    cards = list(priors)[best]
    return cards if view.must_pass else cards[:1]


def analyse(
    view: SeatView, seed: int, effort: float = 1.0, include: Sequence[Sequence[Card]] = ()
) -> Analysis:
    """Weigh every legal play; or the likeliest passes, and those in `include`.

    The first option is what `choose` picks at the expert level with the same seed and effort.
    """
    _check_turn(view)
    weights, settled, racing = load_weights(), fates(view), _searches(view, effort)
    priors, sound = _ranked(view, weights, settled, racing)
    if view.must_pass:
        for cards in include:
            priors.setdefault(tuple(sorted(cards)), 0.0)
    if effort <= 0 or not backend.ready():
        return unsearched(priors, settled)
    search = Search(view, priors, _seed(view, seed), effort, weights)
    return report(search, priors, search.race(range(sound)) if racing else 0, settled)


def warm_up() -> None:
    """Load the weights and compile the kernels, so that the next decision is quick."""
    hand = frozenset(DECK[1::4])
    second_to_play = Board(Direction.NONE).open(Seat.E).play(DECK[0])
    with backend.compiling():
        analyse(SeatView(Seat.S, second_to_play, hand), seed=0, effort=0.01)
