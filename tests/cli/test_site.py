import gzip
import hashlib
import json

import pytest

from hearts.bundle import runtime
from tests.support.command import run


@pytest.fixture(autouse=True)
def python(monkeypatch):
    """A stand-in for the runtime, which the browser tests pack and run."""
    files = {"game.zip": b"first"}
    monkeypatch.setattr(runtime, "files", lambda: files)
    return files


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_every_listed_file_is_there_both_plain_and_packed(tmp_path):
    folder = tmp_path / "new" / "my site"
    status, out, _ = run("site", folder)
    assert (status, "MB" in out) == (0, True)
    listed = json.loads((folder / "offline.json").read_text())
    for file in listed["files"]:
        content = gzip.decompress((folder / f"offline/{file['sha256']}.bin").read_bytes())
        assert content == (folder / file["path"]).read_bytes()
        assert hashlib.sha256(content).hexdigest() == file["sha256"]
    page = (folder / "index.html").read_text()
    assert f'"./{listed["script"]}"' in page
    assert '="/' not in page


def test_writing_again_replaces_the_site_and_leaves_other_files(tmp_path, python):
    run("site", tmp_path)
    (tmp_path / "CNAME").write_text("mine")
    (tmp_path / "assets" / "mine.png").write_text("mine")
    first = contents(tmp_path)
    run("site", tmp_path)
    assert contents(tmp_path) == first
    python["game.zip"] = b"second"
    assert run("site", tmp_path)[0] == 0
    later = list(contents(tmp_path).values())
    assert (later.count(b"mine"), b"first" in later, len(later)) == (2, False, len(first))


@pytest.mark.parametrize(
    ("name", "cause"), [("", "already has index.html"), ("index.html", "file")]
)
def test_something_elses_files_are_not_overwritten(tmp_path, name, cause):
    (tmp_path / "index.html").write_text("mine")
    status, _, err = run("site", tmp_path / name)
    assert (status, cause in err) == (2, True)
    assert list(contents(tmp_path).values()) == [b"mine"]
