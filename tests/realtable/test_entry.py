import pytest

from benchmarks.realtable.online import compare
from hearts import coach
from hearts.realtable import ME, Stage
from hearts.rules.cards import codes
from hearts.rules.errors import HeartsError
from hearts.rules.seats import Seat
from tests.support.cards import cards, cases
from tests.support.realtable import (
    DEALT,
    OPENING,
    PASSED,
    RECEIVED,
    SCORES,
    TRICKS,
    Table,
    failures,
)


def test_games_tapped_in_match_the_same_games_online_with_or_without_a_corrected_slip():
    counts = compare(hands=30, seed=6, share=0.05, effort=0.1)
    assert failures(counts) == {}
    assert counts["views"] >= 30 * 13
    assert counts["advice"] >= 5
    assert counts["games"] >= 1
    assert counts["most taps"] <= 75


def test_a_hand_goes_through_its_stages():
    table = Table()
    stages = [table.state.stage]
    for line in (DEALT, PASSED, RECEIVED, "across", " ".join(TRICKS)):
        stages.append(table.type(line).state.stage)
    assert " ".join(stages) == "dealt passed received leader plays done"
    assert table.state.result.scores == SCORES


def test_the_leader_is_not_asked_for_when_your_own_cards_tell():
    with_two = DEALT.replace("3C", "2C")
    assert Table(with_two, PASSED, RECEIVED).state.view.board.turn is ME
    assert Table(with_two, "2C QS KS", RECEIVED).state.view.board.turn is Seat.W
    assert Table(DEALT, PASSED, "2C AD TH").state.view.board.turn is ME


@pytest.mark.parametrize("line", ["2C AC", "AC", "? AC"])
def test_another_players_opening_two_goes_without_saying(line):
    assert Table.after(0, line).game == Table.after(0, "2C", "AC").game


def test_a_trick_can_be_typed_in_any_spelling_after_who_led():
    typed = Table(OPENING, "ACROSS: 2♣, ♧A; king of clubs 4c")
    assert typed.game == Table.after(1).game


@pytest.mark.parametrize("case", cases("typed"), ids=lambda case: case["kind"])
def test_a_hand_can_be_typed_as_people_write_it(case):
    assert codes(Table(case["text"]).game.entries.dealt) == case["cards"]


def test_a_players_name_says_who_led():
    table = Table(OPENING).tap("setup", names={"W": "Jo", "E": "Jo Ann"}).type("jo ann 2c")
    assert table.state.view.board.plays[0][0] is Seat.E


@pytest.mark.parametrize(
    ("line", "message"),
    [("3C 9C 1X", '"1X" is not a card'), (" , ", "Type a card"), ("3C ?", "someone else")],
)
def test_a_bad_line_is_refused_whole(line, message):
    table = Table()
    with pytest.raises(HeartsError, match=message):
        table.type(line)
    assert table.game.entries.blank


def test_a_53rd_card_is_refused():
    with pytest.raises(HeartsError, match="All 52 cards are in"):
        Table.after(13).tap("cards", cards=["2C"])


def test_the_next_hands_cards_are_not_typed_into_a_finished_one():
    with pytest.raises(HeartsError, match="This hand is over"):
        Table.after(2).score(*SCORES).type(DEALT)


def test_the_pass_can_be_skipped_by_someone_who_starts_after_it():
    held = "3C 9C KC 4D 5D 7D JD AD 2H 8H TH 4S 9S"
    table = Table(held).tap("skip-pass", skipped=True).type("across", *TRICKS)
    assert table.state.result.scores == SCORES
    assert table.filed()[1]["passed"] == {}


def test_undo_goes_back_through_every_state():
    table = Table.after(13).tap("next").type(DEALT).change("dealt", 0, "4C")
    for state in reversed(table.journal.states[:-1]):
        assert table.tap("undo").game == state
    with pytest.raises(HeartsError, match="nothing to undo"):
        table.tap("undo")


def test_the_browser_is_told_how_many_undos_it_can_foresee():
    table = Table.after(1, "5C", "9C")
    assert table.journal.plain_undos == 2
    assert table.change("plays", 1, "QC").journal.plain_undos == 0


def test_an_unseen_card_that_could_have_won_raises_the_question():
    table = Table.after(1, "5C 9C ? TC")
    assert (table.state.stage, table.state.takers) == (Stage.TAKER, (Seat.W, Seat.N))
    assert table.type("across").state.view.board.turn is Seat.N


def test_an_unseen_card_that_cannot_have_won_raises_none():
    assert Table.after(0, "2C AC KC ?").state.view.board.turn is Seat.E


def test_after_an_unseen_lead_any_card_that_tops_its_suit_may_have_won():
    assert Table.after(1, "? 9C 6D TC").state.takers == (Seat.E, Seat.W, Seat.N)


def test_advice_goes_on_after_an_unseen_card_and_says_it_is_less_sure():
    view = Table.after(0, "2C AC KC ?", "5C").state.view
    advice = coach.advise(view, effort=0.1)
    assert set(advice.choice) <= cards("3C 9C")
    assert advice.doubt


def test_unseen_points_are_scored_when_only_one_player_can_have_them():
    table = Table.after(13).change("plays", 31, None)
    assert table.state.result.scores == SCORES
    assert table.filed()[1]["plays"][31] is None


def test_scores_are_asked_for_when_unseen_points_could_be_in_either_trick():
    table = Table.after(13).change("plays", 3, None).change("plays", 31, None)
    assert table.state.stage is Stage.SCORES
    assert table.score(*SCORES).filed()[1]["result"] == dict(zip("NESW", SCORES, strict=True))


def test_a_hand_can_end_once_no_points_remain():
    assert Table.after(11).tap("end").state.stage is Stage.PLAYS
    table = Table.after(12).tap("end")
    assert table.game.row.totals == SCORES
    assert len(table.filed()[1]["plays"]) == 48
