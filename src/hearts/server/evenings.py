"""Real tables in the store. Each player has one: a room whose log is the game's journal."""

import time
from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from hearts.formats.fields import Json, write_by_seat
from hearts.formats.record import Record, write_record
from hearts.realtable import ME, Journal, RealGame, Tap, create, decide, from_json, load, to_json
from hearts.rules.errors import HeartsError
from hearts.store import Change, ConflictError, FinishedGame, FinishedHand, Store

GAME = 1
"""The number under which its game is filed: a real table's room holds just one."""
_REMEMBERED = 200
_NIGHT_SECONDS = 8 * 3600
_OTHER_GAME = "That was entered for an earlier game, so it was left out."


@dataclass(frozen=True, slots=True)
class Sitting:
    """A player's game as last saved. Until their first tap it has no room."""

    room: str | None = None
    sequence: int = 0
    journal: Journal = field(default_factory=lambda: load(create()))
    saved_at: float = 0.0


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
        known = self._recent.get(room.id) or Sitting(room.id, 0, load(()))
        if known.sequence == room.sequence:
            return known
        log = await self._store.rooms.read(room.id, known.sequence)
        if log is None:
            return Sitting()
        journal = load(map(from_json, log.events), known.journal)
        return self._remember(Sitting(room.id, log.room.sequence, journal, log.room.updated_at))

    async def resume(self, player: str) -> Sitting:
        """The player's game; or a new one, if that ended on an earlier night."""
        sitting = await self.of(player)
        if time.time() - sitting.saved_at > _NIGHT_SECONDS and sitting.journal.game.winners:
            return await self.new_game(player, sitting.room)
        return sitting

    async def new_game(self, player: str, leaving: str | None) -> Sitting:
        """Replace the game `leaving`, keeping its names and rules. Its filed hands stay."""
        sitting = await self.of(player)
        if sitting.room is None or sitting.room != leaving:
            return sitting
        fresh = await self._create(player, sitting.journal.game.next_game())
        await self._store.rooms.delete(sitting.room)
        return fresh

    async def enter(
        self, player: str, table: str | None, taps: Sequence[Tap]
    ) -> tuple[Sitting, dict[str, str]]:
        """Save the taps not yet saved. Returns why each of the others was refused, by its id."""
        while True:
            sitting = await self.of(player)
            if table not in (None, sitting.room):
                return sitting, {tap.id: _OTHER_GAME for tap in taps}
            if sitting.room is None:
                sitting = await self._create(player, RealGame())
            journal, events, refused = _take(sitting.journal, taps)
            if not events or sitting.room is None:
                return sitting, refused
            change = _change(player, sitting.journal.game, journal.game, events)
            try:
                sequence = await self._store.rooms.append(sitting.room, sitting.sequence, change)
            except ConflictError:
                continue
            saved = replace(sitting, sequence=sequence, journal=journal, saved_at=time.time())
            return self._remember(saved), refused

    async def _create(self, player: str, game: RealGame) -> Sitting:
        events = create(game)
        room = await self._store.rooms.create(
            "real", Change([*map(to_json, events)], members=[player])
        )
        return self._remember(Sitting(room.id, room.sequence, load(events), room.updated_at))

    def _remember(self, sitting: Sitting) -> Sitting:
        if sitting.room is not None:
            self._recent[sitting.room] = sitting
            self._recent.move_to_end(sitting.room)
            if len(self._recent) > _REMEMBERED:
                self._recent.popitem(last=False)
        return sitting


def records(game: RealGame) -> dict[int, Record]:
    """By number, the deals that have a score and at least the player's 13 cards."""
    return {
        number: Record.of_view(view, row.result.scores, game.names, row.state.misplays)
        for number, row in enumerate(game.sheet, 1)
        if row.result is not None and (view := row.view) is not None
    }


def _take(journal: Journal, taps: Sequence[Tap]) -> tuple[Journal, list[Json], dict[str, str]]:
    # A refused tap leaves no trace, so a batch sent again resumes after the last one saved.
    start = max((at + 1 for at, tap in enumerate(taps) if tap.id in journal.taps), default=0)
    written, refused = [], {}
    for tap in taps[start:]:
        try:
            events = decide(journal, tap)
        except HeartsError as error:
            refused[tap.id] = error.message
        else:
            written += [to_json(event) for event in events]
            journal = load(events, journal)
    return journal, written, refused


def _change(player: str, old: RealGame, new: RealGame, events: Sequence[Json]) -> Change:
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
