import pytest

from hearts import coach
from hearts.realtable import Part, Spot, Stage
from hearts.rules.cards import Suit
from hearts.rules.errors import HeartsError
from hearts.rules.seats import Seat
from tests.support.cards import cards
from tests.support.realtable import DEALT, OPENING, PASSED, RECEIVED, SCORES, TRICKS, Table

WITH_TWO = DEALT.replace("3C", "2C")
REVOKE = ("5C 9C 8D TC", "2D 3D AD 6D", "4S KS 2S 3S", "7C")


@pytest.mark.parametrize(
    ("lines", "text"),
    [
        (["3C 9C 3C"], "The 3♣ is in your hand twice."),
        ([DEALT, "AS"], "You passed the A♠, but it is not among the cards you were dealt."),
        ([DEALT, PASSED, "QS"], "You received the Q♠, but you were dealt it too. Which is wrong?"),
        ([OPENING, "me"], "You led the 2♣, but it is not in your hand as entered."),
        ([WITH_TWO, PASSED, RECEIVED, "9C"], "You led the 9♣, but the first trick starts with"),
    ],
)
def test_before_the_first_trick(lines, text):
    assert Table(*lines).problem.startswith(text)


@pytest.mark.parametrize(
    ("tricks", "line", "text"),
    [
        (1, "AC", "Right played the A♣ in trick 2, but it had already gone in trick 1."),
        (1, "9C", "Right played the 9♣ in trick 2, but it is in your hand."),
        (1, "5C 8C", "You played the 8♣ in trick 2, but it is not in your hand as entered."),
        (1, "5C ?", "The unseen card in trick 2 was your own."),
        (1, "QS", "Right played the Q♠ in trick 2, but you passed it to Left."),
        (1, "5C QS", "You played the Q♠ in trick 2, but you passed it to Left."),
        (1, "5C 4D", "Clubs were led in trick 2, and you played the 4♦ while holding the 3♣."),
        (3, "2H", "You led the 2♥ in trick 4, before hearts were broken."),
        (3, "4S 7C", "Left showed out of spades in trick 4, but you passed Left the Q♠."),
        (1, "3H", "Right led the 3♥ in trick 2 before hearts were broken. That takes nothing but"),
        (0, "2C 3H", "Right played the 3♥ on the first trick. That takes nothing but point cards"),
    ],
)
def test_a_play_that_does_not_hold_is_told_in_the_tables_terms(tricks, line, text):
    table = Table.after(tricks, line)
    assert table.problem.startswith(text)
    assert table.state.problem.spot == Spot(Part.PLAYS, len(table.game.entries.plays) - 1)


def test_a_revoke_offers_both_cards_and_can_be_fixed_at_the_first():
    table = Table.after(1, *REVOKE)
    assert table.problem == (
        "Left showed out of clubs in trick 2, but played the 7♣ in trick 5."
        " Was that a wrong tap, or did they not follow suit?"
    )
    assert table.fixes == ["Change the 7♣", "Change the 8♦ in trick 2"]
    assert table.change("plays", 6, "6C").game == Table.after(4, "7C").game


def test_an_accepted_revoke_withdraws_the_void_and_the_coach_carries_on():
    table = Table.after(1, *REVOKE).accept().type("JC QC")
    assert (table.problem, table.state.misplays) == (None, {6})
    assert table.state.view.board.voids(Seat.W) == ()
    assert set(coach.advise(table.state.view, effort=0.1).choice) == cards("3C")
    assert table.score(*SCORES).filed()[1]["misplays"] == [7]


def test_an_acceptance_lapses_when_the_misplay_turns_out_to_be_a_wrong_tap():
    table = Table.after(1, *REVOKE).accept().change("plays", 6, "6C")
    assert table.state == Table.after(4, "7C").state


@pytest.mark.parametrize(
    ("tricks", "line"), [(1, "5C 4D"), (3, "2H"), (3, "4S 7C"), (1, "3H"), (0, "2C 3H")]
)
def test_a_misplay_can_stand(tricks, line):
    table = Table.after(tricks, line).accept()
    assert table.problem is None
    assert table.state.misplays == {len(table.game.entries.plays) - 1}


def test_a_suit_that_nobody_can_hold_puts_every_void_in_it_in_doubt():
    table = Table.after(3, "3C 8D 9D TD")
    assert table.problem == (
        "Left, Across and Right showed out of clubs, yet the 7♣ has not been played."
        " Was that a wrong tap, or did someone not follow suit?"
    )
    board = table.accept().state.view.board
    assert not any(Suit.CLUBS in board.voids(seat) for seat in Seat)


def test_voids_that_leave_one_player_too_many_cards():
    dealt = "2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC 2D"
    table = Table(dealt, passing="none").type("2C AC 3S 4S", "AD 5S 6S")
    assert table.problem is None
    assert "which leaves too few cards for" in table.type("2D", "AS 3H").problem


def test_a_passed_card_played_by_someone_else_may_mean_the_direction_was_wrong():
    table = Table.after(1, "QS")
    assert "Change the direction" in table.fixes
    table.tap("setup", direction="right")
    assert table.problem is None


def test_the_pass_can_be_ignored():
    view = Table.after(1, "QS").accept().state.view
    assert (view.passed, view.hand) == (frozenset(), Table.after(1).state.view.hand)


def test_passed_cards_that_no_longer_fit_in_their_holders_hand():
    rest = "2H 3H 4H 5H 6H 7H 8H 9H TH JH QH"
    table = Table(f"AS KS {rest}", "AS KS 2H", "2C KH AH", points_on_first_trick=True)
    others = sorted(table.state.view.hidden - cards("AS KS 2H"))
    while not (table.problem or "").startswith("You passed"):
        view = table.state.view
        card = min(view.legal) if view.must_play else others.pop(0)
        table.type(card.code)
        while table.problem and not table.state.problem.acceptance.forgets_pass:
            table.accept()
    assert table.problem.endswith("to Left, who has too few cards left to hold them.")
    assert table.accept().problem is None


def test_an_early_heart_that_could_be_legal_is_believed_but_queried():
    dealt = "2C 3C 4C AC 2D 3D 4D AD 2S 3S 4S 5S 6S"
    table = Table(dealt, "2C 5C 6C KC", "AH", passing="none")
    assert table.problem is None
    assert table.said(table.state.doubt.speech).endswith("Do they hold nothing but hearts?")
    assert table.state.view.board.voids(Seat.E) == (Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES)
    assert table.accept().state.view.board.voids(Seat.E) == ()


def test_a_taker_whose_card_cannot_have_won_is_queried_and_can_stand():
    table = Table.after(1).tap("taker", trick=0, seat="W")
    assert table.problem == "Left took trick 1, but did not play the card that wins it."
    assert table.accept().state.view.board.turn is Seat.W


def test_a_correction_keeps_later_entries_and_points_to_the_first_that_fails():
    table = Table.after(13).change("plays", 7, "8C")
    assert table.state.problem.spot == Spot(Part.PLAYS, 8)
    assert table.filed() == {}
    assert table.change("plays", 7, "TC").state.stage is Stage.DONE


def test_a_wrong_card_in_your_own_hand_is_fixed_when_it_comes_to_light():
    table = Table(DEALT.replace("9S", "8S"), PASSED, RECEIVED, "across", *TRICKS[:6])
    assert "I had the 9♠" in table.fixes
    assert table.change("dealt", 10, "9S").game == Table.after(6).game


def test_the_wrong_card_in_your_own_hand_can_be_typed():
    table = Table(DEALT.replace("9S", "8S"), PASSED, RECEIVED)
    for text in ("7S", "8S 4S", "?"):
        with pytest.raises(HeartsError, match="the one card in your hand that should be the 9♠"):
            table.tap("typed", text=text, should_be="9S")
    assert table.tap("typed", text="♠8", should_be="9S").game == Table(OPENING).game


@pytest.mark.parametrize("leader", ["left", "right"])
def test_a_muddle_in_the_first_trick_may_mean_the_wrong_leader(leader):
    table = Table(OPENING, leader, *TRICKS[:2])
    assert "Change who led" in table.fixes
    assert table.tap("leader", seat="N").game == Table.after(2).game


def test_a_correction_can_be_typed():
    table = Table.after(1, "5C TC").tap(
        "typed", text="9c, six of clubs", spot={"part": "plays", "place": 5}, before=True
    )
    assert table.game == Table.after(2).game


def test_a_wrong_answer_to_who_took_a_trick_is_offered_for_fixing():
    table = Table.after(8, "? 5H 2H AH", "across", TRICKS[9])
    assert table.problem == "You played the 7♥ in trick 10, but it is not in your hand as entered."
    fix = table.state.problem.fixes[1]
    assert (table.said(fix.label), fix.action) == ("Who took trick 9?", "taker")
    assert table.tap("taker", trick=fix.spot.place // 4, seat="W").problem is None
