"""Leaving out of other people's packages what the game never runs."""

import re
from collections.abc import Iterable, Iterator

from hearts.messages.catalogue import LANGUAGES

Entries = Iterable[tuple[str, bytes]]

_LOCALES = "|".join(("root", *LANGUAGES))
UNUSED = re.compile(
    r"(^|/)(\.\.|__pycache__|tests|testing|pytz/zoneinfo|f2py|include|v1)/"
    r"|\.(pyi|pxd|pyx|c|a|pyd|pth)$|\.cpython-\d+-(?!wasm)"
    r"|\.dist-info/(?!licenses/|LICEN)"
    rf"|^babel/(messages/|locale-data/(?!({_LOCALES})\.dat|LICEN))"
    r"|^numpy/(fft|ma|polynomial|linalg/(lapack_lite|_umath_linalg))\b"
    r"|^numpy/_core/_\w+_tests\."
    r"|^sqlalchemy/(orm/|ext/(?!__init__|compiler)|dialects/(?!sqlite/)\w+/)"
    r"|^hearts/(_site|_runtime|arena|bundle|cli|server|messages/\w+/web)/"
    # The standard library.
    r"|^encodings/(?!__init__|aliases|ascii|cp437|cp1252|idna|latin|utf|.*escape)"
    r"|^(_pydatetime|_pyio|_pyrepl|bdb|doctest|imaplib|mailbox|multiprocessing|optparse|pdb"
    r"|pickletools|pydoc|smtplib|unittest|wsgiref|xml|xmlrpc)\b"
)
# Imported but not needed: NumPy's linear algebra and help texts, and Alembic's other databases.
EMPTIED = (
    *(f"alembic/ddl/{name}.py" for name in ("mssql", "mysql", "oracle", "postgresql")),
    "numpy/linalg/_umath_linalg.py",
    "numpy/_core/_add_newdocs.py",
    "numpy/_core/_add_newdocs_scalars.py",
)

_LONG = rb'"""(?:[^"\\]++|\\.|"(?!""))*+"""' + rb"|'''(?:[^'\\]++|\\.|'(?!''))*+'''"
_SHORT = rb'"(?:[^"\\\n]++|\\.)*+"' + rb"|'(?:[^'\\\n]++|\\.)*+'"
# Strings and comments are all matched, so that nothing inside one is taken for code.
_PIECE = re.compile(
    rb":\n\s*+r?(%b)(?=\n)|\n *+(#[^\n]*+)|#[^\n]*+|%b|%b" % (_LONG, _LONG, _SHORT), re.S
)
_NOTICE = re.compile(rb"(?:#.*\n)*")


def trimmed(entries: Entries) -> Iterator[tuple[str, bytes]]:
    for name, content in entries:
        yield name, without_prose(content) if name.endswith(".py") else content


def without_prose(source: bytes) -> bytes:
    """The code on the same lines, with its opening notice but few other comments or docstrings.

    They are half of the download. Parsing would be exact, but takes ten times as long, and this
    Python may be older than the source.
    """

    def shorten(piece: re.Match[bytes]) -> bytes:
        if piece[1]:
            opening = source[piece.start() : piece.start(1)]
            return opening + b'""' + b"\n" * piece[1].count(b"\n")
        return b"\n" if piece[2] and piece.end() > notice else piece[0]

    notice = len(_NOTICE.findall(source, 0, 4000)[0])
    return _PIECE.sub(shorten, source)
