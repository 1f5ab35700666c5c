"""Sampled deals against enumeration."""

from collections import Counter
from itertools import combinations

import numpy as np
import pytest

from hearts import engine
from hearts.engine import position
from hearts.engine.inference import Sampler
from hearts.engine.kernels import state as st
from hearts.rules.knowledge import may_hold
from hearts.rules.seats import SEATS
from tests.support.cards import random_play, random_views

DRAWS = 20_000


def every_split(view):
    """Each way to give the hidden cards to the three other seats, clockwise."""
    a, b, c = (view.seat.after(away) for away in (1, 2, 3))
    possible = may_hold(view)
    for first in combinations(possible[a], view.board.cards_left(a)):
        for second in combinations(possible[b].difference(first), view.board.cards_left(b)):
            third = view.hidden.difference(first, second)
            if third <= possible[c]:
                yield tuple(map(position.mask, (first, second, third)))


def drawn_splits(view, sampler):
    deals = sampler.draw(DRAWS, np.random.default_rng(0))
    hands = deals[:, [st.HAND + view.seat.after(away) for away in (1, 2, 3)]]
    return Counter(map(tuple, hands.tolist()))


@pytest.mark.parametrize("seed", range(16))
def test_without_inference_every_possible_ending_is_equally_likely(seed):
    view = random_views(seed)[-10 - seed % 3]
    splits = set(every_split(view))
    drawn = drawn_splits(view, Sampler(view, trust=0))
    expected = DRAWS / len(splits)
    chi_square = sum((drawn[split] - expected) ** 2 / expected for split in splits)
    assert set(drawn) <= splits
    assert chi_square < len(splits) + 5 * (2 * len(splits)) ** 0.5


@pytest.mark.parametrize("seed", range(8))
def test_with_inference_the_draws_match_the_stated_chances(seed):
    view = random_views(seed)[-12]
    sampler = Sampler(view)
    drawn = drawn_splits(view, sampler)
    assert set(drawn) <= set(every_split(view))
    for card, chances in zip(sampler.cards, sampler.chances(), strict=True):
        for away, chance in enumerate(chances):
            seen = sum(times for split, times in drawn.items() if split[away] >> card & 1)
            assert seen / DRAWS == pytest.approx(chance, abs=0.02)


@pytest.mark.parametrize("seed", range(4))
def test_the_true_holder_is_never_written_off(seed):
    for deal in random_play(seed):
        view = deal.view(SEATS[seed])
        for card, chances in engine.holder_chances(view).items():
            assert sum(chances) == pytest.approx(1)
            if deal.board.opened:
                assert chances[next(seat for seat in SEATS if card in deal.hand(seat))] > 0
