"""What a browser may ask of a room. Each request is answered once, under its `id`."""

from typing import Annotated, Literal

from pydantic import Field, StrictBool, StringConstraints

from hearts.rules.house import MoonWay
from hearts.wire.base import CardCode, CommandId, Count, Incoming, SeatLetter
from hearts.wire.options import RoomOptions

ReactionName = Literal["nice", "ouch", "oops", "thanks", "wow", "good_game"]
FaceName = Literal[
    "heart",
    "bun",
    "moustache",
    "curls",
    "beard",
    "bob",
    "cap",
    "scarf",
    "plaits",
    "glasses",
    "waves",
    "silver",
]
# Far above the limit on names, which the room explains in its own words.
TypedName = Annotated[str, StringConstraints(max_length=200)]


class DecisionKey(Incoming):
    """Names one decision of one seat. The browser copies it from the snapshot."""

    deal: Count
    trick: Count
    """0 for the pass, then 1 to 13, and 14 for a moon's score."""
    control: Count


class Request(Incoming):
    """The `id` is chosen by the browser and kept when it resends."""

    id: CommandId


class PassRequest(Request):
    """Pass three cards."""

    type: Literal["pass"]
    decision: DecisionKey
    cards: Annotated[list[CardCode], Field(max_length=13)]


class PlayRequest(Request):
    """Play a card."""

    type: Literal["play"]
    decision: DecisionKey
    card: CardCode


class MoonRequest(Request):
    """As the shooter, choose how the moon is scored."""

    type: Literal["moon"]
    decision: DecisionKey
    way: MoonWay


class FinishRequest(Request):
    """Play out a deal in which no points remain."""

    type: Literal["finish"]
    decision: DecisionKey


class UndoRequest(Request):
    """In a solo game, take back the last pass or play."""

    type: Literal["undo"]
    decision: DecisionKey


class NextRequest(Request):
    """Be ready for what follows the finished `deal`: the next one, or a rematch."""

    type: Literal["next"]
    deal: Count


class NameRequest(Request):
    """Change one's name."""

    type: Literal["name"]
    name: TypedName


class FaceRequest(Request):
    """Change one's face."""

    type: Literal["face"]
    face: FaceName


class SitRequest(Request):
    """Take a free seat, and a name with it if one is given."""

    type: Literal["sit"]
    seat: SeatLetter
    name: TypedName | None = None


class PlainRequest(Request):
    """A request that needs no details.

    `stand` gives up one's seat to watch, `leave` quits the room, `resume` says "I'm here",
    `start` begins the first game, `open` opens a solo game to friends and `close` undoes that.
    """

    type: Literal["stand", "leave", "resume", "start", "open", "close"]


class ConfigureRequest(Request):
    """As host, change the settings."""

    type: Literal["configure"]
    options: RoomOptions


class LockRequest(Request):
    """As host, shut newcomers out or let them in."""

    type: Literal["lock"]
    locked: StrictBool


class MemberRequest(Request):
    """As host, remove someone, free their seat or make them host."""

    type: Literal["remove", "unseat", "promote"]
    member: Count


class ReactRequest(Request):
    """Say one of the set phrases."""

    type: Literal["react"]
    reaction: ReactionName


class HintRequest(Request):
    """Ask the coach about the decision at hand, and about `cards` in particular."""

    type: Literal["hint"]
    decision: DecisionKey
    cards: Annotated[list[CardCode], Field(max_length=3)] | None = None


class PingRequest(Request):
    """Check that the socket is alive."""

    type: Literal["ping"]


RoomRequest = (
    PassRequest
    | PlayRequest
    | MoonRequest
    | FinishRequest
    | UndoRequest
    | NextRequest
    | NameRequest
    | FaceRequest
    | SitRequest
    | PlainRequest
    | ConfigureRequest
    | LockRequest
    | MemberRequest
    | ReactRequest
)
ClientMessage = Annotated[RoomRequest | HintRequest | PingRequest, Field(discriminator="type")]
