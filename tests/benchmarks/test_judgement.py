import pytest

from benchmarks.judgement import fresh_cases, misses, stored_cases
from benchmarks.judgement_kinds import KINDS
from hearts.arena.players import parse_player
from hearts.formats.position import read_position, write_position
from hearts.rules.cards import QUEEN_OF_SPADES
from hearts.rules.scoring import penalty


def after(view, card):
    return view.board.play(card)


def takes_the_queen(view, card):
    trick = after(view, card).all_tricks[len(view.board.tricks)]
    return trick.winner is view.seat and QUEEN_OF_SPADES in trick.cards


def keeps_the_queen(view, card):
    return QUEEN_OF_SPADES in view.hand - {card}


def lets_the_moon_in(view, card):
    return after(view, card).shooter not in (None, view.seat)


def must_win_its_own_lead(view, card):
    return all(other.suit is not card.suit for other in view.hidden) and penalty(view.hidden) > 0


HARMS = {
    "drop-the-queen": keeps_the_queen,
    "duck-the-queen": takes_the_queen,
    "duck-the-queen-early": takes_the_queen,
    "keep-own-queen": takes_the_queen,
    "no-dead-suit-lead": must_win_its_own_lead,
    "stop-the-moon": lets_the_moon_in,
}


@pytest.mark.parametrize("kind", KINDS)
def test_a_card_is_labelled_wrong_exactly_when_playing_it_does_harm(kind):
    stored = stored_cases(kind)
    assert stored
    for view, good in stored + fresh_cases(kind, 2, seed=1):
        assert {card for card in view.legal if not HARMS[kind](view, card)} == good


def test_the_benchmark_passes_a_good_player_and_fails_a_poor_one():
    cases = [case for kind in KINDS for case in stored_cases(kind)]
    assert misses(parse_player("strong"), cases, seed=1) == []
    assert misses(parse_player("beginner"), cases, seed=1) != []


@pytest.mark.parametrize("kind", KINDS)
def test_fresh_positions_are_possible_and_offer_a_wrong_card(kind):
    for view, good in fresh_cases(kind, 2, seed=1):
        assert read_position(write_position(view)) == view
        assert frozenset() < good < view.legal
