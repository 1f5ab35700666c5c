"""Choosing at each level, and analysing."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from hearts.engine import baseline, guards, novice, position
from hearts.engine.analysis import Analysis
from hearts.engine.endgame import near_the_end
from hearts.engine.levels import Level
from hearts.engine.position import Choice
from hearts.engine.report import report, unsearched
from hearts.engine.search import Search
from hearts.engine.unseen import completed
from hearts.rules.board import Board
from hearts.rules.cards import DECK, NO_CARDS, Card
from hearts.rules.errors import IllegalError
from hearts.rules.seats import Direction, Seat
from hearts.rules.view import SeatView

# How often each of the lower levels stops to think, and plays as the next kind of player would.
_BEGINNER_CARE = 0.3
_CASUAL_CARE = 0.35


def _randomness(view: SeatView, seed: int) -> np.random.Generator:
    """Depends on the seed and on what the seat knows, and on nothing that came before."""
    known = position.mask(view.dealt), position.mask(view.board.played)
    return np.random.default_rng([seed % 2**64, *known])


def _check_turn(view: SeatView) -> None:
    if not (view.must_pass or view.must_play):
        raise IllegalError("not-your-turn", "It is not this seat's turn.")


def _ranked(view: SeatView, effort: float) -> tuple[dict[Choice, float], int]:
    """The network's options, likeliest first but blunders last; and how many are no blunder."""
    seen = completed(view, np.random.default_rng(0)) if view.board.unseen else view
    priors = position.priors(seen, view.legal)
    # Near the game's end, taking points on purpose can be the winning play.
    sensible = view.legal if effort > 0 and near_the_end(view.board) else guards.sensible(view)
    sound = {cards: prior for cards, prior in priors.items() if cards[0] in sensible}
    return sound | priors, len(sound)


def _rule_of_thumb(view: SeatView) -> Choice:
    """The rule-based player's choice, made without remembering who is out of which suit."""
    return baseline.choose(replace(view, board=replace(view.board, ruled_out=(NO_CARDS,) * 4)))


def choose(view: SeatView, level: Level, seed: int, effort: float = 1.0) -> Choice:
    """Three cards to pass, or one to play."""
    _check_turn(view)
    if len(view.legal) == 1:
        return tuple(view.legal)
    if level in (Level.BEGINNER, Level.CASUAL):
        mood = _randomness(view, seed).random()
        if level == Level.BEGINNER and mood > _BEGINNER_CARE:
            return novice.choose(view)
        if level == Level.BEGINNER or mood > _CASUAL_CARE:
            return _rule_of_thumb(view)
    if level != Level.EXPERT or not view.board.points_remain:
        effort = 0
    priors, sound = _ranked(view, effort)
    best = 0
    if effort > 0 and sound > 1:
        best = Search(view, priors, _randomness(view, seed)).race(list(range(sound)), effort)
    cards = list(priors)[best]
    return cards if view.must_pass else cards[:1]


def analyse(
    view: SeatView, seed: int, effort: float = 1.0, include: Sequence[Sequence[Card]] = ()
) -> Analysis:
    """Weigh every legal play; or the likeliest passes, and those in `include`.

    The first option is what `choose` picks at the expert level with the same seed and effort.
    """
    _check_turn(view)
    priors, sound = _ranked(view, effort)
    if view.must_pass:
        for cards in include:
            priors.setdefault(tuple(sorted(cards)), 0.0)
    if effort <= 0:
        return unsearched(priors)
    search = Search(view, priors, _randomness(view, seed))
    best = search.race(list(range(sound)), effort) if view.board.points_remain else 0
    return report(search, priors, best, effort)


def warm_up() -> None:
    """Load the weights and compile the kernels, so that the next decision is quick."""
    hand = frozenset(DECK[1::4])
    second_to_play = Board(Direction.NONE).open(Seat.E).play(DECK[0])
    for board in (Board(Direction.LEFT), second_to_play):
        analyse(SeatView(Seat.S, board, hand), seed=0, effort=0.01)
