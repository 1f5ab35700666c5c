from hearts import coach
from hearts.coach.lessons import SYLLABUS
from hearts.rules.seats import SEATS, Seat
from tests.support.cards import random_play
from tests.support.coach import south, south_to_pass

HAND = "3C KC 4D 9D KD 2H 8H AH 4S 9S JS QS KS"


def lessons(view, names=coach.COMPASS):
    return {lesson.id: lesson for lesson in coach.notes(view, names).lessons}


def test_the_goal_comes_before_the_pass_which_names_its_recipient():
    due = lessons(south_to_pass(HAND), ["Ann", "Bo", "You", "Left"])
    assert list(due) == ["goal", "passing"]
    assert "give to Left" in due["passing"].text


def test_following_suit_uses_the_cards_on_the_table():
    lesson = lessons(south(HAND, "2C AC"))["follow-suit"]
    assert lesson.text.startswith("North led a club.")
    assert lesson.text.endswith("play your 3♣ or K♣.")
    assert lesson.at == 2


def test_each_lesson_waits_for_the_card_that_it_is_about():
    due = lessons(south(HAND, "2C AC KC 5C  JD 9D 3H 2D  5D"))
    assert (due["trick-winner"].at, due["hearts-broken"].at) == (8, 7)
    assert due["trick-winner"].text.startswith("East won that trick with the J♦")
    assert due["hearts-broken"].text.startswith("West played the 3♥")


def test_the_received_cards_are_news_only_during_the_first_trick():
    views = [deal.view(Seat.S) for seed in range(4) for deal in random_play(seed)]
    assert {len(view.board.tricks) for view in views if "received" in lessons(view)} == {0}


def test_house_rules_change_what_is_taught():
    assert "first-trick" in lessons(south(HAND, "2C AC"))
    assert "first-trick" not in lessons(south(HAND, "2C AC", points_on_first_trick=True))
    assert "jack" in lessons(south(HAND, "2C AC KC 5C 5D", jack_of_diamonds=True))


def test_every_lesson_comes_up_is_short_and_is_never_ahead_of_the_table():
    seen = set()
    for seed in range(8):
        for deal in random_play(seed):
            for seat in SEATS:
                notes = coach.notes(deal.view(seat))
                for lesson in notes.lessons:
                    seen.add(lesson.id)
                    assert lesson.at <= notes.at
                    assert lesson.at_end <= deal.board.finished
                    assert len(lesson.title + lesson.text) <= 170, lesson.text
    assert seen >= {name for name, _, _ in SYLLABUS} - {"game-over"}


def test_the_last_hand_explains_who_won():
    *_, deal = random_play(3)
    view = deal.view(Seat.S)
    plays = " ".join(card.code for _, card in view.board.plays)
    dealt = " ".join(card.code for card in view.dealt)
    leader = view.board.tricks[0].leader.name
    due = lessons(south(dealt, plays, leader, scores=(99, 99, 10, 99)))
    assert "You won with the lowest total" in due["game-over"].text
    assert "game-end" not in due
