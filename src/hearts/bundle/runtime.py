"""Python for the browser: Pyodide, the packages that the game imports, and the game itself.

Pyodide and the compiled wheels were fetched when Hearts was built. The rest is taken from this
installation, so a browser runs the very code that a server would. `web/src/offline/boot.ts` starts
these files.
"""

import io
import zipfile
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution
from pathlib import Path

import hearts
from hearts.bundle.trimming import EMPTIED, UNUSED, Entries, trimmed
from hearts.messages import LANGUAGES
from hearts.rules.errors import HeartsError

_HOME = Path(hearts.__file__).parent
_FETCHED = _HOME / "_runtime"
_PACKAGES = (
    "alembic",
    "annotated-types",
    "attrs",
    "babel",
    "cachetools",
    "fluent.runtime",
    "fluent.syntax",
    "glicko2-py",
    "mako",
    "markupsafe",
    "pydantic",
    "pytz",
    "sqlalchemy",
    "typing-extensions",
    "typing-inspection",
)
# Every start loads these, after which the worker frees their archive.
_AT_START = ("numpy/_core/_multiarray_umath.", "pydantic_core/_pydantic_core.")
_MISSING = (
    "The files for offline play were not fetched when Hearts was installed. Connect, and in its"
    " folder run `uv run --reinstall-package hearts-table hearts`."
)


def files() -> dict[str, bytes]:
    """By name. The same installation always gives the same bytes. Raises `HeartsError`.

    What changes apart is packed apart, since an update downloads only the files that differ.
    """
    wheels = sorted(_FETCHED.glob("*.whl"))
    if not wheels:
        raise HeartsError("no-runtime", _MISSING)
    game = dict(_read(_HOME.parent, (p.relative_to(_HOME.parent) for p in _HOME.rglob("*"))))
    data = {name: game.pop(name) for name in list(game) if name.endswith(".npz")}
    packages = dict(trimmed(entry for name in _PACKAGES for entry in _installed(name)))
    packages |= dict.fromkeys(EMPTIED, b"")
    languages = {f"language.{code}.zip": _zip(_take(code, game, packages)) for code in LANGUAGES}
    compiled = dict(trimmed(entry for wheel in wheels for entry in _unzip(wheel)))
    libraries = {name: compiled.pop(name) for name in list(compiled) if name.startswith(_AT_START)}
    library = dict(trimmed(_unzip(_FETCHED / "python_stdlib.zip")))
    library["sitecustomize.py"] = (_HOME / "bundle" / "bytecode.py").read_bytes()
    return {
        **{path.name: path.read_bytes() for path in _FETCHED.iterdir() if path not in wheels},
        "python_stdlib.zip": _zip(library.items()),
        "compiled.zip": _zip(compiled.items()),
        "libraries.zip": _zip(libraries.items()),
        "packages.zip": _zip(packages.items()),
        "weights.zip": _zip(data.items()),
        "game.zip": _zip(game.items()),
        **languages,
    }


def _take(language: str, game: dict[str, bytes], packages: dict[str, bytes]) -> Entries:
    """Move out what only one language needs. An empty file stays, by which it is listed."""
    folder, locale = f"hearts/messages/{language}/", f"babel/locale-data/{language}.dat"
    own = [(name, game.pop(name)) for name in list(game) if name.startswith(folder)]
    game[f"{folder}listed.ftl"] = b""
    return [*own, (locale, packages.pop(locale))]


def _installed(name: str) -> Entries:
    package = distribution(name)
    return _read(Path(str(package.locate_file(""))), map(Path, package.files or ()))


def _read(folder: Path, paths: Iterable[Path]) -> Iterator[tuple[str, bytes]]:
    for path in paths:
        if not UNUSED.search(path.as_posix()) and (folder / path).is_file():
            yield path.as_posix(), (folder / path).read_bytes()


def _unzip(path: Path) -> Entries:
    with zipfile.ZipFile(path) as archive:
        return [(n, archive.read(n)) for n in archive.namelist() if not UNUSED.search(n)]


def _zip(entries: Entries) -> bytes:
    """Not compressed: the download is, and the device then unpacks it at every start."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in sorted(dict(entries).items()):
            archive.writestr(zipfile.ZipInfo(name), content)
    return packed.getvalue()
