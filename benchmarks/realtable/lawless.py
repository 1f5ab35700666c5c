"""Tables that heed no rule, entered by someone who taps anything."""

from collections import Counter
from contextlib import suppress
from dataclasses import asdict
from random import Random

from benchmarks.realtable.tapping import Tap, any_rules, card_tap, set_up, tapped
from hearts import coach
from hearts.formats.record import write_record
from hearts.formats.replay import read_record
from hearts.realtable import ME, DealState, Journal, Part, Stage
from hearts.rules.cards import DECK
from hearts.rules.errors import HeartsError
from hearts.rules.house import STANDARD
from hearts.rules.knowledge import overfull
from hearts.rules.scoring import JACK_POINTS
from hearts.tables.real_kind import records
from hearts.wire.realtable import real_table

_MOST_TAPS = 400


def wild_tap(chance: Random) -> Tap:
    """Any tap that a browser can send about a deal, whatever is on the table."""
    code = chance.choice([*(card.code for card in DECK), *[None] * 8])
    part = chance.choice([*Part, *[Part.PLAYS] * 6])
    spot = {"part": part.value, "place": chance.randrange(part.size + 1)}
    seat = chance.choice("NESW")
    rules = asdict(any_rules(chance))
    taps: list[Tap] = [
        {"type": "cards", "cards": [code]},
        {"type": "change", "spot": spot, "card": code},
        {"type": "insert", "spot": spot, "card": code},
        {"type": "remove", "spot": spot},
        {"type": "typed", "text": code or "?", "should_be": chance.choice(DECK).code},
        {"type": "leader", "seat": seat},
        {"type": "taker", "trick": chance.randrange(14), "seat": seat},
        {"type": "accept", "card": chance.choice(DECK).code},
        {"type": "skip-pass", "skipped": chance.random() < 0.5},
        {"type": "setup", "rules": rules, "totals": dict.fromkeys("NESW", chance.randrange(110))},
        {"type": "setup", "direction": chance.choice(["left", "right", "across", "none"])},
        {"type": "open", "deal": chance.randrange(2)},
        {"type": "moon", "way": chance.choice(["add", "subtract", None])},
        {"type": "penalty", "deal": 0, "points": dict.fromkeys("NESW", chance.randrange(27))},
        {"type": "end"},
        {"type": "undo"},
    ]
    return chance.choice(taps)


def lawless_tap(state: DealState, chance: Random) -> Tap:
    """Follows a table that heeds no rule and is often not watched, and lets everything stand."""
    if problem := state.problem:
        if problem.acceptance:
            return {"type": "accept", "card": problem.acceptance.card.code}
        if spot := problem.spot:
            return {"type": "remove", "spot": {"part": spot.part, "place": spot.place}}
        return {"type": "leader", "seat": chance.choice("NESW")}
    view = state.view
    if view is None:
        return card_tap(chance.choice(DECK))
    if state.stage is Stage.LEADER:
        return {"type": "leader", "seat": chance.choice("NEW")}
    if state.stage is Stage.TAKER:
        taker = chance.choice(state.takers)
        return {"type": "taker", "trick": len(view.board.tricks), "seat": taker.name}
    if view.board.opened and not view.must_play and chance.random() < 0.08:
        return card_tap(None)
    pool = sorted(view.hand if view.must_play or view.must_pass else view.hidden)
    trick = view.board.trick
    following = [card for card in pool if trick and card.suit is trick.suit]
    return card_tap(chance.choice(following if following and chance.random() < 0.8 else pool))


def examine(journal: Journal, chance: Random, counts: Counter[str], share: float) -> None:
    """Do all that the server does after a tap, and ask for advice on a share of the turns."""
    table = real_table(journal, coached=True)
    view = journal.game.row.view
    counts["taps"] += 1
    counts["contradictions"] += table.problem is not None
    if view is None:
        return
    if view.board.opened:
        miscounted = len(view.hand) != view.board.cards_left(ME)
        counts["failed: no deal fits the view"] += bool(overfull(view)) or miscounted
    if table.decision and chance.random() < share:
        counts["advice"] += 1
        counts["failed: illegal advice"] += not view.legal.issuperset(
            coach.advise(view, effort=0.05).choice
        )


def file_hand(journal: Journal, counts: Counter[str]) -> None:
    """Type the scores where the cards do not give them, and read the record back."""
    if journal.game.row.result is None:
        mine = JACK_POINTS * journal.game.entries.rules.jack_of_diamonds
        scores = {"N": 13, "E": 13, "S": mine, "W": 0}
        journal = tapped(journal, {"type": "scores", "scores": scores})
    for record in records(journal.game).values():
        written = write_record(record)
        counts["failed: record reads back differently"] += read_record(written) != record
        counts.update(f"records with {key}" for key in ("misplays", "takers") if key in written)


def follow(hands: int, seed: int, share: float) -> Counter[str]:
    """Counts of what was met. Those of faults start with "failed"."""
    chance = Random(seed)
    counts: Counter[str] = Counter()
    for _ in range(hands):
        journal = set_up(STANDARD)
        wildness = chance.choice((0.0, 0.04, 0.04, 0.2))
        for _ in range(_MOST_TAPS):
            state = journal.game.row.state
            if state.over or state.stage is Stage.SCORES:
                counts["hands followed to the end"] += 1
                break
            tap = wild_tap(chance) if chance.random() < wildness else lawless_tap(state, chance)
            with suppress(HeartsError):
                journal = tapped(journal, tap)
            examine(journal, chance, counts, share)
        file_hand(journal, counts)
        counts["hands"] += 1
    return counts
