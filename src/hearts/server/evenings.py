"""Real tables in the store. Each player has one: a room whose log is the game's journal."""

import time
from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from hashlib import blake2s

from hearts.formats.fields import Json, write_by_seat
from hearts.formats.record import Record, write_record
from hearts.realtable import ME, Evening, Journal, Part
from hearts.rules.errors import HeartsError
from hearts.store import Change, ConflictError, FinishedGame, FinishedHand, Store
from hearts.wire.real_taps import RealTap, to_event
from hearts.wire.realtable import GAME

_REMEMBERED = 200
_NIGHT_SECONDS = 8 * 3600
_OTHER_GAME = "That was entered for an earlier game, so it was left out."


@dataclass(frozen=True, slots=True)
class Sitting:
    """A player's game as last saved. Until their first tap it has no room."""

    room: str | None = None
    sequence: int = 0
    journal: Journal = field(default_factory=lambda: _opening(Evening())[0])
    saved_at: float = 0.0

    @property
    def decision(self) -> str:
        """Names what the advice rests on, which a pass that is half tapped in does not change."""
        evening = self.journal.evening
        entries = evening.entries
        if entries.open_part is Part.PASSED:
            entries = replace(entries, passed=())
        known = repr((entries, evening.row.before, evening.names))
        return blake2s(known.encode(), digest_size=8).hexdigest()


class Evenings:
    """Any process can serve any tap: the store orders writers, and memory only saves reading."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._recent: OrderedDict[str, Sitting] = OrderedDict()

    async def of(self, player: str) -> Sitting:
        rooms = await self._store.rooms.of(player)
        room = next((room for room in rooms if room.kind == "real"), None)
        if room is None:
            return Sitting()
        known = self._recent.get(room.id) or Sitting(room.id, 0, Journal())
        if known.sequence == room.sequence:
            return known
        log = await self._store.rooms.read(room.id, known.sequence)
        if log is None:
            return Sitting()
        journal = known.journal.after(log.events)
        return self._remember(Sitting(room.id, log.room.sequence, journal, log.room.updated_at))

    async def resume(self, player: str) -> Sitting:
        """The player's game; or a new one, if that ended on an earlier night."""
        sitting = await self.of(player)
        if time.time() - sitting.saved_at > _NIGHT_SECONDS and sitting.journal.evening.winners:
            return await self.new_game(player, sitting.room)
        return sitting

    async def new_game(self, player: str, leaving: str | None) -> Sitting:
        """Replace the game `leaving`, keeping its names and rules. Its filed hands stay."""
        sitting = await self.of(player)
        if sitting.room is None or sitting.room != leaving:
            return sitting
        fresh = await self._create(player, sitting.journal.evening.next_game())
        await self._store.rooms.delete(sitting.room)
        return fresh

    async def enter(
        self, player: str, table: str | None, taps: Sequence[RealTap]
    ) -> tuple[Sitting, dict[str, str]]:
        """Save the taps not yet saved. Returns why each of the others was refused, by its id."""
        while True:
            sitting = await self.of(player)
            if table not in (None, sitting.room):
                return sitting, {tap.id: _OTHER_GAME for tap in taps}
            if sitting.room is None:
                sitting = await self._create(player, Evening())
            journal, events, refused = _take(sitting.journal, taps)
            if not events or sitting.room is None:
                return sitting, refused
            change = _change(player, sitting.journal.evening, journal.evening, events)
            try:
                sequence = await self._store.rooms.append(sitting.room, sitting.sequence, change)
            except ConflictError:
                continue
            saved = replace(sitting, sequence=sequence, journal=journal, saved_at=time.time())
            return self._remember(saved), refused

    async def _create(self, player: str, evening: Evening) -> Sitting:
        journal, event = _opening(evening)
        room = await self._store.rooms.create("real", Change([event], members=[player]))
        return self._remember(Sitting(room.id, room.sequence, journal, room.updated_at))

    def _remember(self, sitting: Sitting) -> Sitting:
        if sitting.room is not None:
            self._recent[sitting.room] = sitting
            self._recent.move_to_end(sitting.room)
            if len(self._recent) > _REMEMBERED:
                self._recent.popitem(last=False)
        return sitting


def records(evening: Evening) -> dict[int, Record]:
    """By number, the deals that have a score and at least the player's 13 cards."""
    return {
        number: Record.of_view(view, row.result.scores, evening.names, row.reading.misplays)
        for number, row in enumerate(evening.sheet, 1)
        if row.result is not None and (view := row.view) is not None
    }


def _opening(evening: Evening) -> tuple[Journal, Json]:
    event = Journal().change("", evening)
    return Journal().after([event]), event


def _take(journal: Journal, taps: Sequence[RealTap]) -> tuple[Journal, list[Json], dict[str, str]]:
    # A refused tap leaves no trace, so a batch sent again resumes after the last one saved.
    start = max((at + 1 for at, tap in enumerate(taps) if tap.id in journal.taps), default=0)
    events, refused = [], {}
    for tap in taps[start:]:
        if tap.id in journal.taps:
            continue
        try:
            event = to_event(journal, tap)
        except HeartsError as error:
            refused[tap.id] = error.message
        else:
            events.append(event)
            journal = journal.after([event])
    return journal, events, refused


def _change(player: str, old: Evening, new: Evening, events: Sequence[Json]) -> Change:
    """The events, with whatever they file in the player's history or take back from it."""
    filed, due = records(old), records(new)
    hands = [
        FinishedHand(player, GAME, number, ME.name, write_record(record), record.result[ME])
        for number, record in due.items()
        if filed.get(number) != record
    ]
    totals = write_by_seat(new.sheet[-1].totals)
    winners = new.winners
    return Change(
        events,
        hands=hands,
        games=[FinishedGame(player, GAME, ME.name, ME in winners, totals)] if winners else (),
        withdrawn_hands=[(GAME, number) for number in filed.keys() - due.keys()],
        withdrawn_games=[GAME] if old.winners and not winners else (),
    )
