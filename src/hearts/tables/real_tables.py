"""Finding each player's Real table, and entering taps at it."""

import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple, TypeAlias

from cachetools import LRUCache

from hearts import realtable
from hearts.messages import Voice, say
from hearts.realtable import Event, Journal, RealGame, Tap
from hearts.rules.errors import HeartsError
from hearts.store.values import Change, Json, Room, game_id, hand_id
from hearts.tables.lobby import game_line
from hearts.tables.log import Batch, Logs, NoSuchTableError, TableLog, create
from hearts.tables.real_kind import GAME, real_kind
from hearts.wire.realtable import RealTable, real_table

_Log: TypeAlias = TableLog[Journal, Tap, Event]

_REMEMBERED = 200
_NIGHT_SECONDS = 8 * 3600
_OTHER_GAME = say("refusal-earlier-game")
_NO_GAME = say("refusal-deleted-game")


class SavedTable(NamedTuple):
    """A player's game as last saved. Until their first tap it has no `id`."""

    id: str | None = None
    journal: Journal = realtable.load(realtable.create())
    refused: Mapping[str, str] = {}
    """Why each tap just sent was left out, by the tap's id."""

    def snapshot(self, *, coached: bool) -> RealTable:
        table, numbers = self.id, range(1, len(self.journal.game.deals) + 1)
        return real_table(
            self.journal,
            table=table,
            filed_as=table and game_id(table, GAME),
            reviews={number: hand_id(table, GAME, number) for number in numbers} if table else {},
            refused=self.refused,
            coached=coached,
        )


class RealTables:
    """A player has at most one. Any process can serve any tap: memory only saves reading."""

    def __init__(self, logs: Logs) -> None:
        self._logs = logs
        self._recent: LRUCache[tuple[str, str], _Log] = LRUCache(_REMEMBERED)

    async def of(self, player: str) -> SavedTable:
        return await self._read(player, await self._find(player))

    async def resume(self, player: str) -> SavedTable:
        """The player's game; or a new one, if that ended on an earlier night."""
        room = await self._find(player)
        table = await self._read(player, room)
        if room and time.time() - room.updated_at > _NIGHT_SECONDS and table.journal.game.winners:
            return await self.new_game(player, table.id)
        return table

    async def new_game(self, player: str, leaving: str | None) -> SavedTable:
        """Replace the game `leaving`, keeping its names and rules. Its filed hands stay."""
        table = await self.of(player)
        if table.id is None or table.id != leaving:
            return table
        fresh = await self._create(player, table.journal.game.next_game())
        await self._logs.delete(table.id)
        return await self._read(player, fresh)

    async def enter(self, player: str, table: str | None, taps: Sequence[Tap]) -> SavedTable:
        """Save the taps not yet saved, if they were made at `table` or before there was one."""
        room = await self._find(player)
        if room is None and table is None:
            room = await self._create(player, RealGame())
        refused: dict[str, str] = {}

        def enter_all(batch: Batch[Journal, Tap, Event]) -> None:
            refused.clear()
            # A refused tap leaves no trace, so a batch sent again resumes after the last one saved.
            saved = (at + 1 for at, tap in enumerate(taps) if tap.id in batch.state.taps)
            for tap in taps[max(saved, default=0) :]:
                try:
                    batch.do(tap)
                except HeartsError as error:
                    refused[tap.id] = error.message

        if room is not None and table in (None, room.id):
            log = self._log(player, room)
            with suppress(NoSuchTableError):
                async with log.lock:
                    return SavedTable(room.id, await log.commit(enter_all), refused)
        latest = await self.of(player)
        reason = Voice()(_OTHER_GAME if latest.id else _NO_GAME)
        return latest._replace(refused={tap.id: reason for tap in taps})

    async def hand_over(self, giver: str, taker: str) -> None:
        """Leave `taker` with one table of the two: a game in progress, and then the latest."""
        owned = [(room, who) for who in (giver, taker) if (room := await self._find(who))]
        owned.sort(key=lambda each: (game_line(*each) is not None, each[0].updated_at))
        for room, _ in owned[:-1]:
            await self._logs.delete(room.id)
        for room, owner in owned[-1:]:
            _, summary, members = real_kind(taker).listing((await self._read(owner, room)).journal)
            await self._logs.append(room.id, room.sequence, Change([], summary, members=members))

    async def take_in(self, player: str, table: str, events: Sequence[Json]) -> None:
        """Carry on with a table that was begun elsewhere, unless one is in progress here."""
        if room := await self._find(player):
            if room.id == table or game_line(room, player):
                return
            await self._logs.delete(room.id)
        await create(self._logs, real_kind(player), list(map(realtable.from_json, events)), table)

    async def _find(self, player: str) -> Room | None:
        return next((room for room in await self._logs.of(player) if room.kind == "real"), None)

    async def _create(self, player: str, game: RealGame) -> Room:
        return await create(self._logs, real_kind(player), realtable.create(game))

    async def _read(self, player: str, room: Room | None) -> SavedTable:
        if room is not None:
            log = self._log(player, room)
            with suppress(NoSuchTableError):
                async with log.lock:
                    return SavedTable(room.id, await log.current())
        return SavedTable()

    def _log(self, player: str, room: Room) -> _Log:
        log = self._recent.setdefault(
            (player, room.id), TableLog(self._logs, real_kind(player), room.id)
        )
        log.hear(room.sequence)
        return log
