import pytest

from tests.support.history import use_quick_coach
from tests.support.server import running_server


@pytest.fixture
def quick_coach(monkeypatch):
    return use_quick_coach(monkeypatch)


@pytest.fixture
def server(tmp_path, quick_coach):
    with running_server(tmp_path) as running:
        yield running


@pytest.fixture
def browser(server):
    client = server.browser()
    client.get("/api/status")
    return client
