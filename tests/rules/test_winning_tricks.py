import pytest

from hearts.rules.seats import Seat
from tests.support.cards import board_after, cards


@pytest.mark.parametrize(
    ("trick", "winner"),
    [
        ("2C AC KC 3C", Seat.E),
        ("2C 9C TC JC", Seat.W),
        ("2C AS AD KS", Seat.N),
        ("2C AS 3C AD", Seat.S),
    ],
)
def test_the_top_card_of_the_suit_led_wins_and_leads_next(trick, winner):
    board = board_after(trick)
    assert board.turn is winner
    assert board.taken[winner] == cards(trick)


def test_play_goes_clockwise_from_the_winner():
    board = board_after("2C 3C 4C 5C  7D 8D")
    assert [seat.name for seat, _ in board.plays] == list("NESWWN")
    assert (board.trick.winner, board.turn) == (Seat.N, Seat.E)


def test_points_count_only_once_the_trick_is_taken():
    assert board_after("2C 3C 4C 5C  7D QS 2H").points == (0, 0, 0, 0)
    assert board_after("2C 3C 4C 5C  7D QS 2H 8D").points == (0, 0, 14, 0)
