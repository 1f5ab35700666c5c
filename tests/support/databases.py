"""Throwaway databases of both kinds. tests/conftest.py loads these fixtures for every test."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

from hearts.store import Store


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def _programs():
    """The folder that holds initdb. Debian keeps it off PATH."""
    on_path = shutil.which("initdb")
    if on_path:
        return Path(on_path).resolve().parent
    installed = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    return max((each.parent for each in installed), default=None)


def _memory_folder():
    """Where there is room: each new database is 300 files, which some disks are slow to handle."""
    folder = "/dev/shm"
    return folder if os.access(folder, os.W_OK) and shutil.disk_usage(folder).free > 2e9 else None


class Postgres:
    """A PostgreSQL server on a free loopback port, in a temporary folder, until `close`."""

    def __init__(self):
        self._programs = _programs()
        if self._programs is None:
            raise FileNotFoundError("PostgreSQL is not installed (no initdb found)")
        self.folder = Path(tempfile.mkdtemp(prefix="hearts-postgres-", dir=_memory_folder()))
        # PostgreSQL refuses to run as root.
        self.user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        self.port = free_port()
        self._names = itertools.count(1)
        self._running = False
        self._run("initdb", "--username=hearts", "--auth=trust", "--encoding=UTF8", "--no-sync")
        self.start()

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", self.folder / "data", *arguments]
        subprocess.run(command, user=self.user, cwd=self.folder, check=True, capture_output=True)

    def start(self):
        if not self._running:
            options = f"-p {self.port} -h 127.0.0.1 -k {self.folder}"
            self._run("pg_ctl", "start", "--wait", "-l", self.folder / "log", "-o", options)
            self._running = True

    def stop(self, mode="immediate"):
        """Stop the server; by default as a crash would, so that the next start must recover."""
        if self._running:
            self._run("pg_ctl", "stop", "--wait", "--mode", mode)
            self._running = False

    def restart(self, mode="immediate"):
        self.stop(mode)
        self.start()

    def fresh_url(self, options=""):
        """The address of a new, empty database, made with these options of CREATE DATABASE."""
        self.start()
        server = f"postgresql://hearts@127.0.0.1:{self.port}"
        name = f"test{next(self._names)}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} {options}")
        return f"{server}/{name}"

    def close(self):
        self.stop()
        shutil.rmtree(self.folder)


@pytest.fixture(scope="session")
def postgres():
    try:
        server = Postgres()
    except FileNotFoundError as error:
        pytest.skip(f"NOT TESTED ON POSTGRESQL: {error}")
    with closing(server):
        yield server


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path / 'hearts.sqlite3'}"


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, sqlite_url):
    if request.param == "sqlite":
        return sqlite_url
    return request.getfixturevalue("postgres").fresh_url()


@pytest.fixture
def store(database_url):
    with closing(Store.open(database_url)) as opened:
        yield opened


@pytest.fixture
def anyio_backend():
    return "asyncio"
