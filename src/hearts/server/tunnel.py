"""A public address for this computer, from a quick tunnel of Cloudflare's `cloudflared`."""

import asyncio
import logging
import re
import subprocess
import threading
from concurrent.futures import Future

from hearts.messages import say
from hearts.server.settings import StartError

_logger = logging.getLogger(__name__)

ON_THE_INTERNET = (
    "The game is now on the internet at {url}\n"
    "Anyone with that address can play until you stop Hearts. It may take a minute to work."
)

# The ingress rules in a configuration file would be published in place of the game, so none is
# read. An update would restart the client under another address.
_COMMAND = ("cloudflared", "tunnel", "--config=", "--no-autoupdate", "--url")
# It stands by itself in a box. The service's own address, which errors name, has a path.
_ADDRESS = re.compile(r"https://[a-z0-9-]+\.trycloudflare\.com(?!\S)")
_OPENING_SECONDS = 45


class Tunnel:
    """One run of the client. `url` is its public address, for as long as it runs."""

    def __init__(self, target: str) -> None:
        """Start passing requests to the address `target`. Raises StartError."""
        self.url: str | None = None
        self._opened: Future[None] = Future()
        self._opened.set_running_or_notify_cancel()
        try:
            self._client = subprocess.Popen(
                [*_COMMAND, target],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                errors="replace",
            )
        except FileNotFoundError:
            raise StartError(say("refusal-tunnel-missing")) from None
        except OSError as error:
            raise StartError(say("refusal-tunnel-cannot-run", cause=str(error.strerror))) from None
        threading.Thread(target=self._follow, name="tunnel", daemon=True).start()

    async def opened(self) -> None:
        """Wait for the address. Raises StartError."""
        try:
            await asyncio.wait_for(asyncio.wrap_future(self._opened), _OPENING_SECONDS)
        except TimeoutError:
            self.close()
            raise StartError(say("refusal-tunnel-slow", seconds=_OPENING_SECONDS)) from None

    def close(self) -> None:
        """Stop the client. Asked politely, it would linger for half a minute."""
        self.url = None
        self._client.kill()
        self._client.wait()

    def _follow(self) -> None:
        """Read the client's log to its end. It is not passed on, since it can name rooms."""
        last = ""
        with self._client:
            for line in self._client.stdout or ():
                last = line.strip() or last
                if not self._opened.done() and (address := _ADDRESS.search(line)):
                    self.url = address[0]
                    self._opened.set_result(None)
        if not self._opened.done():
            cause = last[:300] or say("refusal-tunnel-silent")
            failure = say("refusal-tunnel-failed", cause=cause)
            self._opened.set_exception(StartError(failure))
        elif self.url:
            self.url = None
            _logger.warning("The tunnel has closed, so the game is no longer on the internet.")
