from itertools import permutations
from random import Random

import pytest

from hearts.formats.position import read_position, write_position
from hearts.rules.board import Board
from hearts.rules.cards import ALL_CARDS, codes
from hearts.rules.deal import Deal
from hearts.rules.errors import HeartsError, IllegalError
from hearts.rules.seats import SEATS, Direction
from tests.support.cards import random_views

# South ends up with 3C 9C KC 4D 5D 7D JD AD 2H 8H TH 4S 9S, and West has AH QS KS.
POSITION = {
    "seat": "S",
    "pass": "left",
    "dealt": "3C 9C KC 4D 7D JD 2H 8H AH 4S 9S QS KS",
    "passed": ["AH", "QS", "KS"],
    "received": ["5D", "AD", "TH"],
    "leader": "N",
    "plays": ["2C", "AC"],
}
SCORES = {"N": 12, "E": 40, "S": 9, "W": 17}


def test_every_view_survives_being_written_and_read():
    for seed in range(24):
        for view in random_views(seed)[seed % 3 :: 3]:
            assert read_position(write_position(view)) == view


def test_it_is_read_as_people_type_it():
    typed = POSITION | {
        "seat": " south",
        "pass": "Left",
        "plays": "2♣, ace of clubs",
        "scores": {"n": 12.0, "East": 40, "S": 9, "W": 17},
        "rules": None,
    }
    assert read_position(typed) == read_position(POSITION | {"scores": SCORES})
    assert codes(read_position(typed).legal) == ["3C", "9C", "KC"]


@pytest.mark.parametrize(
    "rest", [{}, {"passed": []}, {"passed": None, "received": [], "plays": []}]
)
def test_without_a_pass_the_question_is_what_to_pass(rest):
    view = read_position({"seat": "S", "pass": "right", "dealt": POSITION["dealt"]} | rest)
    assert view.must_pass
    assert len(view.legal) == 13


def test_fields_of_the_writers_own_are_ignored():
    notes = dict.fromkeys(["id", "kind", "comment", "note", "remarks", "date", "source"], "x")
    assert read_position(POSITION | notes) == read_position(POSITION)


def test_the_holder_of_the_two_of_clubs_need_not_name_the_leader():
    view = read_position(POSITION | {"received": "2C AD TH", "leader": None, "plays": None})
    assert codes(view.legal) == ["2C"]


@pytest.mark.parametrize(
    ("change", "code", "mention"),
    [
        ({"seat": None}, "missing-field", '"seat"'),
        ({"seat": "X"}, "bad-value", '"seat"'),
        ({"play": []}, "unknown-field", 'Did you mean "plays"'),
        ({"house_rules": {}}, "unknown-field", 'Did you mean "rules"'),
        ({"jack_of_diamonds": True}, "unknown-field", 'inside "rules"'),
        ({"dealt": 13}, "bad-value", '"dealt"'),
        ({"dealt": "3C 3C KC 4D 7D JD 2H 8H AH 4S 9S QS KS"}, "repeated-card", "3C twice"),
        ({"plays": ["2C", None]}, "bad-value", '"plays"'),
        ({"passed": "AH AH QS"}, "repeated-card", "AH twice"),
        ({"passed": []}, "missing-pass", '"passed"'),
        ({"received": []}, "missing-pass", '"received"'),
        ({"received": "5D AD QS"}, "received-own-card", "QS"),
        ({"pass": "none"}, "no-pass", '"passed"'),
        ({"pass": "none", "passed": []}, "no-pass", '"received"'),
        ({"leader": None}, "missing-field", '"leader"'),
        ({"leader": "S"}, "wrong-leader", "2C"),
        ({"received": "2C AD TH"}, "wrong-leader", "S holds 2C"),
        ({"plays": []}, "not-your-turn", "N's turn"),
        ({"plays": "4C AC"}, "opening-lead", "4C"),
        ({"plays": "2C AC 4C 5C 2D"}, "not-held", "S plays 4C"),
        ({"plays": "2C AC 4D 5C 2D"}, "follow-suit", "4D"),
        ({"plays": "2C KS"}, "not-held", "passed to W"),
        ({"plays": "2C AC 3C 2D 4C 9C 5C 6C"}, "revoke", "W did not follow clubs in trick 1"),
        ({"plays": "2C AC 3C 4C 6H 2H 4H 5H 2D"}, "revoke", "E led 6H in trick 2"),
        ({"plays": "2C 3H 3C 4C 2D 3D 6D"}, "revoke", "E played 3H on the first trick"),
        ({"plays": "2C 4C KC 5C 2H 3H 4H 5H"}, "hearts-unbroken", "2H"),
        ({"plays": "2C 3H"}, "no-possible-deal", "E must still hold 12"),
        ({"plays": "2C AC 3C 4C 3H"}, "no-possible-deal", "E must still hold 11"),
        ({"plays": "2C AC 3C 4C 2S 9S 2D 3S"}, "no-possible-deal", "QS: it was passed to W"),
        ({"leader": "W", "plays": "2C 2D 3D KC 6D"}, "not-held", "6D"),
        ({"leader": "W", "plays": "2C 2D 3D KC 9C 2S 3S 5S"}, "no-possible-deal", "hold 4C"),
        ({"scores": [1, 2, 3, 4]}, "bad-value", '"scores"'),
        ({"scores": {"N": 1}}, "missing-field", "seat E"),
        ({"scores": SCORES | {"X": 1}}, "bad-value", '"X"'),
        ({"scores": SCORES | {"W": 1.5}}, "bad-value", "scores.W"),
        ({"scores": SCORES | {"W": True}}, "bad-value", "scores.W"),
        ({"scores": SCORES | {"W": 100}}, "game-over", "W 100"),
        ({"scores": SCORES | {"W": -1}}, "bad-score", "W -1"),
        ({"rules": {"moon": "both"}}, "bad-value", "add, subtract or choose"),
        ({"rules": {"target": 10}}, "bad-value", "25 to 500"),
        ({"rules": {"jack_of_diamonds": "false"}}, "bad-value", "true or false"),
        ({"rules": {"passing": "none"}}, "bad-direction", "rules.passing"),
    ],
)
def test_an_impossible_position_is_refused_by_card_or_field(change, code, mention):
    with pytest.raises(HeartsError) as refusal:
        read_position(POSITION | change)
    assert (refusal.value.code, mention in refusal.value.message) == (code, True), refusal.value


@pytest.mark.parametrize("rules", [{"jack_of_diamonds": True}, {"moon": "subtract"}])
def test_minus_scores_are_possible_under_some_rules(rules):
    view = read_position(POSITION | {"scores": SCORES | {"W": -10}, "rules": rules})
    assert view.board.scores == (12, 40, 9, -10)


def leads_to(position, plays):
    """By brute force: whether any placing of the last hidden cards makes these plays legal."""
    seat = SEATS["NESW".index(position["seat"])]
    board = Board(Direction.NONE).open(SEATS["NESW".index(position["leader"])])
    for card in plays:
        board = board.play(card)
    if board.turn is not seat:
        return False
    own = frozenset(card for card in ALL_CARDS if card.code in position["dealt"])
    places = [other for other in SEATS if other is not seat for _ in range(board.cards_left(other))]
    for owners in set(permutations(places)):
        held = [*board.plays, *zip(owners, sorted(ALL_CARDS - own - board.played), strict=False)]
        hands = [own if s is seat else [card for by, card in held if by is s] for s in SEATS]
        try:
            deal = Deal.start(Board(Direction.NONE), [card for hand in hands for card in hand])
            for by, card in board.plays:
                deal = deal.play(by, card)
        except IllegalError:
            continue
        return True
    return False


def test_a_tampered_ending_is_accepted_exactly_when_some_deal_leads_to_it():
    verdicts = []
    for seed in range(3, 600, 4):
        chance = Random(seed)
        view = random_views(seed, Board(Direction.NONE).rules)[chance.randrange(46, 49)]
        plays = [card for _, card in view.board.plays]
        plays[chance.randrange(30, len(plays))] = chance.choice(sorted(view.hidden))
        position = write_position(view) | {"plays": [card.code for card in plays]}
        try:
            accepted = bool(read_position(position))
        except IllegalError:
            accepted = False
        assert accepted == leads_to(position, plays), position
        verdicts.append(accepted)
    assert 5 < sum(verdicts) < len(verdicts) - 5
