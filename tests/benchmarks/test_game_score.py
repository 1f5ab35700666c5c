from benchmarks import game_score
from hearts.arena.duplicate import Match
from hearts.rules.house import HouseRules


def test_every_game_has_its_winner_counted_once():
    match = Match(("in view", "blind"), whole_games=True, rules=HouseRules(target=50))
    pairings = [game_score.play(match, 0.01, index) for index in range(3)]
    assert [round(sum(side.wins for side in each.sides), 9) for each in pairings] == [2] * 3
    assert game_score.figures(match, pairings).startswith("6 games: won ")
