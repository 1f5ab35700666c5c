"""Each claim that a story makes, against the cards of many hands under every way of scoring."""

import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from hearts import coach
from hearts.formats.record import Record
from hearts.history import last_chance
from hearts.history.story import tell
from hearts.messages import Voice
from hearts.rules.cards import HEARTS, JACK_OF_DIAMONDS, PENALTY_CARDS, QUEEN_OF_SPADES
from hearts.rules.house import STANDARD, HouseRules
from hearts.rules.legality import legal_cards
from hearts.rules.scoring import penalty
from hearts.rules.seats import SEATS, Seat
from tests.support.history import NAMES, dealt, moon

RULES = [
    STANDARD,
    HouseRules(jack_of_diamonds=True, no_tricks_bonus=True),
    HouseRules(moon="subtract", shoot_the_sun=True, points_on_first_trick=True),
    HouseRules(moon="choose", shoot_the_sun=True, no_tricks_bonus=True, jack_of_diamonds=True),
]
EXTRAS = {"jack": -10, "no-trick": -5, "none": 0}


def grades(chance):
    """Any figures at all, since the story must add up whatever the coach thinks."""
    slips = chance.sample(range(14), chance.choice([0, 0, 1, 3, 6]))
    return [
        coach.Graded(
            trick=trick,
            chosen=(),
            best=(),
            forced=False,
            grade=coach.Grade.MISTAKE if trick in slips else coach.Grade.BEST,
            lost=3.0 * (trick in slips),
            mistake=None,
            comment=(),
            advice=(),
            expected=(best := chance.uniform(0, 14)) + (trick in slips) * chance.uniform(-1, 7),
            expected_best=best,
        )
        for trick in range(chance.choice([0, 0, 0, 5]), 14)
    ]


@pytest.fixture(scope="module")
def stories():
    """Every sentence of 1,600 stories, each with its record, seat and grades."""
    told = []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(last_chance, "_MOST_POSITIONS", 150)
        for seed in range(400):
            record = dealt(
                seed, RULES[seed // 4 % 4], SEATS[seed // 5 % 4] if seed % 5 == 0 else None
            )
            if record.board.chooser is not None and seed % 2:
                board = record.board.choose_moon("subtract")
                record = replace(record, board=board, result=board.result)
            for seat in SEATS:
                graded = grades(Random(4 * seed + seat))
                told.append((record, seat, graded, tell(record, seat, graded)))
    last_chance.look_back.cache_clear()
    return told


def test_a_story_is_three_sentences_that_call_the_reader_you(stories):
    for record, seat, _, story in stories:
        text = Voice(seat, NAMES)(story.speech)
        assert len(re.findall(r"\.(?: |$)", text)) == 3, text
        assert not re.search(rf"{NAMES[seat]}|  | [,.;]|\. [a-z]|-\d|\b1 points", text), text
        assert len(text.split()) <= 75, text
        assert story.trick is not None or record.board.shooter is not None


def test_the_points_add_up_to_the_score(stories):
    seen = Counter()
    for record, seat, _, story in stories:
        first, board = story.speech[0], record.board
        key, said, taken = first.key, dict(first.arguments), board.taken[seat]
        seen[key, said["extra"]] += 1
        assert (said["extra"] == "jack") == (
            board.rules.jack_of_diamonds and JACK_OF_DIAMONDS in taken
        )
        assert (said["extra"] == "no-trick") == (board.rules.no_tricks_bonus and not taken)
        if "moon" in key:
            shooter = said.get("seat", seat)
            swept = all(trick.winner is shooter for trick in board.tricks)
            assert board.taken[shooter] >= PENALTY_CARDS
            assert said["worth"] == (52 if swept and board.rules.shoot_the_sun else 26)
            assert (said["feat"] == "sun") == (said["worth"] == 52)
            seen[said["feat"], said["way"]] += 1
            sign = {(True, "subtract"): -1, (False, "add"): 1}.get(
                (shooter is seat, said["way"]), 0
            )
            points = sign * said["worth"]
        else:
            points = said.get("hearts", 0) + 13 * (key == "story-queen")
            won = [
                n for n, t in enumerate(board.tricks, 1) if t.winner is seat and HEARTS & {*t.cards}
            ]
            if key == "story-queen":
                trick = board.tricks[said["trick"] - 1]
                assert (trick.winner, QUEEN_OF_SPADES in trick.cards) == (seat, True)
            elif key == "story-hearts-once":
                assert won == [said["trick"]]
            else:
                assert len(won) == said.get("tricks", 0)
        assert points + EXTRAS[said["extra"]] == record.result[seat]
        assert said.get("score", record.result[seat]) == record.result[seat]
    assert len(seen) >= 18, seen


def test_the_turning_trick_went_as_told(stories):
    seen = Counter()
    for record, seat, _, story in stories:
        key, said = story.speech[1].key.removeprefix("story-"), dict(story.speech[1].arguments)
        if record.board.shooter not in (None, seat):
            continue
        seen[key] += 1
        tricks = record.board.tricks
        trick = tricks[story.trick - 1]
        cards, order = dict(trick.plays), [by for by, _ in trick.plays]
        scoring = [n for n, one in enumerate(tricks, 1) if PENALTY_CARDS & {*one.cards}]
        assert said.get("trick", said.get("last")) == story.trick
        assert said.get("card", cards[seat]) == cards[seat]
        assert trick.winner is (said["seat"] if key in ("shed", "spared") else seat)
        match key:
            case "dropped" | "overtook":
                assert cards[said["seat"]] == QUEEN_OF_SPADES
                assert (order.index(said["seat"]) > order.index(seat)) == (key == "dropped")
            case "own-queen" | "queen-forced":
                made = record.decisions(seat)[story.trick - 14]
                assert made.cards == (QUEEN_OF_SPADES,)
                assert (made.view.legal == {QUEEN_OF_SPADES}) == (key == "queen-forced")
            case "shed" | "spared":
                assert QUEEN_OF_SPADES in trick.cards
                assert said["seat"] is not seat
                assert (cards[seat] == QUEEN_OF_SPADES) == (key == "shed")
            case "run":
                run = tricks[story.trick - 1 :][: said["tricks"]]
                assert [one.winner for one in run] == [seat] * said["tricks"]
                assert sum(penalty(frozenset(one.cards)) for one in run) == said["points"]
            case "won-hearts":
                assert len(HEARTS.intersection(trick.cards)) == said["hearts"]
            case "won-jack":
                assert JACK_OF_DIAMONDS in trick.cards
            case _:
                assert (said["first"], said["last"]) == (scoring[0], scoring[-1])
    assert len(seen) == 10, seen


def test_luck_is_what_is_left_of_the_score(stories):
    for record, seat, graded, story in stories:
        key, said = story.speech[2].key, dict(story.speech[2].arguments)
        slips = [one for one in graded if one.lost]
        assert (key in ("story-luck", "story-moon-luck")) == (not slips)
        if key == "story-moon-play":
            assert said["trick"] in [one.trick for one in slips]
        if "luck" in said:
            assert said["par"] == pytest.approx(graded[0].expected_best, abs=0.5)
            rest = record.result[seat] - said["par"] - said.get("play", 0)
            wanted = {"bad": said["luck"], "good": -said["luck"]}.get(said["fortune"])
            assert abs(rest) <= 1 if wanted is None else rest == wanted


def sure_to_stop(record, seat):
    """The definition itself, with no short cut: whether `seat` can force a stop from a board."""
    hands = [frozenset(card for by, card in record.board.plays if by is one) for one in SEATS]
    shooter = record.board.shooter

    def holds(board):
        if any(penalty(board.taken[one]) for one in SEATS if one is not shooter):
            return True
        if board.finished:
            return False
        after = (
            holds(board.play(card)) for card in legal_cards(board, hands[board.turn] - board.played)
        )
        return any(after) if board.turn is seat else all(after)

    return holds


def test_the_last_chance_agrees_with_exhaustive_search_over_the_last_tricks(monkeypatch):
    monkeypatch.setattr(last_chance, "_MOST_POSITIONS", 600)
    seen = Counter()
    records = (dealt(seed, STANDARD, Seat.N) for seed in (*range(60), 133, 331, 332))
    for record in (one for one in records if one.board.shooter is Seat.N):
        for seat in SEATS[1:]:
            found, holds = (
                last_chance.look_back.__wrapped__(record, seat, Seat.N),
                sure_to_stop(record, seat),
            )
            chance = found.chance
            for made in record.decisions(seat)[-4:]:
                stoppers = {card for card in made.view.legal if holds(made.view.board.play(card))}
                if chance is None or made.play > chance.place:
                    assert not stoppers
                elif made.play == chance.place:
                    assert chance.card in stoppers
                    assert (chance.played,) == made.cards
                    seen[chance.at_once] += 1
    assert min(seen[True], seen[False]) > 0, seen


def test_a_real_table_story_claims_only_what_the_cards_entered_show():
    full = moon()

    def told(cards):
        view = full.view(Seat.S, list(full.boards())[cards])
        story = tell(Record.of_view(view, full.result, NAMES), Seat.S, [])
        return [message.key for message in story.speech], story.trick

    assert told(20) == (["story-unseen", "story-no-telling"], None)
    assert told(48) == (["story-moon", "story-chance-seen"], 7)
    assert told(52) == (["story-moon", "story-last-chance"], 7)
