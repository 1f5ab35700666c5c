"""One version of everything that a device keeps, and the list by which it fetches that."""

import gzip
import hashlib
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from hearts.bundle import runtime
from hearts.rules.errors import HeartsError

LIST = "offline.json"
NO_SITE = (
    "The pages are missing. Install Hearts again: in its folder, run"
    " `uv run --reinstall-package hearts-table hearts`."
)

_LANGUAGE = re.compile(r"/language\.([a-z]+)\b")
# Not the system's own table, which differs from one computer to the next.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


@dataclass(frozen=True, slots=True)
class Download:
    """Both map a path on the site to its content."""

    files: Mapping[str, bytes]
    packed: Mapping[str, bytes]
    """Each file compressed, since a host may not do that, and named by its hash; then the list."""

    def size(self, language: str) -> int:
        """The bytes that a reader of this language downloads."""
        files = json.loads(self.packed[LIST])["files"]
        return sum(each["size"] for each in files if each.get("language", language) == language)


def read_pages(folder: Path) -> dict[str, bytes]:
    """The built client. Raises `HeartsError`."""
    if not (folder / "index.html").is_file():
        raise HeartsError("no-site", NO_SITE)
    paths = (path for path in folder.rglob("*") if path.suffix not in (".br", ".gz"))
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in paths if p.is_file()}


def pack(pages: Mapping[str, bytes]) -> Download:
    """Takes seconds. Raises `HeartsError`."""
    python = runtime.files()
    home = f"runtime/{_digest(*(python[name] for name in sorted(python)))[:16]}/"
    files = {**pages, **{home + name: content for name, content in python.items()}}
    packed, listed = {}, []
    for path, content in sorted(files.items()):
        digest = _digest(content)
        packed[f"offline/{digest}.bin"] = small = gzip.compress(content, 6, mtime=0)
        kind = _TYPES.get(Path(path).suffix, "application/octet-stream")
        entry = {"path": path, "type": kind, "sha256": digest, "size": len(small)}
        language = _LANGUAGE.search(path)
        listed.append(entry | {"language": language[1]} if language else entry)
    script = re.search(rb'<script[^>]* src="\.?/([^"]+)"', pages["index.html"])
    assert script is not None
    version = _digest(*(f"{each['path']} {each['sha256']}".encode() for each in listed))[:16]
    head = {"version": version, "script": script[1].decode(), "runtime": home}
    packed[LIST] = json.dumps({**head, "files": listed}).encode()
    return Download(files, packed)


def _digest(*contents: bytes) -> str:
    digest = hashlib.sha256()
    for content in contents:
        digest.update(content)
    return digest.hexdigest()
