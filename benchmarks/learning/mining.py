"""Finding puzzles in hands between computers of mixed levels."""

import json
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.learning.fairness import DEEP, MARGIN, examine
from benchmarks.learning.play import ONLY_IN, Setting, decisions, theme_of
from hearts import engine
from hearts.coach import Advice, Theme
from hearts.coach.advice import advice_from
from hearts.coach.situation import GUARDS, QUEEN
from hearts.engine import Level, baseline
from hearts.formats.position import read_position, write_position
from hearts.rules.cards import NO_CARDS, SUIT_CARDS, Hand, Suit, codes
from hearts.rules.seats import SEATS, Seat
from hearts.rules.view import SeatView

Json = dict[str, Any]

_SETTINGS: dict[Setting, float] = {"plain": 0.89, "ending": 0.08, "jack": 0.03}
_SIEVES = ((0.02, 0.8 * MARGIN), (0.3, 0.95 * MARGIN))
"""The cheap searches that come before the deep one: an effort, and the margin to show at it."""
_UPSET = 2.0
_OBVIOUS = 3 * MARGIN
_EASY_SHARE = 0.03
"""Of the positions that a rule of thumb gets right, the share searched all the same."""
_SCARCE_SHARE = 0.3
_PASS_SHARE = 0.07
_OPENING_SHARE = 0.3
"""The first tricks cost the most to search, and seldom have a clear answer."""
_SURE = 0.95
_UNSURE_SHARE = 0.2
"""Where the network is less sure of its favourite, some other card is usually nearly as good."""
_VAGUE = {"take-cheap", "take", "high-now", "queen-gamble", "catcher-gamble", "game-odds"}
"""Reasons that amount to "the search says so", and name no idea."""


def mine(found: Path, deals: int, *, passes: bool = False) -> None:
    """Add a line to `found` for each deal up to `deals` that it lacks.

    With --passes, every pass is searched and nothing else.
    """
    search = _passes_in if passes else _puzzles_in
    done = len(found.read_text().splitlines()) if found.exists() else 0
    with found.open("a") as file:
        for number in range(done, deals):
            print(json.dumps(list(search(number))), file=file, flush=True)


def _puzzles_in(number: int) -> Iterator[Json]:
    """At most one of each theme for a seat, since its next is often the same question again."""
    luck = Random(f"mining {number}")
    (setting,) = luck.choices(list(_SETTINGS), list(_SETTINGS.values()))
    levels = luck.choices(list(Level), (4, 4, 3, 1), k=len(SEATS))
    used: set[tuple[Seat, Theme]] = set()
    for view, _ in decisions(number, setting, levels):
        given = _promising(view, luck)
        wanted = {theme for theme in Theme if ONLY_IN.get(theme, "plain") == setting}
        wanted -= {theme for seat, theme in used if seat is view.seat}
        if given is not None and (puzzle := _verified(view, given, wanted)):
            used.add((view.seat, puzzle["theme"]))
            yield puzzle


def _passes_in(number: int) -> Iterator[Json]:
    for view, _ in decisions(number, "plain", [Level.BEGINNER] * len(SEATS)):
        if not view.must_pass:
            return
        if puzzle := _verified(view, _two_given(view), set(Theme) - set(ONLY_IN)):
            yield puzzle


def _two_given(view: SeatView) -> Hand:
    """Leaves the card that the likeliest passes agree on most, and a rule of thumb would keep."""
    options = engine.analyse(view, 0, 0).options
    liked = frozenset(options[0].cards)
    agreed = {c: sum(one.prior for one in options if c in one.cards) for c in liked}
    return liked - {max(liked - set(baseline.choose(view)) or liked, key=agreed.__getitem__)}


def _promising(view: SeatView, luck: Random) -> Hand | None:
    """None for a position not worth a search; else, in a pass, the two cards to give."""
    scarce = _scarce(view)
    share = (
        _PASS_SHARE if view.must_pass else 1 if scarce or len(view.hand) < 11 else _OPENING_SHARE
    )
    if luck.random() > share:
        return None
    if view.must_pass:
        return _two_given(view)
    options = engine.analyse(view, 0, 0).options
    liked = options[0]
    if len(options) < 2 or (liked.prior < _SURE and luck.random() > _UNSURE_SHARE):
        return None
    easy = set(baseline.choose(view)) <= set(liked.cards)
    return (
        NO_CARDS if not easy or luck.random() < (_SCARCE_SHARE if scarce else _EASY_SHARE) else None
    )


def _scarce(view: SeatView) -> bool:
    """Whether it may be of a theme that seldom has one clear answer: trick one, or the hunt."""
    trick, spades = view.board.trick, view.hand & SUIT_CARDS[Suit.SPADES]
    if trick is None or not view.board.tricks:
        return view.legal.isdisjoint(SUIT_CARDS[Suit.CLUBS]) and not spades <= GUARDS
    hunting = QUEEN in view.hidden and not trick.cards
    return hunting and len(spades) == 1 and spades <= GUARDS


def _verified(view: SeatView, given: Hand, wanted: set[Theme]) -> Json | None:
    for seed, (effort, margin) in enumerate(_SIEVES, 1):
        finding = examine(view, given, seed, effort)
        first, *rest = finding.analysis.options
        # So short a search seldom overrules the network, and those are the hardest puzzles.
        upset = seed == 1 and not given and first.points - min(o.points for o in rest) > _UPSET
        if finding.margin < margin and not upset:
            return None
        if finding.margin > _OBVIOUS:
            break
    if _theme(view, finding.analysis, given | finding.right) not in wanted:
        return None
    position = from_the_south(view)
    view = read_position(position)
    finding = examine(view, given, len(_SIEVES) + 1, DEEP)
    theme = _theme(view, finding.analysis, given | finding.right) if finding.fair else None
    if theme not in wanted:
        return None
    puzzle = {"theme": theme, "right": _spaced(finding.right), "margin": round(finding.margin, 1)}
    return puzzle | ({"given": _spaced(given)} if given else {}) | {"position": position}


def _theme(view: SeatView, analysis: engine.Analysis, answer: Hand) -> Theme | None:
    """None unless the coach chooses the answer too, for a reason that names an idea."""
    advice = advice_from(view, analysis)
    return idea_of(view, advice) if answer.issuperset(advice.choice) else None


def idea_of(view: SeatView, advice: Advice) -> Theme | None:
    """The theme of the coach's reason, unless that names no idea."""
    return None if advice.options[0].reason.speech[0].key in _VAGUE else theme_of(view, advice)


def from_the_south(view: SeatView) -> Json:
    """The position with the table turned so that the seat is South, and its cards as text."""
    position = write_position(view)
    turned = {seat.name: seat.after(Seat.S - view.seat).name for seat in SEATS}
    for key, value in position.items():
        if isinstance(value, list):
            position[key] = " ".join(value)
        elif key in ("seat", "leader"):
            position[key] = turned[value]
        elif key == "scores":
            position[key] = {turned[seat]: total for seat, total in value.items()}
    return {key: value for key, value in position.items() if value}


def _spaced(cards: Hand) -> str:
    return " ".join(codes(cards))
