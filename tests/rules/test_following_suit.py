from hearts.rules.legality import Bar
from hearts.rules.seats import Seat
from tests.support.cards import allowed, board_after

FIRST = "2C 3C 4C 5C"


def test_a_player_with_the_suit_must_follow_but_need_not_win():
    assert allowed("9C 2D AD 3H QS", after=f"{FIRST} 7D") == ("2D AD", Bar.FOLLOW_SUIT)


def test_the_suit_led_counts_and_not_the_last_card():
    assert allowed("2D 4S", after=f"{FIRST} 7D 9S") == ("2D", Bar.FOLLOW_SUIT)


def test_a_player_without_it_may_play_anything():
    assert allowed("9C 3H QS", after=f"{FIRST} 7D") == ("9C 3H QS", None)


def test_a_lone_queen_must_follow_a_spade():
    assert allowed("9C 3H QS", after=f"{FIRST} 2S") == ("QS", Bar.FOLLOW_SUIT)


def test_a_discard_shows_a_void():
    board = board_after("2C 3C AD")
    assert [suit.letter for suit in board.voids(Seat.S)] == ["C"]
    assert board.voids(Seat.E) == ()
