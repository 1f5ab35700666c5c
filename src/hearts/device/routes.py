"""The routes that only a device has: what passes between it and its server."""

from hearts.api.routing import Router
from hearts.device.call import DeviceCall
from hearts.history import export
from hearts.wire.account import RealLog, Receipt, UnsentOut

router = Router("/api/device")

# Few enough for one request, however long the games.
_GAMES_AT_ONCE = 4


@router.get("/unsent")
async def unsent(call: DeviceCall) -> UnsentOut:
    games = await call.unsent.oldest(_GAMES_AT_ONCE)
    some = await export.of_games(call.store, call.reader, list(games.values()))
    return UnsentOut(through=max(games, default=None), export=dict(some))


@router.post("/sent")
async def sent(call: DeviceCall, receipt: Receipt) -> None:
    await call.unsent.clear(receipt.through)


@router.post("/real")
async def take_real_table(call: DeviceCall, log: RealLog) -> None:
    if log.table is not None:
        await call.real_tables.take_in(await call.player(), log.table, log.events)
