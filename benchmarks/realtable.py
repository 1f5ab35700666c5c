"""Whether Real table agrees with the online game.

    python -m benchmarks.realtable --hands 1000

Whole games are played in a room, under random house rules, and South's side of them is tapped
into a real table. The status is 1 if the two ever differ, or a corrected hand differs from a
clean one.
"""

import argparse
import json
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from random import Random
from typing import Any

from pydantic import TypeAdapter

from hearts import coach, engine, rooms
from hearts.engine import Level
from hearts.realtable import ME, Journal, Stage
from hearts.rooms import commands
from hearts.rules.cards import DECK, Card
from hearts.rules.house import HouseRules
from hearts.rules.seats import SEATS
from hearts.rules.view import SeatView
from hearts.wire.real_taps import RealTap, to_event

PERSON = "south"
SLIPS = ("wrong", "extra", "missed")

Tap = dict[str, Any]
_TAP: TypeAdapter[RealTap] = TypeAdapter(RealTap)


@dataclass(frozen=True, slots=True)
class OnlineHand:
    finished: rooms.FinishedDeal
    asked: list[SeatView]
    """What the online coach was given at each of South's decisions."""


def tapped(journal: Journal, *taps: Tap) -> Journal:
    """The journal after these taps, each read as from a browser and stored as JSON."""
    for tap in taps:
        event = to_event(journal, _TAP.validate_python({"id": f"t{len(journal.taps)}", **tap}))
        journal = journal.after([json.loads(json.dumps(event))])
    return journal


def card_tap(card: Card | None) -> Tap:
    return {"type": "cards", "cards": [None if card is None else card.code]}


def set_up(rules: HouseRules) -> Journal:
    totals = {seat.name: 0 for seat in SEATS}
    setup = {"names": {}, "rules": asdict(rules), "direction": "left", "totals": totals}
    return tapped(Journal(), {"type": "setup", **setup})


def taps_for(view: SeatView) -> list[Tap]:
    """Every tap that South makes for a deal, given their last view of it."""
    taps = [card_tap(c) for cards in (view.dealt, view.passed, view.received) for c in sorted(cards)]
    if DECK[0] not in view.dealt | view.received:
        taps.append({"type": "leader", "seat": view.board.all_tricks[0].leader.name})
    return taps + [card_tap(card) for _, card in view.board.plays]


def with_slip(taps: Sequence[Tap], view: SeatView, chance: Random) -> list[Tap]:
    """The same taps with one slip, which is corrected a random number of taps later."""
    places = [at for at, tap in enumerate(taps) if tap["type"] == "cards"]
    spots = [
        {"part": part, "place": place}
        for part, cards in (
            ("dealt", view.dealt),
            ("passed", view.passed),
            ("received", view.received),
            ("plays", view.board.plays),
        )
        for place in range(len(cards))
    ]
    # The opening 2♣ is implied by whatever follows it, so it cannot be tapped wrongly.
    choices = [pair for pair in zip(places, spots, strict=True) if pair[1] != spots[-52]]
    at, spot = chance.choice(choices)
    (right,) = taps[at]["cards"]
    wrong = card_tap(chance.choice([card for card in DECK if card.code != right]))
    slip = chance.choice(SLIPS) if spot["part"] == "plays" else "wrong"
    made, mend = {
        "wrong": ([wrong], {"type": "change", "spot": spot, "card": right}),
        "extra": ([wrong, taps[at]], {"type": "remove", "spot": spot}),
        "missed": ([], {"type": "insert", "spot": spot, "card": right}),
    }[slip]
    if slip == "extra" and at == len(taps) - 1:
        return [*taps[:at], wrong, mend, taps[at]]
    # A 53rd card is refused, so an extra one comes to light by then.
    later = chance.randint(at + 1, len(taps) - (slip == "extra"))
    return [*taps[:at], *made, *taps[at + 1 : later], mend, *taps[later:]]


def online_game(rules: HouseRules, chance: Random) -> Iterator[OnlineHand]:
    """A game in a room. One decision in five is random, so that odd positions arise too."""
    room = rooms.load(rooms.create("r", PERSON, rooms.Settings(rules), 0, chance, friends=False))
    asked: list[SeatView] = []

    def do(command: rooms.Command) -> rooms.Room:
        return rooms.load(rooms.decide(room, command, 0, chance), room)

    def ask(action: commands.Action) -> rooms.Room:
        return do(rooms.Ask(PERSON, str(room.sequence), action))

    def choose(view: SeatView) -> tuple[Card, ...]:
        if chance.random() < 0.2:
            return tuple(chance.sample(sorted(view.legal), 3 if view.must_pass else 1))
        return engine.choose(view, Level.STRONG, 0)

    room = do(rooms.Tick("server", frozenset([PERSON])))
    while room.live is not None and not room.over:
        before = room
        if turns := rooms.computer_turns(room):
            room = do(rooms.ComputerMove(turns[0], choose(turns[0].view)))
        elif room.live.deal.board.finished:
            room = ask(commands.Ready(room.live.serial))
        else:
            decision = room.decision(ME)
            asked.append(view := rooms.coached_view(room, PERSON, decision))
            cards = choose(view)
            room = ask(
                commands.Pass(decision, cards) if view.must_pass else commands.Play(decision, *cards)
            )
        if finished := rooms.finished_deal(before, room):
            yield OnlineHand(finished, asked)
            asked = []


def compare(hands: int, seed: int, share: float, effort: float) -> Counter[str]:
    """Counts of what was compared. Those of differences start with "different"."""
    chance = Random(seed)
    counts: Counter[str] = Counter()
    while counts["hands"] < hands:
        rules = HouseRules(
            jack_of_diamonds=chance.random() < 0.3,
            points_on_first_trick=chance.random() < 0.3,
            queen_breaks_hearts=chance.random() < 0.3,
            moon=chance.choice(("add", "subtract")),
            passing=chance.choice(("rotate", "rotate", "rotate", "left", "none")),
        )
        journal = set_up(rules)
        for hand in online_game(rules, chance):
            journal = _compare_hand(journal, hand, chance, counts, share, effort)
            if counts["hands"] == hands:
                break
    return counts


def _compare_hand(
    start: Journal, hand: OnlineHand, chance: Random, counts: Counter[str], share: float, effort: float
) -> Journal:
    online = hand.finished
    last = online.deal.view(ME)
    taps, journal = taps_for(last), start
    # By how many taps have been made when South must decide.
    due = {
        13 if view.must_pass else len(taps) - 52 + len(view.board.plays): view for view in hand.asked
    }
    for made, tap in enumerate(taps, 1):
        journal = tapped(journal, tap)
        if (asked := due.get(made)) is None:
            continue
        view, names = journal.evening.row.view, journal.evening.names
        counts["views"] += 1
        counts["different views"] += view != asked
        if view is not None and len(asked.legal) > 1 and chance.random() < share:
            ours, theirs = (coach.advise(each, names, 0, effort) for each in (view, asked))
            counts["advice"] += 1
            counts["advice with search"] += ours.samples > 0
            counts["different advice"] += ours != theirs

    evening = journal.evening
    row = evening.row
    counts["hands"] += 1
    counts["moons"] += online.deal.board.shooter is not None
    counts["games"] += bool(online.winners)
    counts["most taps"] = max(counts["most taps"], len(taps) + 1)
    counts["different scores"] += (
        row.reading.stage is not Stage.DONE
        or row.totals != online.totals
        or evening.winners != online.winners
    )
    corrected = tapped(start, *with_slip(taps, last, chance))
    counts["different after a correction"] += corrected.evening != evening
    return tapped(journal, {"type": "next"})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--hands", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--share", type=float, default=0.1, help="of turns to compare advice on")
    parser.add_argument("--effort", type=float, default=0.25, help="of full search")
    options = parser.parse_args()
    engine.warm_up()
    began = time.process_time()
    counts = compare(options.hands, options.seed, options.share, options.effort)
    for name, count in sorted(counts.items()):
        print(f"{name:32}{count:8}")
    print(f"{'CPU seconds':32}{time.process_time() - began:8.0f}")
    sys.exit(any(count for name, count in counts.items() if name.startswith("different")))


if __name__ == "__main__":
    main()
