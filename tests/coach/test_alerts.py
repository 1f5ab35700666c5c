from hearts import coach
from hearts.rules.cards import Suit, codes
from hearts.rules.seats import Seat
from tests.support.coach import south

# East wins three tricks, with four hearts on them.
EAST_RUNS = "2C AC 3C 4C  AD 4D 3H 4H  KD 9D 5H 6H  QD"
STRONG = "AC KC QC AD KD AH KH QH JH TH AS KS QS"


def alerts(view):
    return {alert.kind: alert for alert in coach.notes(view).alerts}


def test_a_moon_threat_names_the_player_and_the_stopper():
    threat = alerts(south("3C KC 4D 9D TD 2H 8H AH 4S 9S JS QS KS", EAST_RUNS))["moon-threat"]
    assert threat.reason.text.startswith("East has every point so far")
    assert codes(threat.cards) == ["AH"]


def test_a_heart_that_can_be_drawn_out_is_no_stopper():
    threat = alerts(south("3C KC 4D 9D TD 2H JH 3S 4S 9S JS QS KS", EAST_RUNS))["moon-threat"]
    assert "JH" not in codes(threat.cards)


def test_there_is_no_threat_once_two_players_have_points():
    view = south("3C KC 4D 9D TD 2H 8H AH 4S 9S JS QS KS", EAST_RUNS[:-2] + "2D TD 7H 5C")
    assert "moon-threat" not in alerts(view)


def test_a_strong_hand_is_told_of_its_chance():
    assert "shoot the moon" in alerts(south(STRONG, "2C 3C"))["moon-chance"].reason.text
    assert not alerts(south("3C KC 4D 9D TD 2H 8H AH 4S 9S JS QS KS", "2C 4C"))


def test_a_moon_that_would_lose_the_game_is_warned_against():
    found = alerts(south(STRONG, "2C 3C", scores=(90, 10, 60, 40)))
    assert "you would not be the winner" in found["moon-chance"].reason.text


def test_the_hand_may_end_the_game_only_within_26_points():
    assert "game-may-end" not in alerts(south(STRONG, "2C 3C", scores=(73, 10, 20, 40)))
    alert = alerts(south(STRONG, "2C 3C", scores=(74, 10, 20, 40)))["game-may-end"]
    assert "North is 26 points from 100. You trail East by 10 points." in alert.reason.text


def test_a_short_game_singles_nobody_out_before_anyone_has_scored():
    text = alerts(south(STRONG, "2C 3C", target=25))["game-may-end"].reason.text
    assert text == "This hand may end the game, which stops when anyone reaches 25."


def test_memory_lists_cards_out_voids_and_the_queen():
    memory = coach.notes(south("3C KC 4D 9D TD 2H 8H AH 4S 9S JS 3S KS", EAST_RUNS)).memory
    assert " ".join(card.code for card in memory.out[Suit.DIAMONDS]) == "JD 8D 7D 6D 5D 3D 2D"
    assert memory.voids[Seat.W] == memory.voids[Seat.N] == (Suit.DIAMONDS,)
    assert memory.queen_chances[Seat.S] == 0
    assert abs(sum(memory.queen_chances) - 1) < 1e-3
