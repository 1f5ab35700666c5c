from hearts import coach
from hearts.coach import hazards
from hearts.coach.situation import Situation
from hearts.rules.cards import BY_CODE, Suit, codes
from hearts.rules.seats import Seat
from tests.support.coach import south, words

HAND = "3C KC 4D 9D KD 2H 8H AH 4S 9S JS 3S KS"


def test_memory_lists_cards_out_voids_and_the_queen():
    memory = coach.notes(south(HAND, "2C AC KC 5C  2D 4D 6C AD  5S QS 3S 6S")).memory
    assert codes(memory.out[Suit.SPADES]) == ["2S", "7S", "8S", "TS", "AS"]
    assert memory.voids[Seat.W] == (Suit.DIAMONDS,)
    assert words(memory.queen) == "East took the Q♠."


def test_a_heart_that_can_be_drawn_out_is_no_stopper():
    def stopper(hearts):
        return hazards.stopper(Situation(south(f"3C KC 4D 9D KD 4S 9S JS 3S KS 2S {hearts}")))

    assert stopper("2H KH") == BY_CODE["KH"]
    assert stopper("2H QH") is None
