import pytest

from hearts import engine
from hearts.engine import Level, baseline
from hearts.formats.record import Record, write_record
from hearts.formats.replay import read_record
from hearts.history.what_if import outcome, play_out
from hearts.messages import Voice
from hearts.rules.house import HouseRules
from hearts.rules.seats import SEATS, Seat
from tests.support.history import NAMES, dealt, moon

RULES = HouseRules(jack_of_diamonds=True, no_tricks_bonus=True, shoot_the_sun=True, moon="choose")


@pytest.fixture
def asked(monkeypatch):
    """The views and levels that the engine is given."""
    calls = []

    def choose(view, level, seed, effort):
        calls.append((view, level))
        return baseline.choose(view)

    monkeypatch.setattr(engine, "choose", choose)
    return calls


def another_choice(made):
    return sorted(made.view.legal.difference(made.cards))[: len(made.cards)] or made.cards


@pytest.mark.parametrize("seed", range(8))
def test_the_other_line_is_a_legal_hand_in_which_each_seat_saw_only_its_own(seed, asked):
    record = dealt(seed, RULES)
    for made in record.decisions(Seat.S)[::3]:
        asked.clear()
        cards = another_choice(made)
        other = play_out(record, made, cards, {Seat.N: Level.CASUAL}, 0)
        assert read_record(write_record(other)) == other
        assert other.dealt == record.dealt
        [same] = [one for one in other.decisions(Seat.S) if one.view == made.view]
        assert list(same.cards) == list(cards)
        honest = {one.view for seat in SEATS for one in other.decisions(seat)}
        assert honest.issuperset(view for view, _ in asked)
        assert all((level is Level.CASUAL) == (view.seat is Seat.N) for view, level in asked)
        said = dict(outcome(record, other, Seat.S, cards)[0].arguments)
        assert (said["score"], said.get("was", said["score"])) == (
            other.result[2],
            record.result[2],
        )


def test_a_real_table_hand_with_every_card_seen_plays_out_like_the_whole_deal(asked):
    full = dealt(0)
    seen = Record.of_view(full.view(Seat.S, full.board), full.result, NAMES)
    for made in full.decisions(Seat.S)[:4]:
        lines = [play_out(one, made, another_choice(made), {}, 0) for one in (full, seen)]
        assert lines[0].plays == lines[1].plays


def test_the_outcome_says_what_became_of_a_moon():
    shot, plain = moon(), dealt(1)
    voice, card = Voice(Seat.S, NAMES), plain.plays[:1]
    assert voice(outcome(shot, plain, Seat.S, card)).endswith("26. Nora does not shoot the moon.")
    again = voice(outcome(shot, shot, Seat.S, card))
    assert again.startswith("With the 2♣, you still score 26. Nora still shoots the moon. So it")
