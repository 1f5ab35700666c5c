"""Servers for tests: on a thread of this process, or as a real `hearts serve`."""

import asyncio
import threading
from contextlib import contextmanager

import httpx

from hearts.server.lifecycle import HeartsServer
from hearts.server.settings import Settings

PATIENCE = 120


class RunningServer:
    """A server on a free loopback port. `services` belong to its thread: go through `call`."""

    def __init__(self, server, loop):
        self.services = server.services
        self.url = server.services.network.own_url
        self._loop = loop
        self._browsers = []

    def call(self, coroutine):
        """Run a coroutine on the server's loop and return its result."""
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(PATIENCE)

    def browser(self, **options):
        """An HTTP client with a cookie jar of its own: one person."""
        client = httpx.Client(
            base_url=self.url, timeout=PATIENCE, trust_env=False, verify=False, **options
        )
        self._browsers.append(client)
        return client

    def close_browsers(self):
        for client in self._browsers:
            client.close()


@contextmanager
def running_server(folder, *, wait=True, **settings):
    """Serve with a SQLite file in `folder`. Search is off unless `search_threads` is given."""
    defaults = {"port": 0, "database": f"sqlite:///{folder}/hearts.sqlite3", "search_threads": 0}
    server = HeartsServer(Settings(**(defaults | settings)))
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        loop = runner.get_loop()
        thread = threading.Thread(target=loop.run_until_complete, args=(server.run(),))
        thread.start()
        running = RunningServer(server, loop)
        try:
            if wait:
                running.call(server.services.search.warmed.wait())
            yield running
        finally:
            running.close_browsers()
            loop.call_soon_threadsafe(server.stop)
            thread.join(PATIENCE)
