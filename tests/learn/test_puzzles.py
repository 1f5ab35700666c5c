"""The shipped puzzles, the rating, and the choice of the next one."""

import json
from random import Random

import pytest

from benchmarks.learning import mining, shipping
from benchmarks.learning.fairness import MARGIN, examine
from benchmarks.learning.ladder import climb
from benchmarks.learning.shipping import solves
from hearts.coach import Theme
from hearts.engine import Level
from hearts.learn import collection, mistakes
from hearts.learn.puzzle import Puzzle
from hearts.learn.rating import Rating
from hearts.store import Answer

PUZZLES = list(collection.puzzles().values())


def test_there_are_enough_in_every_theme_and_the_file_is_small():
    assert len(PUZZLES) >= 2000
    assert collection.FILE.stat().st_size <= 1_000_000
    assert {puzzle.theme for puzzle in PUZZLES} == set(Theme)
    assert min(puzzle.margin for puzzle in PUZZLES) >= MARGIN


def test_a_sample_are_proper_questions_that_trip_a_casual_player():
    sample = PUZZLES[::5]
    for puzzle in sample:
        view = puzzle.view
        assert puzzle.right < view.legal - puzzle.given
        assert len(puzzle.given) == 2 * view.must_pass
    # Half, less two standard errors for a sample of this size.
    assert sum(not solves(puzzle, Level.CASUAL, 9) for puzzle in sample) >= 0.45 * len(sample)


def test_a_sample_hold_under_another_seed():
    sample = PUZZLES[::50]
    held = sum(examine(one.view, one.given, 9, 1.0).right == one.right for one in sample)
    assert held >= len(sample) - 1


@pytest.mark.parametrize("theme", Theme)
def test_the_coach_blames_a_wrong_card_and_recommends_a_right_one(theme):
    puzzle = next(one for one in PUZZLES if one.theme is theme)
    wrong = min(puzzle.view.legal - puzzle.right - puzzle.given)
    advice = puzzle.advice(wrong)
    assert set(advice.choice) <= puzzle.right | puzzle.given
    assert advice.verdict(puzzle.given | {wrong}).lost >= puzzle.margin - 1e-6


def test_mining_carries_on_where_it_stopped(tmp_path):
    whole, pieces = tmp_path / "whole", tmp_path / "pieces"
    mining.mine(whole, 4)
    for deals in (1, 4):
        mining.mine(pieces, deals)
    assert pieces.read_text() == whole.read_text()
    assert len(whole.read_text().splitlines()) == 4


def test_shipping_adds_once_and_mends_themes_and_a_recheck_drops_errors(tmp_path, monkeypatch):
    found, file = tmp_path / "found", tmp_path / "puzzles"
    first = json.loads(collection.FILE.read_text().partition("\n")[0])
    file.write_text(json.dumps(first | {"theme": "first-trick"}) + "\n")
    monkeypatch.setattr(collection, "FILE", file)
    monkeypatch.setattr(collection, "puzzles", collection.puzzles.__wrapped__)
    monkeypatch.setattr(shipping, "_MOST_EASY", 1)
    mining.mine(found, 11, passes=True)
    shipping.ship(found)
    shipping.ship(found)
    old, new = collection.puzzles().values()
    assert (old.theme is Theme.FIRST_TRICK, new.view.must_pass) == (False, True)

    wrong = min(old.view.legal - old.right)
    file.write_text(
        file.read_text().replace(f'"right":"{first["right"]}"', f'"right":"{wrong.code}"', 1)
    )
    shipping.recheck(9, 2, drop=True)
    assert list(collection.puzzles()) == [new.id]


def test_a_player_of_known_strength_is_rated_so_and_solves_three_in_four():
    luck, answers = Random(1), []
    for turn in range(240):
        puzzle: Puzzle = collection.next_puzzle(answers, None, luck)
        solved = luck.random() < 1 / (1 + 10 ** ((puzzle.difficulty - 1500) / 400))
        answers.append(Answer(puzzle.id, puzzle.theme, solved, puzzle.difficulty, turn))
    assert len({answer.id for answer in answers}) == len(answers)
    assert Rating(answers).value == pytest.approx(1500, abs=130)
    assert Rating(answers).solved / len(answers) == pytest.approx(0.75, abs=0.06)
    assert (Rating(answers[:2]).settled, Rating(answers).settled) == (False, True)


def test_better_levels_earn_higher_ratings():
    levels = (Level.BEGINNER, Level.CASUAL, Level.STRONG)
    ratings = [Rating(climb(level, 0, 80)).value for level in levels]
    assert ratings == sorted(set(ratings))


def test_a_theme_that_is_used_up_is_set_again():
    theme = Theme.FIRST_TRICK
    tried = [Answer(p.id, theme, True, p.difficulty, 0) for p in PUZZLES if p.theme is theme]
    assert collection.next_puzzle(tried[1:], theme, Random(0)).id == tried[0].id
    assert collection.next_puzzle(tried, theme, Random(0)).theme is theme


def test_an_own_mistake_is_retired_after_two_right_answers_in_a_row():
    streak, waits = 0, []
    for solved in (True, False, True, True):
        streak, wait = mistakes.next_visit(streak, solved=solved)
        waits.append(wait)
    assert waits == [20 * 3600, 600, 20 * 3600, None]
