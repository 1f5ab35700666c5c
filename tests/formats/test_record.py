from copy import deepcopy

import pytest

import hearts
from hearts.formats.record import Record, write_record
from hearts.formats.replay import read_record
from hearts.rules.cards import codes
from hearts.rules.seats import SEATS, Seat
from tests.support.cards import cases, finished_deal, random_views

# West shoots the moon. The first two tricks are 2C TC 7C 3C and 7D JD 5D TD, led by East.
FULL = cases("scores")[0]["record"]


def changed(record, path, value):
    record = deepcopy(record)
    *way, last = path
    place = record
    for step in way:
        place = place[step]
    place[last] = value
    return record


def partial(seat=Seat.S):
    record = read_record(FULL)
    return write_record(Record.of_view(record.view(seat, record.board), record.result))


def refusal(record):
    with pytest.raises(ValueError, match=r"\w") as raised:
        hearts.replay(record)
    return str(raised.value)


@pytest.mark.parametrize("seed", range(8))
def test_a_deal_survives_being_written_and_read(seed):
    record = Record.of_deal(finished_deal(seed), ("Ана", "East", "明", "W"), Seat.N)
    assert read_record(write_record(record)) == record


@pytest.mark.parametrize("seed", range(4))
def test_each_decision_has_the_view_that_the_seat_had(seed):
    record = Record.of_deal(finished_deal(seed))
    for seat in SEATS:
        decisions = record.decisions(seat)
        assert [d.view for d in decisions] == [v for v in random_views(seed) if v.seat is seat]
        for decision in decisions:
            play = decision.play
            chosen = record.passed[seat] if play is None else {record.plays[play]}
            assert set(decision.cards) == chosen


def test_a_plain_record_is_written_with_no_optional_field():
    assert write_record(read_record(FULL)) == FULL


def test_earlier_scores_are_kept_apart_from_the_hands_own():
    record = FULL | {"scores": {"N": 1, "E": 2, "S": 3, "W": 20}}
    assert hearts.replay(record).scores == {"N": 26, "E": 26, "S": 26, "W": 0}
    assert read_record(record).totals == (27, 28, 29, 20)


def test_house_rules_change_the_scores():
    scores = hearts.replay(FULL | {"rules": {"moon": "subtract", "jack_of_diamonds": True}}).scores
    assert scores == {"N": 0, "E": 0, "S": 0, "W": -36}


def test_a_name_loses_its_control_characters():
    assert read_record(FULL | {"names": {"N": "\x1b[2JAna", "E": " "}}).names[:2] == (
        "[2JAna",
        "East",
    )


@pytest.mark.parametrize(
    ("path", "value", "mention"),
    [
        (["plays"], FULL["plays"][:51], "52 cards, not 51"),
        (["plays"], [*FULL["plays"], "2C"], "52 cards, not 53"),
        (["plays", 0], "5C", "starts with 2C"),
        (["plays", 1], "AC", "S plays AC, but does not hold it"),
        (["plays", 1], "AD", "must follow suit"),
        (["plays", 4], "6H", "hearts are not broken"),
        (["plays", 5], "2C", "already played in trick 1"),
        (["plays", 5], None, '"plays"'),
        (["dealt", "W"], None, "lacks the seat W"),
        (["dealt", "N", 0], "2C", "2C to both N and E"),
        (["passed"], {}, '"passed" lacks'),
        (["passed", "E"], ["7C", "QD", "AS"], '"passed.E" has AS'),
        (["pass"], "none", "must be empty"),
        (["leader"], "N", "does not hold 2C"),
        (["result"], {"N": 0, "E": 0, "S": 0, "W": 26}, '"result" differs'),
        (["misplays"], [3], '"misplays"'),
        (["names"], {"N": 5}, "names.N"),
    ],
)
def test_a_bad_record_is_refused_by_card_or_field(path, value, mention):
    assert mention in refusal(changed(FULL, path, value))


@pytest.mark.parametrize("value", [None, [], "QS", 5])
def test_a_record_is_an_object(value):
    assert "must be a JSON object" in refusal(value)


@pytest.mark.parametrize("seat", SEATS)
def test_one_seats_record_gives_the_same_scores_and_decisions(seat):
    whole, part = read_record(FULL), read_record(partial(seat) | {"result": None})
    assert part.partial
    assert part.scores == whole.scores
    assert part.decisions(seat) == whole.decisions(seat)
    assert part.decisions(seat.after()) == []


def test_an_unknown_pass_leaves_only_the_plays_to_grade():
    held = read_record(FULL).decisions(Seat.S)[1].view.hand
    record = read_record(partial() | {"dealt": {"S": codes(held)}, "passed": None})
    assert [decision.play is None for decision in record.decisions(Seat.S)] == [False] * 13


def test_an_unseen_winner_needs_its_taker():
    written = changed(partial(), ["plays", 5], None)
    assert "trick 3" in refusal(written)
    record = read_record(written | {"takers": {"2": "W"}})
    assert (record.board.unseen, record.board.tricks[1].winner) == (1, Seat.W)
    assert list(record.boards())[-1] == record.board
    assert read_record(write_record(record)) == record


def test_unseen_points_need_the_result():
    written = changed(partial(), ["plays", FULL["plays"].index("QS")], None)
    assert hearts.replay(written).scores["N"] == 26
    assert '"result"' in refusal(written | {"result": None})


def test_a_hand_given_up_keeps_its_result_and_the_decisions_so_far():
    record = read_record(partial() | {"plays": FULL["plays"][:6]})
    assert (record.scores["W"], len(record.decisions(Seat.S))) == (0, 3)
    unopened = read_record(partial() | {"plays": [], "leader": None})
    assert len(unopened.decisions(Seat.S)) == 1


@pytest.mark.parametrize(("plays", "place"), [("2C TC 2S 3C 7D JD 5D TD 9C", 3), ("2C 7D", 2)])
def test_a_misplay_stands_only_where_it_is_marked(plays, place):
    written = partial() | {"plays": plays}
    assert "follow" in refusal(written)
    record = read_record(written | {"misplays": [place]})
    assert record.board.misplays == 1
    assert all(decision.play != place - 1 for decision in record.decisions(Seat.S))
    assert read_record(write_record(record)) == record
