from hearts.rules.board import Board
from hearts.rules.cards import DECK
from hearts.rules.deal import Deal
from hearts.rules.legality import Bar
from hearts.rules.seats import Direction, Seat
from tests.support.cards import allowed


def test_only_the_two_of_clubs_may_open():
    assert allowed("2C 3C AD QS", after="") == ("2C", Bar.OPENING_LEAD)


def test_allowing_points_on_the_first_trick_does_not_free_the_lead():
    assert allowed("2C 5H", after="", points_on_first_trick=True) == ("2C", Bar.OPENING_LEAD)


def test_whoever_holds_it_leads():
    deal = Deal.start(Board(Direction.NONE), DECK[13:] + DECK[:13])
    assert deal.waiting_for == (Seat.W,)
