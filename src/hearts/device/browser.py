"""Where JavaScript's values become Python's, for `web/src/offline/worker.ts`."""

from typing import Any

from hearts import engine
from hearts.device.worker import Device, Send
from hearts.engine import backend
from hearts.store.errors import DiskError

_FULL = "This device's storage is full, so that was not saved. Free some space to carry on."
_REFUSED = "This browser will not store games. Allow this site to keep data, then reload."


def start(disk: Any) -> Device:
    _use_bare_network()
    return _InBrowser(_Disk(disk))


def _use_bare_network() -> None:
    """Uncompiled kernels are too slow to search."""
    backend.use(backend.uncompiled)
    analyse, choose = engine.analyse, engine.choose
    vars(engine).update(
        analyse=lambda view, seed, effort=0, include=(): analyse(view, seed, 0, include),
        choose=lambda view, level, seed, effort=0, **rest: choose(view, level, seed, 0, **rest),
    )


class _InBrowser(Device):
    async def answer(self, method: str, address: str, body: Any, send: Send) -> None:
        await super().answer(method, address, body.to_bytes(), send)


class _Disk:
    def __init__(self, disk: Any) -> None:
        self._disk = disk

    async def news(self) -> bytes | None:
        image = await _outcome(self._disk.news())
        return None if image is None else image.to_bytes()

    async def save(self, image: bytes) -> bool:
        return bool(await _outcome(self._disk.save(image)))


async def _outcome(promise: Any) -> Any:
    try:
        return await promise
    except Exception as error:
        full = getattr(error, "name", "") == "QuotaExceededError"
        raise DiskError(_FULL if full else _REFUSED) from error
