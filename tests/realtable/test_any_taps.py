"""No sequence of taps crashes the table, or hands the engine a view that no deal fits."""

from collections import Counter
from contextlib import suppress
from random import Random

from benchmarks.realtable import taps_for
from hearts import coach
from hearts.realtable import ME, Part, Stage
from hearts.rules.cards import DECK
from hearts.rules.errors import HeartsError
from hearts.rules.knowledge import overfull
from hearts.wire.realtable import real_table
from tests.support.cards import finished_deal
from tests.support.realtable import Desk


def wild_tap(chance):
    card = chance.choice([*DECK, *[None] * 8])
    code = card if card is None else card.code
    part = chance.choice([*Part, *[Part.PLAYS] * 6])
    spot = {"part": part.value, "place": chance.randrange(part.size + 1)}
    seat = chance.choice("NESW")
    rules = {"jack_of_diamonds": chance.random() < 0.5, "moon": chance.choice(["add", "subtract"])}
    setup = {"names": {}, "rules": rules, "totals": dict.fromkeys("NESW", chance.randrange(110))}
    return chance.choice(
        [
            ("cards", {"cards": [code]}),
            ("change", {"spot": spot, "card": code}),
            ("insert", {"spot": spot, "card": code}),
            ("remove", {"spot": spot}),
            ("leader", {"seat": seat}),
            ("taker", {"trick": chance.randrange(14), "seat": seat}),
            ("accept", {"card": chance.choice(DECK).code}),
            ("skip-pass", {"skipped": chance.random() < 0.5}),
            ("setup", {**setup, "direction": chance.choice(["left", "right", "across", "none"])}),
            ("open", {"deal": chance.randrange(2)}),
            ("end", {}),
            ("undo", {}),
        ]
    )


def lawless_tap(desk, chance):
    """Follows a table that heeds no rule and is often not watched, and lets everything stand."""
    reading = desk.reading
    if problem := reading.problem:
        if problem.pardon:
            return "accept", {"card": problem.pardon.card.code}
        if problem.spot:
            return "remove", {"spot": {"part": problem.spot.part, "place": problem.spot.place}}
        return "leader", {"seat": chance.choice("NESW")}
    if reading.stage is Stage.LEADER:
        return "leader", {"seat": chance.choice("NEW")}
    if reading.stage is Stage.TAKER:
        trick = len(reading.view.board.tricks)
        return "taker", {"trick": trick, "seat": chance.choice(reading.takers).name}
    if reading.stage is Stage.SCORES:
        return "scores", {"scores": {"N": 13, "E": 13, "S": 0, "W": 0}}
    view = reading.view
    if view is None:
        return "cards", {"cards": [chance.choice(DECK).code]}
    if view.board.opened and not view.must_play and chance.random() < 0.08:
        return "cards", {"cards": [None]}
    pool = sorted(view.hand if view.must_play or view.must_pass else view.hidden)
    trick = view.board.trick
    following = [card for card in pool if trick and card.suit is trick.suit]
    return "cards", {"cards": [chance.choice((chance.random() < 0.8 and following) or pool).code]}


def check(desk, chance, seen):
    table = real_table(desk.journal, "room", decision="d", refused={}, coached=True)
    view = desk.evening.row.view
    if view is not None and view.board.opened:
        assert not overfull(view)
        assert len(view.hand) == view.board.cards_left(ME)
    if table.decision and chance.random() < 0.25:
        assert set(coach.advise(view, effort=0.05).choice) <= view.legal
        seen["advice"] += 1
    seen["problems"] += table.problem is not None


def test_a_lawless_table_is_followed_to_the_end_and_filed():
    seen = Counter()
    for seed in range(14):
        chance, desk = Random(seed), Desk()
        for _ in range(400):
            if desk.reading.stage is Stage.DONE:
                break
            kind, fields = wild_tap(chance) if chance.random() < 0.04 else lawless_tap(desk, chance)
            with suppress(HeartsError):
                desk.tap(kind, **fields)
            check(desk, chance, seen)
        (record,) = desk.filed().values()
        seen.update(field for field in ("misplays", "takers") if field in record)
    assert min(seen[name] for name in ("advice", "problems", "misplays", "takers")) >= 5


def test_wild_corrections_to_a_sound_hand_can_all_be_undone():
    seen = Counter()
    for seed in range(0, 40, 4):
        chance, desk = Random(seed), Desk()
        for tap in taps_for(finished_deal(seed).view(ME))[: chance.randrange(20, 73)]:
            desk.tap(tap.pop("type"), **tap)
        states = desk.journal.states
        for _ in range(25):
            kind, fields = wild_tap(chance)
            if kind != "undo":
                with suppress(HeartsError):
                    desk.tap(kind, **fields)
            check(desk, chance, seen)
            desk.score(13, 13, -10 * desk.evening.entries.rules.jack_of_diamonds, 0).filed()
            desk.tap("undo")
        while len(desk.journal.states) > len(states):
            desk.tap("undo")
        assert desk.evening == states[-1]
    assert seen["problems"] >= 50
