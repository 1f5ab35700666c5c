"""No sequence of taps crashes the table, or hands the engine a view that no deal fits."""

from collections import Counter
from contextlib import suppress
from random import Random

from benchmarks.realtable.lawless import examine, file_hand, follow, wild_tap
from benchmarks.realtable.tapping import set_up, tapped, taps_for
from hearts.realtable import ME
from hearts.rules.errors import HeartsError
from hearts.rules.house import STANDARD
from tests.support.cards import finished_deal
from tests.support.realtable import failures


def test_a_lawless_table_is_followed_to_the_end_and_filed():
    counts = follow(hands=12, seed=0, share=0.25)
    assert failures(counts) == {}
    for met in ("advice", "contradictions", "records with misplays", "records with takers"):
        assert counts[met] >= 5


def test_wild_corrections_to_a_sound_hand_can_all_be_undone():
    counts = Counter()
    for seed in range(0, 40, 4):
        chance = Random(seed)
        taps = taps_for(finished_deal(seed).view(ME))[: chance.randrange(20, 73)]
        journal = sound = tapped(set_up(STANDARD), *taps)
        for _ in range(25):
            tap = wild_tap(chance)
            if tap["type"] != "undo":
                with suppress(HeartsError):
                    journal = tapped(journal, tap)
            examine(journal, chance, counts, share=0.25)
            file_hand(journal, counts)
        undos = [{"type": "undo"}] * (len(journal.states) - len(sound.states))
        assert tapped(journal, *undos).game == sound.game
    assert failures(counts) == {}
    assert counts["contradictions"] >= 50
