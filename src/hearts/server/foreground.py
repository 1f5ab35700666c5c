"""A server as a whole process: what it prints, how it takes signals, and the process's tuning."""

import asyncio
import gc
import os
import signal
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from itertools import count

import segno

from hearts.bundle.download import NO_SITE
from hearts.server.lifecycle import HeartsServer
from hearts.server.logs import start_logging
from hearts.server.network import Network
from hearts.server.search import SearchPool
from hearts.server.settings import Settings
from hearts.server.tunnel import ON_THE_INTERNET

_OPEN_FILES = 65536
_COLLECT_AFTER = (20_000, 10, 100)
_SWEEP_SECONDS = 0.2
_SWEEPS_PER_FULL_COLLECTION = 3000
# A commit takes the interpreter lock a dozen times, and by default waits 5 ms for each.
_SWITCH_SECONDS = 0.001


def run_in_foreground(settings: Settings) -> None:
    """Serve until SIGTERM or Ctrl+C. Raises StartError."""
    start_logging()
    allow_many_sockets()
    server = HeartsServer(settings)
    with asyncio.Runner(loop_factory=fastest_loop) as runner:
        loop = runner.get_loop()

        def drain(*_: object) -> None:
            # A second signal ends the process at once, which loses nothing acknowledged.
            _on_signals(signal.SIG_DFL)
            loop.call_soon_threadsafe(server.stop)

        _on_signals(drain)
        runner.run(_serve(server))
    if threading.active_count() > 1:
        # All is saved and closed. A search or a compilation is not worth waiting for.
        sys.stdout.flush()
        os._exit(0)


async def _serve(server: HeartsServer) -> None:
    services = server.services
    gc.freeze()
    gc.set_threshold(*_COLLECT_AFTER)
    sys.setswitchinterval(_SWITCH_SECONDS)
    serving = asyncio.create_task(server.run(lambda: welcome(services.settings, services.network)))
    sweeping = asyncio.create_task(_collect_garbage(services.search))
    await serving
    sweeping.cancel()


async def _collect_garbage(search: SearchPool) -> None:
    """Collect little and often, since a collection stops every table.

    Python waits for the number of objects to grow, and in steady play it does not: it would then
    find every table's state new at once.
    """
    await search.warmed.wait()
    # The modules and kernels never die, so no collection need look at them.
    gc.freeze()
    for sweep in count(1):
        await asyncio.sleep(_SWEEP_SECONDS)
        gc.collect(1 if sweep % _SWEEPS_PER_FULL_COLLECTION else 2)


def allow_many_sockets() -> None:
    """Raise the limit on open files, which is often 256 or 1,024, as far as the system lets."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))


def fastest_loop() -> asyncio.AbstractEventLoop:
    """A new event loop: uvloop's, on the systems that have it."""
    if sys.platform == "win32":
        # The default loop there closes the listening socket if a client resets while connecting.
        return asyncio.SelectorEventLoop()
    import uvloop

    return uvloop.new_event_loop()


def _on_signals(handler: Callable[..., None] | signal.Handlers) -> None:
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, handler)


def welcome(settings: Settings, network: Network) -> None:
    """Say where the game is, and open it."""
    print(f"Hearts is running at {network.own_url}")
    if settings.tunnel:
        print(ON_THE_INTERNET.format(url=network.public_url))
    if settings.public_url:
        print(f"Players reach it at {settings.public_url}")
    if settings.lan and (lan_url := network.lan_url):
        print(f"On this network, open {lan_url} or scan:")
        segno.make_qr(lan_url).terminal(compact=True, border=2)
    elif settings.lan:
        print("No local network was found, so only this computer can play for now.")
    if not (settings.site / "index.html").is_file():
        print(NO_SITE)
    print("Press Ctrl+C to stop. Games are saved as you play.", flush=True)
    if not settings.no_browser and _has_screen():
        threading.Thread(target=webbrowser.open, args=(network.own_url,), daemon=True).start()


def _has_screen() -> bool:
    """Without one, `webbrowser` would start a text browser in the server's own terminal."""
    hints = ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY")
    return sys.platform in {"darwin", "win32"} or any(map(os.environ.get, hints))
