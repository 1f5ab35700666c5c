"""A device's worker in this process, behind the same client as a server."""

import asyncio
import json
import threading
from contextlib import contextmanager
from queue import SimpleQueue

import httpx

from hearts.device.worker import Device
from hearts.store.errors import DiskError
from tests.support.player import Player
from tests.support.server import PATIENCE


class Storage:
    """What a browser keeps, which its tabs share."""

    def __init__(self, image=b""):
        self.image = image
        self.stamp = 0
        self.full = False
        self.before_next_save = None


class _Disk:
    def __init__(self, storage):
        self._storage = storage
        self._stamp = None

    async def news(self):
        known, self._stamp = self._stamp, self._storage.stamp
        return None if known == self._stamp else self._storage.image

    async def save(self, image):
        storage, known, self._stamp = self._storage, self._stamp, None
        interruption, storage.before_next_save = storage.before_next_save, None
        if interruption:
            await asyncio.to_thread(interruption)
        if storage.full:
            raise DiskError(full=True)
        if known != storage.stamp:
            return False
        storage.image = image
        self._stamp = storage.stamp = known + 1
        return True


class Tab(Player):
    """The player at one tab. Leaving `open_tab` kills it, with no chance to save anything."""

    def __init__(self, storage, loop):
        async def start():
            return Device(_Disk(storage))

        self._loop = loop
        self.device = self._start(start()).result(PATIENCE)
        carrier = httpx.MockTransport(self._answer)
        super().__init__(httpx.Client(base_url="http://device", transport=carrier))

    def enter(self, room_id):
        self.drop()
        self.socket = port = _Port(self._loop)
        self._start(self.device.visit(room_id, port.requests.get, port.replies.put))
        self._stack.callback(port.send, None)
        return self.hear()

    def hear_of_other_tabs(self):
        self._loop.call_soon_threadsafe(self.device.hear)

    def _start(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop)

    def _answer(self, request):
        sent, address = [], request.url.raw_path.decode()
        answering = self.device.answer(request.method, address, request.read(), sent.append)
        self._start(answering).result(PATIENCE)
        head = json.loads(sent[0])
        return httpx.Response(head["status"], headers=head["headers"], content="".join(sent[1:]))


class _Port:
    def __init__(self, loop):
        self._loop = loop
        self.requests = asyncio.Queue()
        self.replies = SimpleQueue()

    def send(self, text):
        self._loop.call_soon_threadsafe(self.requests.put_nowait, text)

    def recv(self, timeout):
        return self.replies.get(timeout=timeout)


@contextmanager
def open_tab(storage):
    started, killed = SimpleQueue(), asyncio.Event()

    async def live():
        started.put(asyncio.get_running_loop())
        await killed.wait()

    thread = threading.Thread(target=asyncio.run, args=(live(),))
    thread.start()
    loop = started.get(timeout=PATIENCE)
    try:
        with Tab(storage, loop) as tab:
            yield tab
    finally:
        loop.call_soon_threadsafe(killed.set)
        thread.join(PATIENCE)
