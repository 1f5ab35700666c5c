"""The taps that a player makes for a deal, with or without a slip."""

import json
from collections.abc import Sequence
from random import Random
from typing import Any

from pydantic import TypeAdapter

from hearts.realtable import Entries, Journal, RealGame, create, decide, from_json, load, to_json
from hearts.realtable.commands import Tap as Command
from hearts.rules.cards import DECK, Card
from hearts.rules.house import RULES, HouseRules
from hearts.rules.view import SeatView

SLIPS = ("wrong", "extra", "missed")

Tap = dict[str, Any]
_TAP: TypeAdapter[Command] = TypeAdapter(Command)


def tapped(journal: Journal, *taps: Tap) -> Journal:
    """The journal after these taps, each read as from a browser and stored as JSON."""
    for tap in taps:
        events = decide(journal, _TAP.validate_python({"id": f"t{len(journal.taps)}", **tap}))
        journal = load(
            (from_json(json.loads(json.dumps(to_json(each)))) for each in events), journal
        )
    return journal


def card_tap(card: Card | None) -> Tap:
    return {"type": "cards", "cards": [None if card is None else card.code]}


def any_rules(chance: Random) -> HouseRules:
    """House rules in which any but the target may be changed."""
    chosen: dict[str, Any] = {
        key: chance.choice(list(rule.metadata.get("choices", [True])))
        for key, rule in RULES.items()
        if key != "target" and chance.random() < 0.45
    }
    return HouseRules(**chosen)


def set_up(rules: HouseRules) -> Journal:
    return load(create(RealGame(deals=(Entries(rules.direction(0), rules),))))


def taps_for(view: SeatView) -> list[Tap]:
    """Every tap that South makes for a deal, given their last view of it."""
    taps = [
        card_tap(c) for cards in (view.dealt, view.passed, view.received) for c in sorted(cards)
    ]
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
    made, fix = {
        "wrong": ([wrong], {"type": "change", "spot": spot, "card": right}),
        "extra": ([wrong, taps[at]], {"type": "remove", "spot": spot}),
        "missed": ([], {"type": "insert", "spot": spot, "card": right}),
    }[slip]
    if slip == "extra" and at == len(taps) - 1:
        return [*taps[:at], wrong, fix, taps[at]]
    # A 53rd card is refused, so an extra one comes to light by then.
    later = chance.randint(at + 1, len(taps) - (slip == "extra"))
    return [*taps[:at], *made, *taps[at + 1 : later], fix, *taps[later:]]
