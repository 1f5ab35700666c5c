"""A loopback relay that stands in for a network which can fail."""

import socket
import threading
from contextlib import suppress
from typing import Self

_CHUNK = 65536


class Relay:
    """Forwards `url` to a loopback port.

    While it is cut nothing gets through and nobody is told, and the connections made before or
    during the cut stay dead afterwards, as when a phone comes back under another address.
    """

    def __init__(self, port: int) -> None:
        self._port = port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._sockets = [self._listener]
        self._era = 0
        self._up = True
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"

    def __enter__(self) -> Self:
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        for each in self._sockets:
            each.close()

    def cut(self) -> None:
        self._up = False
        self._era += 1

    def mend(self) -> None:
        self._up = True

    def _accept(self) -> None:
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                self._sockets.append(near)
                if self._up:
                    self._join(near)

    def _join(self, near: socket.socket) -> None:
        try:
            far = socket.create_connection(("127.0.0.1", self._port))
        except ConnectionRefusedError:
            near.close()
            return
        self._sockets.append(far)
        for ends in ((near, far), (far, near)):
            threading.Thread(target=self._pump, args=(*ends, self._era), daemon=True).start()

    def _pump(self, source: socket.socket, sink: socket.socket, era: int) -> None:
        with suppress(OSError):
            while (data := source.recv(_CHUNK)) and era == self._era:
                sink.sendall(data)
        with suppress(OSError):
            if era == self._era:
                sink.shutdown(socket.SHUT_WR)
