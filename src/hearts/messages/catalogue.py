"""The Fluent files: one folder for each language."""

from pathlib import Path

ENGLISH = "en"
_HOME = Path(__file__).parent
LANGUAGES = tuple(sorted({path.parent.name for path in _HOME.glob("*/*.ftl")}))


def source(language: str) -> str:
    """The messages that Python says. The client's are in the folder `web` among them."""
    return "\n".join(path.read_text("utf-8") for path in sorted(_HOME.glob(f"{language}/*.ftl")))
