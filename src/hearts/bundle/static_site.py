"""A site that any file host can serve, from any path."""

import json
import re
from pathlib import Path

import hearts
from hearts.bundle.download import LIST, pack, read_pages
from hearts.messages import LANGUAGES
from hearts.rules.errors import HeartsError

_PAGES = Path(hearts.__file__).parent / "_site"
_MARK = b'<meta name="hearts-site" content="static" />'
_OWN_FOLDERS = ("assets", "offline", "runtime")


def write(folder: Path) -> int:
    """Write the site, in place of any earlier one, and return the bytes that a visitor downloads.

    Other files in the folder stay. Raises `HeartsError`.
    """
    pages = read_pages(_PAGES)
    page = re.sub(rb'(href|src)="/', rb'\1="./', pages["index.html"])
    pages["index.html"] = page.replace(b"<title>", _MARK + b"\n    <title>")
    try:
        _check_free(folder, {path.partition("/")[0] for path in pages} | {LIST, *_OWN_FOLDERS})
        earlier = _listed(folder)
        download = pack(pages)
        # GitHub Pages would otherwise leave out a file whose name starts with an underscore.
        files = {".nojekyll": b"", **download.files, **download.packed}
        # What names the other files goes last, in case the folder is being served.
        for path in sorted(files, key=lambda path: path in ("index.html", LIST)):
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(files[path])
        _remove(folder, earlier - files.keys())
    except OSError as error:
        raise HeartsError("unwritable", f"Cannot write to {folder}: {error.strerror}.") from None
    return max(map(download.size, LANGUAGES))


def _check_free(folder: Path, names: set[str]) -> None:
    if folder.exists() and not folder.is_dir():
        raise HeartsError("not-a-folder", f"{folder} is a file. Name a folder.")
    index = folder / "index.html"
    taken = sorted(name for name in names if (folder / name).exists())
    if taken and not (index.is_file() and _MARK in index.read_bytes()):
        message = f"{folder} already has {taken[0]}, from something else. Name another folder."
        raise HeartsError("not-empty", message)


def _listed(folder: Path) -> set[str]:
    """The files of the site that is there now."""
    try:
        files = json.loads((folder / LIST).read_bytes())["files"]
    except (FileNotFoundError, ValueError):
        return set()
    return {path for each in files for path in (each["path"], f"offline/{each['sha256']}.bin")}


def _remove(folder: Path, stale: set[str]) -> None:
    for name in _OWN_FOLDERS:
        for path in sorted((folder / name).rglob("*"), reverse=True):
            if path.relative_to(folder).as_posix() in stale:
                path.unlink()
            elif path.is_dir() and not any(path.iterdir()):
                path.rmdir()
