from dataclasses import replace
from random import Random

import pytest

from hearts import coach
from hearts.coach.advice import advice_from
from hearts.coach.situation import Situation
from hearts.formats.position import read_position
from hearts.messages import Voice
from hearts.rules.deal import Deal
from hearts.rules.errors import IllegalError
from hearts.rules.house import STANDARD
from hearts.rules.knowledge import may_hold
from hearts.rules.seats import SEATS, Direction
from hearts.wire.coach import advice_out, coach_notes
from tests.support.cards import cards, cases, random_play, random_views
from tests.support.coach import advised, searched, south, south_to_pass, words

HAND = "3C KC 4D 9D KD 2H 8H AH 4S 9S JS 3S KS"
SHORT_QUEEN = "3C 9C KC 4D 7D JD 2H 8H AH 5C 6C 4S QS"


def against(advice, text):
    return words(advice.verdict(cards(text)).reason.speech)


def test_a_duck_names_the_winning_card_and_the_player_who_may_drop_the_queen():
    advice = advised(south(HAND, "2C AC KC 5C  2D 4D 6C AD  3D JD"), "9D")
    assert words(advice.speech).startswith(
        "Play the 9♦. West has no diamonds and could drop the Q♠ on this trick, "
        "so stay under the J♦."
    )
    assert "West, who has no diamonds" in against(advice, "KD")


def test_a_hint_says_how_its_card_serves_the_plan_and_why_not_what_another_gives_up():
    view = south("AC 5C 6C 7C 8D 2H 3H 4H 5H 6H 4S 9S QS", "2C 3C AC 4C")
    advice = advised(view, "8D")
    assert words(advice.plan.title) == "Empty diamonds to drop the Q♠"
    assert "Next time they are led, you can throw away the Q♠." in words(advice.speech)
    assert "spends a low spade that guards your Q♠" in against(advice, "4S")


def test_a_high_card_that_low_ones_shelter_is_no_danger():
    view = south("2C 2D 3D 4D 5D 6D 7D AD 2H 3H 4H 2S 3S", "2C AC KC QC  JC 9C TC", leader="S")
    advice = advised(view, "AD")
    assert advice.plan.danger == ()
    assert "forced" not in words(advice.speech)
    assert "Low diamonds are what you duck with" in words(advice.speech)


def test_a_lead_that_only_one_seat_can_follow_is_not_said_to_lose_probably():
    view = south("AC 5D 6D AD 2H 3H 4H 5H 6H 2S 3S 4S 5S", "2C 3C AC 4C  AD 9C 2D TC")
    assert "Only North can have diamonds" in words(advised(view, "6D").speech)


def test_a_void_seat_that_kept_quiet_is_the_evidence_against_its_holding_the_queen():
    view = south("AC KD AD 3D 2H 3H 4H 5H 6H 7H 8H 5C 6C", "2C 3C AC 4C  AD 9C 2D 4D")
    analysis = searched(view, {"KD": {"trick": (0, 0, 1, 0)}, "3D": {"loss": 5.0}})
    said = words(advice_from(view, analysis).speech)
    assert "West has no diamonds, but has already passed up a chance to drop the Q♠" in said


def test_a_queen_with_no_guard_left_is_forced_out_whatever_suit_the_plan_empties():
    hand = "AC 5C 2D TD JD AD 4H 5S 7S 9S JS KS AS"
    view = south(hand, "2C 3C AC 4C  JS 2S 3S 4S  9S 6S 8S TS  3D AD 4D 5D")
    analysis = searched(view, {"7S": {}, "5C": {"loss": 0.5}})
    advice = advice_from(view, analysis, teaching=True)
    assert "The Q♠ is the only spade still out" in words(advice.speech)


def test_a_pass_that_only_a_moon_explains_is_not_told_as_an_ordinary_one():
    view = south_to_pass("2C 6C AC QD KD AD 7H 9H KH AH 2S 9S KS")
    analysis = searched(view, {"6C 7H 9H": {"moon": (0, 0, 0.3, 0)}})
    assert advice_from(view, analysis, teaching=True).plan.kind is coach.Theme.SHOOT_THE_MOON


def test_nothing_is_left_to_decide_once_another_seat_must_take_the_rest():
    found = 0
    for seed in range(40):
        deals = list(random_play(seed))
        for deal in deals[4:-1]:
            view = deal.view(deal.waiting_for[0])
            if (seat := Situation(view).runaway) is not None:
                found += 1
                rest = deals[-1].board.tricks[len(view.board.tricks) :]
                assert {trick.winner for trick in rest} == {seat}
                assert coach.advise(view, effort=0).forced
    assert found


@pytest.mark.parametrize(("loss", "taught"), [(0.3, "9D"), (2.6, "9D"), (2.7, "4D")])
def test_a_sound_habit_is_taught_unless_it_costs_much_and_both_cards_are_best(loss, taught):
    view = south(HAND, "2C AC KC 5C  JD")
    analysis = searched(view, {"4D": {}, "9D": {"loss": loss}})
    advice = advice_from(view, analysis, teaching=True)
    assert set(advice.choice) == cards(taught)
    assert advice.options[0].grade is advice.verdict(cards("4D")).grade is coach.Grade.BEST
    assert ("The expert would choose this" in against(advice, "4D")) is (taught == "9D")
    expert = advice_from(view, analysis)
    assert set(expert.choice) == cards("4D")
    assert ("The usual 9♦ is about as good" in words(expert.speech)) is (loss < 1)


def test_a_near_tie_between_passes_goes_to_the_sound_one_but_never_to_one_only_asked_about():
    view = south_to_pass(SHORT_QUEEN)

    def taught(prior):
        analysis = searched(view, {"3C 5C 4D": {}, "QS AH JD": {"loss": 0.3, "prior": prior}})
        return set(advice_from(view, analysis, teaching=True).choice)

    assert taught(0.1) == cards("QS AH JD")
    assert taught(0.0) == cards("3C 5C 4D")


def test_a_card_that_is_nearly_as_good_still_has_its_drawback_named():
    view = south(HAND, "2C AC KC 5C  JD")
    advice = advice_from(view, searched(view, {"9D": {}, "4D": {"loss": 0.1}}))
    assert against(advice, "4D") == (
        "It leaves you the 9♦, which could be forced to win points later. The difference is small."
    )


def test_a_jack_that_is_likelier_to_be_beaten_is_not_blamed_for_being_too_low():
    view = south("3C KC 4D 9D JD 2H 8H AH 4S 9S JS 3S KS", "2C 4C KC 5C", jack_of_diamonds=True)
    found = {"9D": {"trick": (0, 0, 0.5, 0)}, "JD": {"trick": (0, 0, 0.2, 0), "loss": 4.0}}
    verdict = advice_from(view, searched(view, found)).verdict(cards("JD"))
    assert verdict.lost
    assert verdict.reason.theme is not coach.Theme.SHED_HIGH_CARDS


def test_forced_and_equal_cards_are_called_so():
    forced = coach.advise(south(HAND, "2C AC KC 5C 4C"))
    assert forced.forced
    assert words(forced.speech) == "Play the 3♣. You must follow suit, and it is your only club."
    equal = coach.advise(south("8C 9C 4D 9D KD 2H 8H AH 4S 9S JS 3S KS", "2C AC"))
    assert equal.forced
    assert all(option.grade is coach.Grade.BEST for option in equal.options)


def test_a_choice_that_does_not_matter_takes_four_words():
    views = (view for seed in range(60) for view in random_views(seed, STANDARD))
    view = next(v for v in views if not v.board.points_remain and len(v.legal) > 1)
    advice = coach.advise(view)
    assert words(advice.options[0].reason.speech) == "Any card will do."
    assert advice.plan is None


def test_the_price_of_a_trick_counts_the_card_played():
    advice = advised(south(HAND, "2C AC KC 5C  5D 4D 3H AD  4H 5H"), "2H")
    assert against(advice, "AH") == "It wins the trick, with at least 3 points on it."


def test_a_pass_accounts_for_all_three_cards_and_for_a_higher_one_kept():
    assert words(advised(south_to_pass(SHORT_QUEEN), "QS AH 9C").speech) == (
        "Pass the 9♣, A♥ and Q♠. One low spade is too few to guard the Q♠. The A♥ could win "
        "tricks full of hearts. Passing the 9♣ shortens clubs; the K♣ goes free on trick one."
    )


def test_a_pass_that_keeps_the_plans_danger_says_how_it_will_go():
    view = south_to_pass("7C JC 3D TD JD QD AD 9S 2H 3H 4H 5H 9H")
    assert words(advised(view, "7C JC 9H").speech).endswith("You can throw the A♦ on clubs.")


def test_a_pass_of_low_spades_with_a_top_one_says_why_they_go():
    view = south_to_pass("2D 4D 7D QD KD 2H 5H TH QH KH 6S JS AS")
    assert "Emptying your spades" in words(advised(view, "6S JS AS").speech)


def test_any_three_cards_get_a_verdict():
    view, asked = south_to_pass(SHORT_QUEEN), cards("3C 4D 4S")
    assert coach.advise(view, consider=asked).verdict(asked).numbers is not None
    assert against(advised(view, "QS AH KC", "3C 4D 4S"), "3C 4D 4S") == (
        "It keeps the Q♠, with no low spade to guard her. "
        "It gives away the 4♠: low spades are your shield against the Q♠."
    )


@pytest.mark.parametrize("effort", [0, 1])
def test_taking_the_queen_needlessly_earns_a_warning(effort):
    view = south(HAND, "2C 4C 3C AC  5S QS 6S", leader="N")
    advice = coach.advise(view, effort=effort)
    assert advice.verdict(cards("KS")).warn
    assert not advice.options[0].warn


@pytest.mark.parametrize("kind", ["duck-the-queen", "drop-the-queen", "stop-the-moon"])
def test_the_reason_is_about_what_decides_the_position(kind):
    word = "moon" if kind == "stop-the-moon" else "13 points"
    positions = [case["position"] for case in cases("judgement") if case["kind"] == kind][:5]
    for position in positions:
        view = read_position(position)
        assert word in Voice(view.seat)(coach.advise(view, effort=0.5).speech)


def test_questions_that_make_no_sense_are_refused():
    with pytest.raises(IllegalError, match="nothing for you to decide"):
        coach.advise(south(HAND, "2C"))
    with pytest.raises(IllegalError, match="must follow suit"):
        coach.advise(south(HAND, "2C AC"), consider=cards("4D"))
    with pytest.raises(IllegalError, match="three different cards"):
        coach.advise(south_to_pass(HAND), consider=cards("4D"))


def test_equal_views_get_equal_advice_however_their_sets_were_built():
    for view in random_views(3) + random_views(4):
        twin = replace(view, dealt=frozenset(sorted(view.dealt, reverse=True)))
        assert coach.advise(view, effort=0) == coach.advise(twin, effort=0)
        assert coach.notes(view) == coach.notes(twin)


def rearranged(deal, seat, chance):
    """The same deal for `seat`, with some of the cards that it cannot see swapped."""
    possible, dealt = may_hold(deal.view(seat)), list(deal.dealt)
    others = [other for other in SEATS if other is not seat]
    for _ in range(30):
        one, two = chance.sample(others, 2)
        ones = sorted((dealt[one] - deal.passed[one]) & possible[two])
        twos = sorted((dealt[two] - deal.passed[two]) & possible[one])
        if ones and twos:
            swap = {chance.choice(ones), chance.choice(twos)}
            dealt[one], dealt[two] = dealt[one] ^ swap, dealt[two] ^ swap
    return Deal(deal.board, tuple(dealt), deal.passed)


def test_rearranging_hidden_cards_leaves_the_advice_identical():
    changed = 0
    for deal in list(random_play(1))[:45:4]:
        seat = deal.waiting_for[0]
        other = rearranged(deal, seat, Random(0))
        changed += other != deal
        said = [
            (advice_out(coach.advise(view, 5, 0.3), Voice(seat)), coach_notes(view, "NESW"))
            for view in (deal.view(seat), other.view(seat))
        ]
        assert said[0] == said[1]
    assert changed >= 8


@pytest.mark.parametrize("seed", range(6))
def test_advice_goes_on_when_cards_went_by_unseen(seed):
    chance, seat = Random(seed), SEATS[seed % 4]
    states = list(random_play(seed))
    final = states[-1].board
    board = next(deal.board for deal in states if deal.board.opened)
    for place, (player, card) in enumerate(final.plays):
        view = replace(states[-1].view(seat), board=board)
        assert coach.notes(view).memory.unseen == board.unseen
        if player is seat and view.legal:
            advice = coach.advise(view, effort=chance.choice((0, 0.1)))
            assert set(advice.choice) <= view.legal
            assert (advice.doubt is not None) == (board.unseen > 0 and not advice.forced)
        seen = player is seat or chance.random() > 0.2
        taker = final.tricks[place // 4].winner if place % 4 == 3 else None
        board = board.play(card if seen else None, taker=taker)


def test_an_unknown_pass_makes_the_coach_less_sure():
    view = south(HAND, "2C AC")
    view = replace(view, board=replace(view.board, direction=Direction.LEFT))
    assert words(coach.advise(view).doubt) == "I am less sure without knowing your pass."
