"""What the pages ask and hear before they join a room: games, invitations and devices."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import StrictBool, StringConstraints

from hearts.rooms.commands import TypedName
from hearts.rooms.state import Settings
from hearts.wire.base import Incoming, LevelName, Outgoing

Reach = Literal["computer", "network", "public"]


class ErrorDetail(Outgoing):
    """A stable `code` for programs and a `message` for people."""

    code: str
    message: str


class ErrorOut(Outgoing):
    """The body of every HTTP refusal."""

    error: ErrorDetail


class StatusOut(Outgoing):
    """Whether a game can start. The engine is `warming` while it loads or compiles."""

    engine: Literal["warming", "ready", "failed"]


@dataclass(frozen=True, slots=True)
class NewRoom(Settings):
    """A solo game, which starts at once, or a room for friends, which waits in its lobby."""

    friends: StrictBool = False
    name: TypedName | None = None

    @property
    def settings(self) -> Settings:
        return Settings(self.rules, self.level, self.coaches, self.turn_seconds)


class RoomLink(Outgoing):
    """Names a room. Its page is /t/`id`."""

    id: str


class GameLine(Outgoing):
    """A game in progress, as the home page lists it."""

    id: str
    mode: Literal["solo", "friends", "practice", "duplicate", "real"]
    level: LevelName | None
    deal: int
    """The number of the current deal; 0 in the lobby."""
    names: list[str]
    """By seat, clockwise from North."""
    friends: list[str]
    """The names of the other people who have a seat."""
    totals: list[int]
    seat: int | None
    """The player's own place in `names` and `totals`."""
    idle_seconds: float
    over: bool
    """The game has ended, and the room is there for a rematch."""


class GamesOut(Outgoing):
    """A player's games in progress, the most recent first."""

    games: list[GameLine]


class LinkOut(Outgoing):
    """A link for another device, and who can open it."""

    link: str
    qr: str
    """The link as a QR code: an SVG data URL."""
    reach: Reach
    can_share: bool
    """Whether this browser may open the server to the local network."""
    can_tunnel: bool
    """Whether it may put the server on the internet."""


class InviteOut(LinkOut):
    """The ways into a room."""

    code: str
    join_page: str
    """Where the code is typed."""


class CodeIn(Incoming):
    """A room's short code, as typed."""

    code: Annotated[str, StringConstraints(max_length=40)]


class TransferIn(Incoming):
    """The fragment of a link that moves an identity to another device."""

    token: Annotated[str, StringConstraints(max_length=200)]
    bring_games: StrictBool = True
    """Whether the games that this device already has join those of the link."""
