from contextlib import ExitStack

import pytest

from tests.support.player import Player
from tests.support.server import running_server


@pytest.fixture
def cleanup():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def start(tmp_path, cleanup):
    """Start a server with these settings. It stops when the test ends."""
    return lambda **settings: cleanup.enter_context(running_server(tmp_path, **settings))


@pytest.fixture
def server(start):
    return start()


@pytest.fixture
def person(cleanup):
    """Make a new person who uses this server."""
    return lambda server, **options: cleanup.enter_context(Player(server.browser(**options)))
