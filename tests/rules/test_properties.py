from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearts.rules.board import Board
from hearts.rules.cards import ALL_CARDS, DECK
from hearts.rules.deal import Deal
from hearts.rules.errors import IllegalError
from hearts.rules.knowledge import may_hold, overfull
from hearts.rules.seats import SEATS, Direction
from tests.support.cards import any_rules, shuffled

some_deals = settings(max_examples=40)


@st.composite
def playings(draw):
    """Every state of one deal, under any rules."""
    chance = draw(st.randoms(use_true_random=True))
    rules = any_rules(chance)
    states = [Deal.start(Board(draw(st.sampled_from(Direction)), rules), shuffled(chance))]
    while (deal := states[-1]).waiting_for:
        view = deal.view(chance.choice(deal.waiting_for))
        choice = chance.sample(sorted(view.legal), 3 if view.must_pass else 1)
        states.append(deal.act(view.seat, choice))
    return states


def in_play(states):
    return [deal for deal in states if deal.board.turn is not None]


@some_deals
@given(playings())
def test_every_card_is_in_exactly_one_place(states):
    for deal in in_play(states):
        board = deal.board
        places = [*map(deal.hand, SEATS), *board.taken, board.trick.cards]
        assert sorted(card for place in places for card in place) == list(DECK)
        assert [len(deal.hand(seat)) for seat in SEATS] == list(map(board.cards_left, SEATS))


@some_deals
@given(playings())
def test_the_scores_add_up(states):
    board = states[-1].board
    rules, takers = board.rules, len({trick.winner for trick in board.tricks})
    moon = 52 if rules.shoot_the_sun and takers == 1 else 26
    total = 26 if board.shooter is None else {"add": 3 * moon, "subtract": -moon}[board.moon_way]
    bonuses = 5 * (4 - takers) * rules.no_tricks_bonus
    assert board.finished
    assert sum(board.result) == total - 10 * rules.jack_of_diamonds - bonuses


@some_deals
@given(playings())
def test_the_result_is_final_once_no_points_remain(states):
    settled = {deal.board.result for deal in states if not deal.board.points_remain}
    assert settled == {states[-1].board.result}


@some_deals
@given(playings(), st.integers(0, 51))
def test_exactly_the_legal_cards_are_accepted(states, place):
    deal = in_play(states)[place]
    seat = deal.board.turn
    legal = deal.view(seat).legal
    assert legal
    for card in legal:
        assert deal.play(seat, card).hand(seat) == deal.hand(seat) - {card}
        with pytest.raises(IllegalError):
            deal.play(seat.after(), card)
    for card in ALL_CARDS - legal:
        with pytest.raises(IllegalError):
            deal.play(seat, card)


@some_deals
@given(playings(), st.sampled_from(SEATS))
def test_what_a_seat_deduces_is_true(states, seat):
    for deal in in_play(states):
        view = deal.view(seat)
        possible = may_hold(view)
        assert all(deal.hand(other) <= possible[other] for other in SEATS if other is not seat)
        assert overfull(view) == ()


@some_deals
@given(playings(), st.sampled_from(SEATS))
def test_a_view_holds_nothing_of_the_other_hands(states, seat):
    for deal in states:
        known = {seat, deal.board.direction.giver(seat)} if deal.board.opened else {seat}
        blanked = replace(
            deal,
            dealt=tuple(deal.dealt[s] if s is seat else frozenset() for s in SEATS),
            passed=tuple(deal.passed[s] if s in known else frozenset() for s in SEATS),
        )
        assert blanked.view(seat) == deal.view(seat)
