import pytest

from hearts.formats.replay import read_record
from hearts.realtable import ME, Stage, from_json, load
from hearts.rules.errors import HeartsError
from hearts.rules.seats import Seat
from tests.support.realtable import DEALT, SCORES, Table

EVERY_BONUS = {"shoot_the_sun": True, "no_tricks_bonus": True, "jack_of_diamonds": True}


def penalise(table, *points, deal=0, **fields):
    return table.tap("penalty", deal=deal, points=dict(zip("NESW", points, strict=True)), **fields)


def set_up(table, totals=(0, 0, 0, 0), direction="left", names=None, **rules):
    totals = dict(zip("NESW", totals, strict=True))
    return table.tap("setup", names=names or {}, rules=rules, direction=direction, totals=totals)


@pytest.mark.parametrize(
    ("typed", "rules", "scored", "shooter"),
    [
        ((13, 4, 0, 9), {}, (13, 4, 0, 9), None),
        ((26, 26, 0, 26), {}, (26, 26, 0, 26), Seat.S),
        ((26, 0, 0, 0), {}, (0, 26, 26, 26), Seat.N),
        ((26, 0, 0, 0), {"moon": "subtract"}, (-26, 0, 0, 0), Seat.N),
        ((0, -26, 0, 0), {"moon": "subtract"}, (0, -26, 0, 0), Seat.E),
        ((3, 4, 0, 9), {"jack_of_diamonds": True}, (3, 4, 0, 9), None),
        ((26, 0, -10, 0), {"jack_of_diamonds": True}, (0, 26, 16, 26), Seat.N),
        ((-26, 0, 0, 0), {"moon": "choose"}, (-26, 0, 0, 0), Seat.N),
        ((0, 26, 26, 26), {"moon": "choose"}, (0, 26, 26, 26), Seat.N),
        ((52, 0, 0, 0), {"shoot_the_sun": True}, (0, 52, 52, 52), Seat.N),
        ((52, 0, 52, 52), {"shoot_the_sun": True}, (52, 0, 52, 52), Seat.E),
        ((26, 0, 0, 0), {"shoot_the_sun": True}, (0, 26, 26, 26), Seat.N),
        ((52, 0, 0, 0), EVERY_BONUS, (-10, 47, 47, 47), Seat.N),
        ((26, -5, -10, 0), EVERY_BONUS, (0, 21, 16, 26), Seat.N),
        ((20, 6, -5, 0), {"no_tricks_bonus": True}, (20, 6, -5, 0), None),
    ],
)
def test_typed_scores_follow_the_house_rules(typed, rules, scored, shooter):
    result = Table(**rules).score(*typed).state.result
    assert (result.scores, result.shooter) == (scored, shooter)


@pytest.mark.parametrize(
    ("typed", "rules", "message"),
    [
        ((13, 4, 0, 8), {}, "add up to 25, but a hand has 26"),
        ((7, 7, 6, 6), {}, "Somebody took the Q♠"),
        ((27, -1, 0, 0), {}, "less than 0"),
        ((13, 4, 0, 9), {"jack_of_diamonds": True}, "a hand has 16 points, counting −10"),
        ((26, -5, -5, 0), {"jack_of_diamonds": True}, "from one player"),
        ((0, 26, 26, 26), {"moon": "subtract"}, "add up to 78"),
        ((52, 0, 0, 0), {}, "add up to 52"),
        ((20, 6, -5, 0), {}, "add up to 21"),
        ((20, 7, -1, 0), {"no_tricks_bonus": True}, "except −5 for no trick"),
        ((20, 11, -5, 0), {"no_tricks_bonus": True}, "comes on top"),
        ((16, -5, -5, -5), EVERY_BONUS, "That is a sun"),
    ],
)
def test_impossible_scores_are_refused(typed, rules, message):
    with pytest.raises(HeartsError, match=message):
        Table(**rules).score(*typed)


def test_typed_scores_rescue_a_hand_in_a_muddle_and_its_sound_part_is_filed():
    table = Table.after(2, "AC 9H 9H").score(*SCORES)
    assert (table.state.stage, table.problem) == (Stage.DONE, None)
    assert len(table.filed()[1]["plays"]) == 8


def test_typed_scores_that_go_against_the_cards_stand_with_a_warning():
    table = Table.after(6).score(26 - 13, 13, 0, 0)
    assert table.said(table.state.doubt.speech).endswith("the cards entered give Left at least 13.")


def test_typed_scores_are_checked_again_when_the_rules_change():
    table = Table().score(*SCORES).tap("setup", rules={"jack_of_diamonds": True}, rescore=True)
    assert table.state.stage is Stage.SCORES
    assert table.game.row.totals == (0, 0, 0, 0)


def test_starting_in_the_middle_of_a_game():
    table = set_up(Table(), (40, 12, 9, 17), "across", {"W": " Lena ", "N": "Lena"})
    assert table.game.names == ("Lena", "Right", "You", "Lena 2")
    assert table.type(DEALT).game.row.view.board.scores == (40, 12, 9, 17)
    directions = [table.score(*SCORES).tap("next").game.entries.direction for _ in range(3)]
    assert directions == ["none", "left", "right"]
    assert table.game.row.before == (43, 27, 9, 77)


def test_the_totals_can_be_put_right_between_hands():
    table = set_up(Table.after(13).tap("next"), (1, 5, 2, 18), "right")
    assert (table.game.carried, table.game.deals[0].penalty) == ((0, 0, 0, 0), (0, 0, 2, -2))
    assert "scores" not in table.filed()[1]
    assert table.game.row.before == (1, 5, 2, 18)


def test_new_rules_leave_finished_hands_as_they_were_scored():
    table = set_up(Table.after(13).tap("next"), SCORES, jack_of_diamonds=True, passing="none")
    assert table.game.sheet[0].result.scores == SCORES
    assert table.game.entries.direction == "none"


@pytest.mark.parametrize(("total", "message"), [(100, "already over"), (-1, "no minus points")])
def test_totals_that_no_game_could_have_are_refused(total, message):
    with pytest.raises(HeartsError, match=message):
        set_up(Table(), (total, 0, 0, 0))


def test_the_winner_is_known_when_someone_reaches_the_target():
    table = set_up(Table.after(12), (50, 4, 9, 80))
    assert table.game.winners == ()
    assert table.tap("end").game.winners == (Seat.E, ME)
    again = table.game.next_game()
    assert (again.names, again.row.totals) == (table.game.names, (0, 0, 0, 0))


def test_an_unfinished_hand_can_be_left_and_fixed_later():
    table = Table.after(13).change("plays", 7, "8C").tap("next").type(DEALT)
    assert table.game.row.before == (0, 0, 0, 0)
    table.tap("open", deal=0).change("plays", 7, "TC").tap("open", deal=1)
    assert table.game == Table.after(13).tap("next").type(DEALT).game


def test_nobody_wins_while_an_earlier_hand_has_no_scores():
    table = set_up(Table(DEALT), (0, 4, 9, 80)).tap("next").score(*SCORES)
    assert table.game.winners == ()
    assert table.tap("open", deal=0).score(26 - 4, 0, 0, 4).game.winners == (Seat.E, ME)


def test_changing_one_setting_leaves_the_others():
    table = set_up(Table(), (1, 2, 3, 4), names={"W": "Lena"}, target=50).score(*SCORES).tap("next")
    game = table.tap("setup", direction="none").game
    assert (game.entries.direction, game.entries.rules.target) == ("none", 50)
    assert (game.names[Seat.W], game.row.before) == ("Lena", (2, 7, 3, 24))


def test_rules_chosen_at_a_result_wait_for_the_next_hand_unless_it_is_to_be_scored_again():
    table = Table.after(13).tap("setup", rules={"jack_of_diamonds": True, "passing": "none"})
    assert (table.game.row.totals, table.game.next_direction) == (SCORES, "none")
    assert table.tap("next").game.entries.rules.jack_of_diamonds
    table = Table.after(13).tap("setup", rules={"jack_of_diamonds": True}, rescore=True)
    assert sum(table.game.row.totals) == 16


def test_rules_chosen_while_correcting_an_earlier_hand_rescore_none():
    table = Table.after(13).tap("next").score(*SCORES).tap("next").tap("open", deal=0)
    game = table.tap("setup", rules={"jack_of_diamonds": True}).game
    assert [entries.rules.jack_of_diamonds for entries in game.deals] == [False, False, True]


def test_a_higher_target_plays_on_after_the_end():
    table = set_up(Table.after(13), (0, 0, 0, 90))
    assert table.game.winners == (ME,)
    assert table.tap("setup", rules={"target": 150}).tap("next").game.row.before == (1, 5, 0, 110)


def test_a_shooter_who_may_choose_is_asked():
    table = Table.after(6, moon="choose").score(0, 0, 0, 26)
    assert (table.state.stage, table.game.row.totals) == (Stage.MOON, (0, 0, 0, 0))
    assert table.tap("moon", way="subtract").filed()[1]["result"]["W"] == -26
    assert table.tap("moon", way="add").game.row.totals == (26, 26, 26, 0)


@pytest.mark.parametrize(("rule", "total"), [("ends", 100), ("halves", 50), ("resets", 0)])
def test_landing_exactly_on_the_target(rule, total):
    game = (
        set_up(Table.after(13), (0, 0, 0, 80))
        .tap("setup", rules={"exact_target": rule}, rescore=True)
        .game
    )
    assert (game.row.totals[Seat.W], bool(game.winners)) == (total, rule == "ends")


def test_a_tie_is_played_on_past_the_target():
    table = set_up(Table(), (50, 4, 9, 80), tie="play_on").score(*SCORES)
    assert table.game.winners == ()
    assert table.tap("next").score(13, 0, 1, 12).game.winners == (Seat.E,)


def test_a_penalty_is_an_entry_of_its_own_and_is_filed_with_its_hand():
    table = Table.after(13).tap("next")
    filed = table.filed()[1]
    assert penalise(table, 26, 0, 0, 0).game.row.before == (27, 5, 0, 20)
    assert table.filed()[1] == filed | {"penalty": {"N": 26, "E": 0, "S": 0, "W": 0}}
    assert read_record(table.filed()[1]).totals == (27, 5, 0, 20)


def test_a_penalty_between_hands_ends_the_game_at_once_and_one_in_a_hand_when_that_is_scored():
    between = set_up(Table.after(13), (80, 0, 0, 0)).tap("next")
    assert penalise(between, 26, 0, 0, 0).game.winners == (ME,)
    assert between.game.next_game().entries.direction == "left"
    during = penalise(set_up(Table.after(12), (80, 0, 0, 0)), 26, 0, 0, 0)
    assert during.game.winners == ()
    assert during.tap("end").game.winners == (ME,)


def test_a_hand_thrown_in_scores_only_its_penalty_which_the_download_keeps():
    table = penalise(Table.after(13).tap("next").type(DEALT), 0, 26, 0, 0, deal=1, thrown_in=True)
    assert (table.state.stage, table.game.row.totals) == (Stage.DONE, (1, 31, 0, 20))
    assert [record["penalty"]["E"] for record in table.filed().values()] == [26]


def test_hands_entered_after_the_end_begin_the_next_game():
    table = set_up(Table.after(13), (0, 0, 0, 90)).tap("next").score(*SCORES).tap("next").type("2C")
    assert (table.game.winners, len(table.game.sheet)) == ((ME,), 1)
    again = table.game.next_game()
    assert [entries.direction for entries in again.deals] == ["left", "right"]
    assert (again.row.before, again.entries, again.winners) == (SCORES, table.game.entries, ())


def test_a_journal_of_the_first_version_still_opens():
    first = {
        "direction": "across",
        "rules": {"target": 50},
        "dealt": DEALT.split(),
        "passed": ["AH", "QS", "KS"],
        "received": ["5D", "AD", "TH"],
        "pass_skipped": False,
        "leader": "N",
        "plays": ["2C", "3H", "KC", None],
        "takers": ["W", *[None] * 12],
        "accepted": ["3H"],
        "ended": False,
        "scores": [13, 4, 0, 9],
    }
    events = [
        {"v": 1, "tap": "", "names": ["A", "B", "C", "D"], "carried": [1, 2, 3, 4]},
        {"v": 1, "tap": "a", "deals": {"0": first, "1": {"direction": "none"}}, "opened": 1},
        {"v": 1, "tap": "b", "deals": {"1": {"dealt": ["2C"]}}},
        {"v": 1, "tap": "c", "undo": True},
    ]
    game = load(map(from_json, events)).game
    assert (game.row.before, game.entries.blank) == ((14, 6, 3, 13), True)
    assert game.sheet[0].view.board.turn is Seat.W
    with pytest.raises(HeartsError, match="newer version"):
        from_json({"v": 2, "tap": ""})
