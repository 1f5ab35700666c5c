"""What a browser's worker does first."""

import gc
from typing import TYPE_CHECKING, Any

from hearts import engine
from hearts.engine import backend, wasm

if TYPE_CHECKING:
    from hearts.device.worker import Device


def start(disk: Any) -> "Device":
    # All that is made here lasts, so a search for garbage would only take time.
    gc.disable()
    backend.use(wasm.webassembly)
    engine.warm_up()
    # WebAssembly never returns memory. Imported now, the rest reuses what unpacked the weights.
    from hearts.device.browser import BrowserDevice

    device = BrowserDevice(disk)
    gc.freeze()
    gc.enable()
    return device
