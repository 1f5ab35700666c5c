"""Which decisions count as aided, the ladder, and what the home page makes of them."""

from random import Random
from statistics import fmean

import pytest

from benchmarks import skill as benchmark
from hearts.coach import Theme
from hearts.engine import Level
from hearts.history.ladder import Choice, ladders, weight
from hearts.learn import course
from hearts.rules.cards import QUEEN_OF_SPADES
from hearts.rules.seats import Seat
from hearts.store import Answer
from tests.support.history import COMPUTERS, blundered, dealt, file_hand
from tests.support.player import Player, play_deal

UNAIDED = COMPUTERS | {"aided": []}


def graded(server, browser, record, **more):
    hand = file_hand(server, browser.cookies["hearts"], record, **more)
    browser.post("/api/review/grades", json={"source": {"kind": "own", "id": hand}})
    return hand


def test_hints_heeded_warnings_and_take_backs_are_recorded(browser):
    with Player(browser) as ann:
        ann.create()
        ann.ask("hint", decision=ann.hand["decision"])
        ann.move()
        ann.ask("hint", decision=ann.hand["decision"], unseen=True)
        ann.move()
        ann.ask("hint", decision=ann.hand["decision"], unseen=True)
        ann.do("aided", decision=ann.hand["decision"])
        ann.enter(ann.room["room"])
        for _ in range(3):
            ann.move()
        ann.do("undo", decision=ann.hand["decision"])
        play_deal(ann)
        source = {"kind": "own", "id": ann.room["game"]["sheet"][0]["review"]}
        review = browser.post("/api/review", json={"source": source}).json()
        assert [place // 4 + 1 for place in review["aided"]] == [0, 2, 4, 5]
        ann.do("next", deal=ann.deal["serial"])
        play_deal(ann)
    notes = {
        hand["number"]: hand["notes"] for hand in browser.get("/api/account/export").json()["hands"]
    }
    assert (notes[1]["aided"], notes[2]["aided"]) == (review["aided"], [])


def test_copying_the_hint_is_no_evidence_of_skill(server, browser):
    for seed in range(6):
        graded(server, browser, dealt(seed), notes=COMPUTERS | {"aided": list(range(-1, 52))})
    progress = browser.get("/api/progress").json()
    skill = progress["skill"]
    assert (skill["choices"], skill["overall"], progress["lost_per_hand"]) == (0, None, None)
    assert skill["aided"] > 40


def test_replays_and_hands_with_no_record_of_help_count_for_nothing(server, browser):
    graded(server, browser, dealt(0), notes=COMPUTERS)
    graded(server, browser, dealt(0), notes=UNAIDED, kind="practice")
    skill = browser.get("/api/progress").json()["skill"]
    assert (skill["choices"], skill["unrecorded"]) == (0, 1)


def test_a_real_tables_coach_helps_with_every_choice(server, browser):
    graded(server, browser, dealt(0), notes={}, kind="real")
    progress = browser.get("/api/progress").json()
    assert (progress["hands"], progress["losses"], progress["skill"]["choices"]) == (1, [], 0)


def test_flawless_unaided_play_is_offered_a_higher_level(server, browser):
    records = map(dealt, range(99))
    clean = next(one for one in records if (Seat.S, QUEEN_OF_SPADES) not in one.board.plays)
    for _ in range(16):
        graded(server, browser, clean, notes=UNAIDED)
    skill = browser.get("/api/progress").json()["skill"]
    assert 1 < skill["overall"]["low"] <= skill["overall"]["high"] == 3
    assert len(skill["themes"]) == len(ladders()) - 1
    assert browser.get("/api/home").json()["ready_for"] in ("strong", "expert")


def test_a_chance_missed_on_several_turns_weighs_once():
    moon, duck = Theme.SHOOT_THE_MOON, Theme.DUCK
    hand = [Choice(1, moon), Choice(1.44, moon), Choice(0, None), Choice(1, duck)]
    assert (weight(hand), weight(hand, moon)) == pytest.approx((2.2, 1.2))


def test_a_disaster_weighs_no_more_than_a_mistake():
    assert weight([Choice(23, Theme.DUCK)]) == weight([Choice(2, Theme.DUCK)])


def test_the_shipped_ladder_has_the_levels_in_order():
    for ladder in ladders().values():
        assert list(ladder.rungs) == sorted(set(ladder.rungs), reverse=True)
        assert len(ladder.rungs) == len(Level)


def test_a_range_covers_each_level_nine_times_in_ten_though_the_better_ones_slip_in_bursts():
    chance = Random(0)

    def hand(slips, burst):
        bad = chance.random() < 1 / burst
        kinds = list(Theme)[:9]
        return [Choice(bad and chance.random() < slips * burst / 9, kind) for kind in kinds]

    habits = zip(Level, (2.0, 0.9, 0.4, 0.1), (1, 1, 3, 3), strict=True)
    pool = {level: [hand(slips, burst) for _ in range(200)] for level, slips, burst in habits}
    ranges = benchmark.check(pool, None, splits=40)
    for height, level in enumerate(Level):
        assert fmean(one.low <= height <= one.high for one in ranges[level]) >= 0.9
        assert fmean(one.high - one.low for one in ranges[level]) < 1.8


def test_the_next_step_follows_the_players_own_mistakes(server, browser):
    assert browser.get("/api/home").json()["next_step"] is None
    graded(server, browser, blundered()[0])
    step = browser.get("/api/home").json()["next_step"]
    assert step == {
        "title": "Lesson: Dodging the queen",
        "reason": "This cost you 12 points in your last hand.",
        "path": "/learn/avoid-the-queen",
    }
    store, theme = server.services.store, Theme.AVOID_THE_QUEEN
    player = server.call(store.players.adopt(browser.cookies["hearts"])).id
    solved = [Answer(one.id, theme, True, None, 0) for one in course.chapters()[theme].positions]
    server.call(store.answers.add(player, solved))
    assert browser.get("/api/home").json()["next_step"]["path"] == "/puzzles/mine"
