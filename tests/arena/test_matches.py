from collections import Counter
from dataclasses import replace

import pytest

from hearts.arena.duplicate import Match, Pairing, Tally, play_pairing
from hearts.arena.players import BuiltIn, parse_player
from hearts.arena.summary import compare, margin, summarise
from hearts.engine import Level
from hearts.rules.game import Game
from hearts.rules.house import HouseRules
from tests.support.cards import random_views

MATCH = Match(("a", "b"))
BASELINE = BuiltIn(None)


class Highest:
    """Plays its highest cards, and remembers what it was shown."""

    def __init__(self):
        self.views, self.readings = [], []

    def read_table(self, view, before):
        return (*(before or ()), view)

    def choose(self, view, seed, reading):
        self.views.append(view)
        self.readings.append(reading or ())
        ranked = sorted(view.legal, key=lambda card: (card.rank, card))
        return tuple(ranked[-3 if view.must_pass else -1 :])

    def cpu_seconds(self):
        return None


def played(match, sides, pairings):
    return summarise(match, [play_pairing(match, sides, index) for index in range(pairings)])


def leading_by(*margins, hands=2):
    return [
        Pairing(index, hands, (Tally(), Tally(points=2 * hands * lead)))
        for index, lead in enumerate(margins)
    ]


def test_the_luck_of_the_cards_cancels():
    summary = played(MATCH, [BASELINE, BASELINE], 6)
    assert (summary.hands, summary.margin.mean, summary.margin.interval) == (12, 0, 0)


def test_the_better_player_has_the_positive_margin():
    summary = played(MATCH, [BASELINE, Highest()], 24)
    first, second = summary.sides
    assert summary.margin.mean == pytest.approx(second.points - first.points)
    assert summary.margin.mean > 0
    assert (first.cpu_ms is None, second.cpu_ms is None) == (False, True)


def test_twelve_deals_cover_every_seating_and_pass_with_no_forced_question():
    mixes = set()
    for index in range(12):
        spy = Highest()
        play_pairing(MATCH, [spy, BASELINE], index)
        seats = list(dict.fromkeys(view.seat for view in spy.views))
        assert len(seats) == 4
        assert all(len(view.legal) > 1 for view in spy.views)
        mixes.add((frozenset(seats[:2]), spy.views[0].board.direction))
    assert len(mixes) == 12
    assert set(Counter(seating for seating, _ in mixes).values()) == {4}


def test_whole_games_carry_the_score_and_have_one_win_each():
    match, spy = replace(MATCH, whole_games=True, rules=HouseRules(target=50)), Highest()
    pairing = play_pairing(match, [spy, BASELINE], 0)
    assert sum(side.wins for side in pairing.sides) == pytest.approx(2)
    assert 0 < max(max(view.board.scores) for view in spy.views) < 50


def test_a_seat_carries_only_its_own_views_of_this_game_from_hand_to_hand():
    match, spy = replace(MATCH, whole_games=True, rules=HouseRules(target=50)), Highest()
    play_pairing(match, [spy, BASELINE], 0)
    assert max(map(len, spy.readings)) > 1
    for view, earlier in zip(spy.views, spy.readings, strict=True):
        assert all(each.seat is view.seat for each in earlier)
        assert view.board.scores == (earlier[-1].board.totals if earlier else (0, 0, 0, 0))


def test_only_an_expert_who_is_not_forgetful_reads_the_table(monkeypatch):
    monkeypatch.setattr("hearts.engine.read_table", lambda view, before, weights: (before, view))
    monkeypatch.setattr("hearts.engine.choose", lambda *_, weights, reading: reading)
    expert = parse_player("expert")
    assert expert.choose("now", 0, expert.read_table("last", "before")) == ("before", "last")
    for name in ("expert:forgetful", "strong", "baseline"):
        assert parse_player(name).read_table("last", None) is None


def test_a_blind_player_is_shown_no_score_and_keeps_its_effort(monkeypatch):
    monkeypatch.setattr("hearts.engine.choose", lambda *asked, **_: asked)
    view = random_views(0)[0]
    view = replace(view, board=replace(view.board, scores=(90, 8, 3, 3)))
    shown, *rest = parse_player("Expert:effort=0.5,blind").choose(view, 4, None)
    assert (shown.board.scores, rest) == ((0, 0, 0, 0), [Level.EXPERT, 4, 0.5])
    assert parse_player("expert").choose(view, 4, None)[0] == view


def test_the_interval_is_students_over_pairings():
    # The margins 1 to 5 have a standard error of 0.7071, and t with 4 degrees is 2.776.
    estimate = margin(leading_by(1, 2, 3, 4, 5))
    assert (estimate.mean, estimate.interval) == (3, pytest.approx(1.963, abs=0.002))
    assert margin(leading_by(1, 2)).interval is None


def test_a_long_game_counts_for_more_than_a_short_one():
    assert margin(leading_by(1, hands=30) + leading_by(5, hands=10)).mean == pytest.approx(2)


def test_two_players_are_compared_deal_by_deal_on_the_deals_that_both_played():
    theirs = {pairing.index: pairing for pairing in leading_by(-20, 0, 30, 7, -9)}
    ours = leading_by(-19, 2, 33, 11, -4, 100)[::-1]
    lead = compare(ours, Match(("rival", "b")), theirs)
    assert (lead.player, lead.hands, lead.win_share) == ("rival", 10, None)
    assert (lead.margin.mean, lead.margin.interval) == pytest.approx((3, 1.963), abs=0.002)
    assert compare(ours[:1], MATCH, theirs) is None


def test_a_game_is_scored_by_its_house_rules(monkeypatch):
    rules = HouseRules(target=25, exact_target="resets", tie="play_on", no_tricks_bonus=True)
    match, games, record = replace(MATCH, whole_games=True, rules=rules), [], Game.record
    monkeypatch.setattr(Game, "record", lambda *both: games.append(record(*both)) or games[-1])
    pairings = [play_pairing(match, [BASELINE, Highest()], index) for index in range(6)]
    assert any(game.totals != tuple(map(sum, zip(*game.sheet, strict=True))) for game in games)
    assert any(-5 in game.sheet[-1] for game in games)
    assert sum(bool(game.winners) for game in games) == 12
    assert {side.wins for pairing in pairings for side in pairing.sides} <= {0, 1, 2}


def test_times_are_summarised_in_milliseconds():
    tally = Tally(wall_us=[1000 * n for n in range(100, 0, -1)])
    timing = summarise(MATCH, [Pairing(0, 2, (tally, Tally()))]).sides[0].wall_ms
    assert (timing.mean, timing.median, timing.p95) == (50.5, 50.5, 95)
