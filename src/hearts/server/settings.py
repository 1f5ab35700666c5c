"""What an operator can set, by flag or as `HEARTS_*` in the environment."""

from ipaddress import ip_network
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlsplit

from pydantic import Field, ValidationError, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from hearts.messages import Message
from hearts.rules.errors import HeartsError


class StartError(HeartsError):
    """The server cannot start. The message is one line that says what to do."""

    def __init__(self, message: Message | str) -> None:
        super().__init__("cannot-start", message)


class Settings(BaseSettings):
    """Arguments override the environment, which overrides these defaults."""

    model_config = SettingsConfigDict(env_prefix="HEARTS_", env_ignore_empty=True, frozen=True)

    host: str | None = None
    """None is loopback, or every interface with `lan`."""
    port: Annotated[int, Field(ge=0, le=65535)] | None = None
    """None is 8000 or the next free port; 0 is any free port."""
    database: str | None = Field(default=None, repr=False)
    no_browser: bool = False
    lan: bool = False
    tunnel: bool = False
    public_url: str | None = None
    trusted_proxies: str = ""
    """Addresses or networks, between commas, whose X-Forwarded headers are believed; or `*`."""
    metrics: bool = False
    max_tables: Annotated[int, Field(ge=1)] = 5000
    search_threads: Annotated[int, Field(ge=0, le=256)] | None = None
    """None is one for each core; 0 turns search off."""
    expire_days: Annotated[float, Field(gt=0)] = 30
    site: Path = Path(__file__).parent.parent / "_site"

    @field_validator("public_url")
    @classmethod
    def _origin_only(cls, url: str | None, others: ValidationInfo) -> str | None:
        if url is None:
            return None
        if others.data.get("tunnel"):
            raise ValueError("--tunnel brings an address of its own, so give only one of the two")
        parts = urlsplit(url.strip().lower())
        if parts.scheme not in {"http", "https"} or not parts.hostname or parts.username:
            raise ValueError("give an address such as https://hearts.example.org")
        if parts.path.strip("/") or parts.query or parts.fragment:
            raise ValueError("the game is served from the root of its host, so give no path")
        usual_port = 443 if parts.scheme == "https" else 80
        host = parts.netloc.rpartition(":")[0] if parts.port == usual_port else parts.netloc
        return f"{parts.scheme}://{host}"

    @field_validator("trusted_proxies")
    @classmethod
    def _networks(cls, listed: str) -> str:
        entries = [entry.strip() for entry in listed.split(",") if entry.strip()]
        if entries != ["*"]:
            for entry in entries:
                ip_network(entry)
        return ",".join(entries)


def read_settings(**flags: Any) -> Settings:
    """Settings from the flags that are not None and the environment. Raises StartError."""
    given = {name: value for name, value in flags.items() if value is not None}
    try:
        return Settings(**given)
    except ValidationError as error:
        problem = error.errors()[0]
        name = str(problem["loc"][0])
        source = f"--{name.replace('_', '-')}" if name in given else f"HEARTS_{name.upper()}"
        why = problem["msg"].removeprefix("Value error, ")
        value = (
            "an address with a login" if "@" in str(problem["input"]) else repr(problem["input"])
        )
        raise StartError(f"{source} cannot be {value}: {why}.") from None
