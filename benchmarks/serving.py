"""A real `hearts serve` process on loopback, to be measured or mistreated."""

import os
import queue
import subprocess
import sys
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Self

import httpx
import psutil
from prometheus_client.parser import text_string_to_metric_families

HEARTS = (sys.executable, "-c", "from hearts.cli.main import main; main()")
PATIENCE = 180


class ServerProcess:
    """Takes a free port when first started, and the same one ever after."""

    def __init__(
        self,
        database: str,
        *options: str,
        program: Sequence[str] = HEARTS,
        environment: Mapping[str, str] | None = None,
    ) -> None:
        self._command = [*program, "serve", "--no-browser", "--database", database, *options]
        self._environment = {**os.environ, **(environment or {})}
        self._http = httpx.Client(trust_env=False, timeout=PATIENCE, verify=False)
        self.url = ""
        self.output: list[str] = []
        """Every line printed or logged, across restarts."""

    def __enter__(self) -> Self:
        self.launch()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        self._http.close()

    def launch(self) -> None:
        """Start the process, and return once it has said where it listens."""
        port = self.url.rpartition(":")[2] or "0"
        self._child = child = subprocess.Popen(
            [*self._command, "--host", "127.0.0.1", "--port", port],
            env=self._environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        self.process = psutil.Process(child.pid)
        address: queue.SimpleQueue[str | None] = queue.SimpleQueue()

        def read() -> None:
            with child:
                for line in child.stdout or ():
                    self.output.append(line.rstrip())
                    if line.startswith("Hearts is running at "):
                        address.put(line.split()[-1])
            address.put(None)

        self._reader = threading.Thread(target=read, daemon=True)
        self._reader.start()
        url = address.get(timeout=PATIENCE)
        if url is None:
            raise RuntimeError("The server did not start:\n" + "\n".join(self.output))
        self.url = url

    def get(self, path: str) -> httpx.Response:
        return self._http.get(self.url + path)

    def wait_until_healthy(self) -> None:
        deadline = time.monotonic() + PATIENCE
        while (answer := self.get("/healthz")).status_code != 200:
            if time.monotonic() > deadline:
                raise TimeoutError(answer.text)
            time.sleep(0.05)

    def kill(self) -> None:
        with suppress(psutil.NoSuchProcess):
            for process in (self.process, *self.process.children()):
                process.kill()
        self._reader.join(PATIENCE)

    def terminate(self) -> int:
        """Send SIGTERM and return the exit status."""
        self._child.terminate()
        self._reader.join(PATIENCE)
        return self._child.wait(1)

    def cpu_seconds(self) -> float:
        times = self.process.cpu_times()
        return times.user + times.system

    def metrics(self) -> dict[tuple[str, ...], float]:
        """Each sample, under its name followed by its labels' values. Needs `--metrics`."""
        return {
            (sample.name, *(value for _, value in sorted(sample.labels.items()))): sample.value
            for family in text_string_to_metric_families(self.get("/metrics").text)
            for sample in family.samples
        }
