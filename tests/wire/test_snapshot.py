from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearts import rooms
from hearts.rooms import commands
from hearts.rooms.rewinding import deck_of
from hearts.rules.board import Board
from hearts.rules.cards import ALL_CARDS, DECK, codes
from hearts.rules.deal import Deal
from hearts.rules.errors import IllegalError
from hearts.rules.house import HouseRules
from hearts.rules.seats import SEATS, Seat
from tests.support.rooms import Table

PEOPLE = {Seat.S: "ana", Seat.W: "ben", Seat.N: "cy", Seat.E: "di"}
RULES = st.builds(
    HouseRules,
    jack_of_diamonds=st.booleans(),
    points_on_first_trick=st.booleans(),
    queen_breaks_hearts=st.booleans(),
    passing=st.sampled_from(["rotate", "none"]),
)


class Stacked(Random):
    """Shuffles to the given deck."""

    def __init__(self, deck):
        super().__init__(0)
        self.deck = deck

    def sample(self, *_):
        return self.deck


def random_moves(deal, length, chance):
    moves = []
    while deal.waiting_for and len(moves) < length:
        seat = chance.choice(deal.waiting_for)
        view = deal.view(seat)
        moves.append((seat, tuple(chance.sample(sorted(view.legal), 3 if view.must_pass else 1))))
        deal = deal.act(*moves[-1])
    return deal, moves


def rearranged(board, deck, moves, unseen, chance):
    """Swap unseen cards, in hands and in passes, wherever every move stays legal."""
    for _ in range(25):
        first, second = chance.sample(unseen, 2)
        swap = {first: second, second: first}
        other_deck = [swap.get(card, card) for card in deck]
        other_moves = [(seat, tuple(swap.get(c, c) for c in cards)) for seat, cards in moves]
        deal = Deal.start(board, other_deck)
        try:
            for move in other_moves:
                deal = deal.act(*move)
        except IllegalError:
            continue
        deck, moves = other_deck, other_moves
    return deck, moves


def everything_sent(person, rules, deck, moves):
    table = Table(rules=rules)
    table.chance = Stacked(deck)
    for seat in (Seat.W, Seat.N, Seat.E):
        table.join(PEOPLE[seat], seat)
    table.connect("watcher")
    table.ask("ana", commands.Start())
    sent = [table.seen_by(person).model_dump_json()]
    for seat, cards in moves:
        decision = table.room.decision(seat)
        passing = len(cards) == 3
        action = commands.Pass(decision, cards) if passing else commands.Play(decision, *cards)
        table.ask(PEOPLE[seat], action)
        sent.append(table.seen_by(person).model_dump_json())
    decision = table.room.decision(table.room.member(person).seat or Seat.N)
    for card in DECK:
        for action in (commands.Play(decision, card), commands.Pass(decision, (card, *DECK[:2]))):
            try:
                table.copy().ask(person, action)
            except rooms.Refused as refusal:
                sent.append(refusal.message)
    return sent


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(st.integers(0, 2**32), RULES, st.none() | st.sampled_from(SEATS), st.integers(0, 44))
def test_rearranging_the_cards_a_seat_cannot_see_changes_nothing_sent_to_it(
    seed, rules, seat, length
):
    chance, board = Random(seed), Board(rules.direction(0), rules)
    deal, moves = random_moves(Deal.start(board, chance.sample(DECK, 52)), length, chance)
    # Whose turn it is gives away the 2♣, as it does at any table.
    known = deal.board.played | ({DECK[0]} if deal.board.opened else set())
    if seat is not None:
        known |= deal.dealt[seat] | deal.view(seat).received
    deck = list(deck_of(deal))
    other_deck, other_moves = rearranged(board, deck, moves, sorted(ALL_CARDS - known), chance)
    assert other_deck != deck
    person = PEOPLE.get(seat, "watcher")
    sent = everything_sent(person, rules, deck, moves)
    assert sent == everything_sent(person, rules, other_deck, other_moves)


@pytest.mark.parametrize("house", [False, True])
def test_each_play_is_sent_with_how_the_table_stood_after_it(house):
    rules = HouseRules(jack_of_diamonds=house, queen_breaks_hearts=house)
    for seed in range(6):
        table = Table(friends=False, rules=rules, seed=seed)
        table.play_deal()
        final = table.deal.board
        board = Board(final.direction, rules).open(final.tricks[0].leader)
        for trick in table.seen_by("ana").game.deal.tricks:
            before = sum(board.points)
            for play in trick.plays:
                seat, card = final.plays[len(board.played)]
                board = board.play(card)
                winner = [each for each in board.all_tricks if each.cards][-1].winner
                assert (play.seat, play.card) == (seat.name, card.code)
                assert (play.winning, play.hearts_broken) == (winner.name, board.hearts_broken)
            assert (trick.winner, trick.points) == (winner.name, sum(board.points) - before)
            assert tuple(trick.taken.values()) == board.points
        assert board.finished


def test_every_card_held_is_either_legal_or_barred_for_the_reason_a_play_would_get():
    table, barred = Table(friends=False), 0
    table.move("ana")
    assert len(table.seen_by("ana").game.deal.hand.cards) == 13
    for _ in range(13):
        table.computers()
        hand, view = table.seen_by("ana").game.deal.hand, table.deal.view(Seat.S)
        assert (hand.cards, hand.legal) == (codes(view.hand), codes(view.legal))
        for card in view.hand - view.legal:
            with pytest.raises(rooms.Refused) as caught:
                table.ask("ana", commands.Play(table.room.decision(Seat.S), card))
            assert hand.refusals.pop(card.code) == caught.value.message
            barred += 1
        assert hand.refusals == {}
        table.move("ana")
    assert barred


def test_a_snapshot_names_nobodys_identity():
    table = Table.started()
    table.connect("secret-identity", server="secret-server")
    table.ask("secret-identity", commands.Sit(Seat.N))
    table.play_deal()
    text = table.seen_by("ana").model_dump_json()
    assert "secret" not in text
    assert table.room.live.token not in text
