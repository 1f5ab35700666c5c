"""`hearts serve` as an operator meets it: its settings, and one line when it cannot start."""

import asyncio
import errno
import socket
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from hearts.cli.main import main
from hearts.server import foreground, listening
from hearts.server.settings import Settings, read_settings
from hearts.store import Store


@pytest.fixture
def refusal(capsys, sqlite_url, monkeypatch):
    monkeypatch.setattr(foreground, "start_logging", lambda: None)

    def run(*options):
        with pytest.raises(SystemExit) as ended:
            main(["serve", "--no-browser", "--port", "0", "--database", sqlite_url, *options])
        assert ended.value.code == 2
        (line,) = capsys.readouterr().err.splitlines()
        return line

    return run


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        yield busy.getsockname()[1]


def test_a_busy_port(refusal, busy_port):
    assert f"Port {busy_port} is already in use" in refusal("--port", str(busy_port))


def test_with_no_port_given_the_next_free_one_is_taken(busy_port, monkeypatch):
    monkeypatch.setattr(listening, "_USUAL_PORTS", (busy_port, 0))
    with listening.listen("127.0.0.1", None) as listener:
        assert listener.getsockname()[1] != busy_port


def test_a_port_that_windows_has_reserved_is_passed_over_or_explained(refusal, monkeypatch):
    create_server = socket.create_server

    def reserving(address, **options):
        if address[1]:
            raise OSError(errno.EACCES, "[WinError 10013] forbidden by its access permissions")
        return create_server(address, **options)

    monkeypatch.setattr(socket, "create_server", reserving)
    monkeypatch.setattr(listening, "_USUAL_PORTS", (8000, 0))
    listening.listen("127.0.0.1", None).close()
    assert "Port 8000 is reserved by the system" in refusal("--port", "8000")


def test_on_windows_the_loop_is_one_that_outlasts_a_reset(monkeypatch):
    monkeypatch.setattr("sys.platform", "win32")
    with closing(foreground.fastest_loop()) as loop:
        assert isinstance(loop, asyncio.SelectorEventLoop)


def test_a_password_in_a_bad_option_is_not_repeated(refusal):
    assert "sesame" not in refusal("--public-url", "https://ann:sesame@hearts.example")


def test_a_tunnel_takes_no_other_public_address(refusal):
    assert "--tunnel" in refusal("--tunnel", "--public-url", "https://hearts.example")


def test_a_data_folder_that_cannot_be_written(refusal, tmp_path):
    (tmp_path / "file").touch()
    assert str(tmp_path / "file") in refusal("--database", f"sqlite:///{tmp_path}/file/a/b.db")


def test_a_second_server_on_one_file(refusal, server):
    assert "already using" in refusal()


def test_a_newer_database_is_left_untouched(refusal, sqlite_url, tmp_path):
    Store.open(sqlite_url).close()
    file = tmp_path / "hearts.sqlite3"
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("UPDATE hearts_version SET version_num = '9999'")
    before = file.read_bytes()
    assert "newer" in refusal()
    assert file.read_bytes() == before


@pytest.mark.parametrize(
    "option",
    [
        ("--port", "70000"),
        ("--public-url", "hearts.example"),
        ("--public-url", "https://hearts.example/cards"),
        ("--trusted-proxies", "my-proxy"),
        ("--expire-days", "0"),
        ("--expire-days", "nan"),
    ],
)
def test_a_bad_option_is_named(refusal, option):
    assert option[0] in refusal(*option)


def test_a_bad_variable_is_named(refusal, monkeypatch):
    monkeypatch.setenv("HEARTS_MAX_TABLES", "many")
    assert "HEARTS_MAX_TABLES cannot be 'many'" in refusal()


def test_lan_cannot_listen_on_loopback_alone(refusal):
    assert "--lan" in refusal("--lan", "--host", "127.0.0.1")


def test_flags_override_the_environment(monkeypatch):
    monkeypatch.setenv("HEARTS_PORT", "8123")
    monkeypatch.setenv("HEARTS_NO_BROWSER", "1")
    settings = read_settings(port=None, no_browser=None)
    assert (settings.port, settings.no_browser) == (8123, True)
    assert read_settings(port=9000).port == 9000


def test_lan_prints_the_address_and_a_qr_code(capsys):
    places = SimpleNamespace(own_url="http://127.0.0.1:8000", lan_url="http://192.168.1.7:8000")
    foreground.welcome(Settings(lan=True, no_browser=True), places)
    printed = capsys.readouterr().out
    assert "http://192.168.1.7:8000" in printed
    assert printed.count("█") > 50
