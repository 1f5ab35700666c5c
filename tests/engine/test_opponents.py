"""Telling how a seat plays from its cards alone."""

from random import Random

import numpy as np
import pytest

from hearts import engine
from hearts.engine import Level, opponents
from hearts.engine.kernels import styles
from hearts.engine.search import Search
from hearts.rules.board import Board
from hearts.rules.cards import DECK
from hearts.rules.deal import Deal
from hearts.rules.house import STANDARD
from hearts.rules.seats import Seat

LEVELS = [Level.STRONG, Level.BEGINNER, Level.STRONG, Level.CASUAL]
STYLES = [styles.SKILLED, styles.NOVICE, styles.SKILLED, styles.CASUAL]


def north_sees(seed, tricks=13):
    deal = Deal.start(Board(STANDARD.direction(seed)), Random(seed).sample(DECK, 52))
    while deal.waiting_for and (len(deal.board.tricks) < tricks or deal.board.turn is not Seat.N):
        view = deal.view(deal.waiting_for[0])
        deal = deal.act(view.seat, engine.choose(view, LEVELS[view.seat], seed))
    return deal.view(Seat.N)


def styles_seen(view, reading=None):
    return Search(
        view, {(min(view.legal),): 1.0}, 0, 1, engine.load_weights(), reading
    ).trials.styles


@pytest.fixture(scope="module")
def reading():
    found = None
    for seed in range(5):
        found = engine.read_table(north_sees(seed), found)
    return found


def test_half_a_deal_already_points_to_each_seats_style():
    usual = np.median([styles_seen(north_sees(n, 7)) for n in range(20)], 0)
    for seat in (1, 2, 3):
        now, before = usual[seat, STYLES[seat]], opponents.PRIOR[STYLES[seat]]
        assert now / (1 - now) > 2 * before / (1 - before)


def test_a_few_deals_show_every_seats_style(reading):
    chances = opponents.chances(np.array(reading.evidence), Seat.N)
    assert min(chances[1, styles.NOVICE], chances[2, styles.SKILLED]) > 0.9
    # A casual player follows the careful one's rules two times in three.
    assert chances[3, styles.CASUAL] + chances[3, styles.CAREFUL] > 0.9


def test_earlier_deals_count_from_the_first_card_of_the_next(reading):
    assert styles_seen(north_sees(9, 0), reading)[1, styles.NOVICE] > 0.6


def test_a_seat_that_changes_hands_is_read_afresh(reading):
    found = engine.Reading(reading.evidence[1:] + reading.evidence[:1])
    for seed in range(5, 9):
        found = engine.read_table(north_sees(seed), found)
    assert (
        opponents.chances(np.array(found.evidence), Seat.N)[1:3].argmax(axis=1).tolist()
        == STYLES[1:3]
    )
