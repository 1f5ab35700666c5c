"""Where JavaScript's values become Python's, for `web/src/offline/worker.ts`."""

from typing import Any

from hearts.device.worker import Device, Send
from hearts.store.errors import DiskError


class BrowserDevice(Device):
    def __init__(self, disk: Any) -> None:
        super().__init__(_Disk(disk))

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
        raise DiskError(full=full) from error
