"""The words of a `cmd:` player."""

import pytest

from hearts.arena.program import split_command


@pytest.mark.parametrize(
    ("system", "command", "words"),
    [
        ("win32", r'"C:\My Bots\bot.exe" -n="a b"', [r"C:\My Bots\bot.exe", "-n=a b"]),
        ("win32", r"py 'C:\My Bots\' \\nas\c#", ["py", "C:\\My Bots\\", r"\\nas\c#"]),
        ("linux", r"./my\ bot 'a b' #1", ["./my bot", "a b", "#1"]),
    ],
)
def test_quotes_group_words_and_windows_keeps_its_backslashes(monkeypatch, system, command, words):
    monkeypatch.setattr("sys.platform", system)
    assert split_command(command) == words
