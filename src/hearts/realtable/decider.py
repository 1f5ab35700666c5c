"""Turning taps into events."""

from collections.abc import Mapping
from dataclasses import replace
from functools import reduce

from hearts.formats.names import clean_name
from hearts.messages import say
from hearts.messages.names import PLACES
from hearts.realtable import commands, typed
from hearts.realtable.commands import Tap
from hearts.realtable.entries import Entries
from hearts.realtable.events import Event, difference
from hearts.realtable.game import RealGame
from hearts.realtable.journal import Journal
from hearts.realtable.scores import from_typed
from hearts.rules.errors import IllegalError
from hearts.rules.seats import SEATS, Seat

MAX_EVENTS = 20_000


def create(game: RealGame | None = None) -> list[Event]:
    """The first event of a journal."""
    return [difference("", RealGame(), game or RealGame())]


def decide(journal: Journal, tap: Tap, *_clock_and_chance: object) -> list[Event]:
    """The events that a tap causes; none if it is already recorded. Raises `HeartsError`."""
    if tap.id in journal.taps:
        return []
    if tap.type == "undo":
        if not journal.can_undo:
            raise IllegalError("no-undo", say("refusal-there-nothing-undo"))
        return [Event(tap.id, undo=True)]
    if len(journal.taps) >= MAX_EVENTS:
        raise IllegalError("too-long", say("refusal-game-cannot-take-more"))
    return [difference(tap.id, journal.game, _game_after(journal.game, tap))]


def _game_after(game: RealGame, tap: Tap) -> RealGame:
    match tap:
        case commands.SetupTap():
            return _set_up(game, tap)
        case commands.PenaltyTap():
            return game.with_deal(tap.deal, penalty=tap.points, thrown_in=tap.thrown_in)
        case commands.OpenDealTap():
            return game.open_deal(tap.deal)
        case commands.PlainTap(type="next"):
            return game.next_deal()
    return game.with_entries(_entries_after(game, tap))


def _entries_after(game: RealGame, tap: Tap) -> Entries:
    entries = game.entries
    match tap:
        case commands.CardsTap():
            return reduce(Entries.enter, tap.cards, entries)
        case commands.TypedTap() if tap.should_be is not None:
            return typed.swap_typed(entries, tap.text, tap.should_be)
        case commands.TypedTap() if tap.spot is not None:
            kept = entries if tap.before else entries.remove(tap.spot)
            return typed.insert_typed(kept, tap.spot, tap.text)
        case commands.TypedTap():
            return typed.enter_typed(entries, tap.text, game.names)
        case commands.CorrectionTap():
            return (entries.correct if tap.type == "change" else entries.insert)(tap.spot, tap.card)
        case commands.RemovalTap():
            return entries.remove(tap.spot)
        case commands.LeaderTap():
            return replace(entries, leader=tap.seat)
        case commands.TakerTap():
            return entries.taken_by(tap.trick, tap.seat)
        case commands.AcceptTap():
            return entries.accept(tap.card)
        case commands.SkipPassTap():
            return replace(entries, pass_skipped=tap.skipped)
        case commands.ScoresTap():
            if tap.scores is not None:
                from_typed(tap.scores, entries.rules)
            return replace(entries, scores=tap.scores, thrown_in=False)
        case commands.MoonTap():
            return replace(entries, moon=tap.way)
    return replace(entries, ended=True)


def _set_up(game: RealGame, tap: commands.SetupTap) -> RealGame:
    if tap.names is not None:
        game = replace(game, names=_names(tap.names))
    target, before = game.rules.target, game.row.before
    if tap.rules is not None:
        game = game.with_rules(tap.rules, rescore=tap.rescore)
    if tap.direction is not None and game.entries.rules.passing == "rotate":
        game = game.with_deal(game.opened, direction=tap.direction)
    if tap.totals is not None and tap.totals != before:
        return game.with_totals(tap.totals)
    if game.rules.target < target:
        game.check_playable(before)
    return game


def _names(given: Mapping[Seat, str]) -> tuple[str, ...]:
    names: list[str] = []
    for seat in SEATS:
        names.append(clean_name(given[seat], names) if given.get(seat, "").strip() else "")
    return tuple(name or place for name, place in zip(names, PLACES, strict=True))
