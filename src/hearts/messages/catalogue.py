"""The Fluent files: one folder for each language."""

from pathlib import Path

ENGLISH = "en"
_HOME = Path(__file__).parent
LANGUAGES = tuple(sorted({path.parent.name for path in _HOME.glob("*/*.ftl")}))


def source(language: str) -> str:
    """All of a language's messages."""
    return "\n".join(path.read_text("utf-8") for path in sorted(_HOME.glob(f"{language}/*.ftl")))
