from functools import partial

from benchmarks import game_score
from hearts.arena.duplicate import Match
from hearts.arena.workers import play_pairings
from hearts.rules.house import HouseRules


def test_every_game_has_its_winner_counted_once():
    match = Match(("in view", "blind"), whole_games=True, rules=HouseRules(target=50))
    pairings = list(play_pairings(match, range(3), 1, partial(game_score.recruit, 0.01)))
    assert [round(sum(side.wins for side in each.sides), 9) for each in pairings] == [2] * 3
    assert game_score.figures(match, pairings).startswith("6 games: won ")
