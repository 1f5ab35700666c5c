"""Sampled deals against enumeration."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from hearts import engine
from hearts.engine import Level, position
from hearts.engine.inference import Sampler
from hearts.engine.kernels import state as st
from hearts.engine.search import Search
from hearts.rules.board import Board
from hearts.rules.cards import DECK
from hearts.rules.deal import Deal
from hearts.rules.house import STANDARD
from hearts.rules.knowledge import may_hold
from hearts.rules.seats import SEATS
from tests.support.cards import random_play, random_views

DRAWS = 20_000
WEIGHTS = engine.load_weights()


def every_split(view):
    """Each way to give the hidden cards to the three other seats, clockwise."""
    a, b, c = (view.seat.after(away) for away in (1, 2, 3))
    possible = may_hold(view)
    for first in combinations(possible[a], view.board.cards_left(a)):
        for second in combinations(possible[b].difference(first), view.board.cards_left(b)):
            third = view.hidden.difference(first, second)
            if third <= possible[c]:
                yield tuple(map(position.mask, (first, second, third)))


def sifted(view, count):
    search = Search(view, {(min(view.legal),): 1.0}, 0, 1.0, WEIGHTS)
    search.story_deals = count
    search.outcomes()
    return search.trials.deals[:count]


def drawn_splits(view, sampler):
    deals = sampler.draw(DRAWS, seed=0)
    hands = deals[:, [st.HAND + view.seat.after(away) for away in (1, 2, 3)]]
    return Counter(map(tuple, hands.tolist()))


@pytest.mark.parametrize("seed", range(16))
def test_without_inference_every_possible_ending_is_equally_likely(seed):
    view = random_views(seed)[-10 - seed % 3]
    splits = set(every_split(view))
    drawn = drawn_splits(view, Sampler(view, WEIGHTS, trust=0))
    expected = DRAWS / len(splits)
    chi_square = sum((drawn[split] - expected) ** 2 / expected for split in splits)
    assert set(drawn) <= splits
    assert chi_square < len(splits) + 5 * (2 * len(splits)) ** 0.5


@pytest.mark.parametrize("seed", range(8))
def test_with_inference_the_draws_match_the_stated_chances(seed):
    view = random_views(seed)[-12]
    sampler = Sampler(view, WEIGHTS)
    drawn = drawn_splits(view, sampler)
    assert set(drawn) <= set(every_split(view))
    for card, chances in zip(sampler.cards, sampler.dealer.chances, strict=True):
        for away, chance in enumerate(chances):
            seen = sum(times for split, times in drawn.items() if split[away] >> card & 1)
            assert seen / DRAWS == pytest.approx(chance, abs=0.02)


@pytest.mark.parametrize("seed", range(8))
def test_sifting_keeps_only_possible_deals_however_oddly_people_played(seed):
    view = random_views(seed)[-12]
    deals = sifted(view, 40)
    hands = deals[:, [st.HAND + view.seat.after(away) for away in (1, 2, 3)]]
    assert len(deals) == 40
    assert set(map(tuple, hands.tolist())) <= set(every_split(view))


def test_sifting_finds_more_of_the_true_cards_against_players_like_the_network():
    right = Counter()
    for seed in range(40):
        deal = Deal.start(Board(STANDARD.direction(seed)), Random(seed).sample(DECK, 52))
        while len(deal.board.tricks) < 7:
            view = deal.view(deal.waiting_for[0])
            deal = deal.act(view.seat, engine.choose(view, Level.STRONG, 0))
        view = deal.view(deal.board.turn)
        drawn = Sampler(view, WEIGHTS).draw(96, seed)
        truth = [position.mask(deal.hand(seat)) for seat in SEATS]
        for name, deals in (("drawn", drawn), ("sifted", sifted(view, 96))):
            matches = deals[:, st.HAND : st.HAND + 4] & truth
            right[name] += sum(hand.bit_count() for hand in matches.ravel().tolist())
    assert right["sifted"] > right["drawn"]


@pytest.mark.parametrize("seed", range(4))
def test_the_true_holder_is_never_written_off(seed):
    for deal in random_play(seed):
        view = deal.view(SEATS[seed])
        for card, chances in engine.holder_chances(view).items():
            assert sum(chances) == pytest.approx(1)
            if deal.board.opened:
                assert chances[next(seat for seat in SEATS if card in deal.hand(seat))] > 0
