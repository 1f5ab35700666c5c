import pytest

from hearts.formats.spelling import parse_cards
from hearts.rules.board import Board
from hearts.rules.cards import DECK
from hearts.rules.deal import Deal
from hearts.rules.errors import IllegalError
from hearts.rules.house import HouseRules
from hearts.rules.seats import SEATS, Direction, Seat
from tests.support.cards import cards

# An unshuffled deck gives North the clubs, East the diamonds, South the hearts and West the spades.
PASSES = ("2C 3C 4C", "2D 3D 4D", "2H 3H 4H", "2S 3S 4S")


def passed(direction, seats=SEATS):
    deal = Deal.start(Board(direction), DECK)
    for seat in seats:
        deal = deal.pass_cards(seat, cards(PASSES[seat]))
    return deal


@pytest.mark.parametrize(
    ("passing", "cycle"),
    [
        ("rotate", "left right across none left"),
        ("left", "left left left left left"),
        ("none", "none none none none none"),
    ],
)
def test_the_direction_follows_the_house_rule(passing, cycle):
    assert [HouseRules(passing=passing).direction(n) for n in range(5)] == cycle.split()


@pytest.mark.parametrize(
    ("direction", "recipient"),
    [(Direction.LEFT, Seat.E), (Direction.RIGHT, Seat.W), (Direction.ACROSS, Seat.S)],
)
def test_norths_cards_and_the_lead_go_to_the_recipient(direction, recipient):
    deal = passed(direction)
    assert deal.view(recipient).received == cards("2C 3C 4C")
    assert deal.waiting_for == (recipient,)
    assert [len(deal.hand(seat)) for seat in SEATS] == [13] * 4


def test_nothing_arrives_until_all_four_have_passed():
    deal = passed(Direction.LEFT, (Seat.W, Seat.N, Seat.S))
    assert deal.waiting_for == (Seat.E,)
    assert not any(deal.view(seat).received for seat in SEATS)


def test_the_order_of_the_passes_does_not_matter():
    assert passed(Direction.RIGHT) == passed(Direction.RIGHT, reversed(SEATS))


@pytest.mark.parametrize(
    ("choice", "code"),
    [
        ("2C 3C", "pass-size"),
        ("2C 3C 4C 5C", "pass-size"),
        ("2C 2C 3C", "pass-size"),
        ("2C 3C QS", "not-held"),
    ],
)
def test_a_pass_is_three_different_cards_of_ones_own(choice, code):
    with pytest.raises(IllegalError) as refusal:
        passed(Direction.LEFT, ()).pass_cards(Seat.N, parse_cards(choice))
    assert refusal.value.code == code


def test_no_pass_on_a_keep_hand_and_no_play_before_the_pass():
    with pytest.raises(IllegalError, match="no pass"):
        passed(Direction.NONE)
    with pytest.raises(IllegalError, match="not your turn"):
        passed(Direction.LEFT, ()).play(Seat.N, DECK[0])
