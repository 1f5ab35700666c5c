"""What a browser may ask of a room. Each request is answered once, under its `id`."""

from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BaseModel, Field, StrictBool, TypeAdapter, ValidationError

from hearts.formats.codec import CardField
from hearts.rooms import commands
from hearts.rooms.state import DecisionId
from hearts.rules.errors import MalformedError
from hearts.wire.base import CommandId, Incoming


class HintRequest(Incoming):
    """Ask the coach about the decision at hand, and about `cards` in particular."""

    type: Literal["hint"]
    decision: DecisionId
    cards: Annotated[list[CardField], Field(max_length=3)] | None = None
    unseen: StrictBool | None = None
    """The answer is only for a warning. If it comes to be shown, an `aided` must follow."""


class PingRequest(Incoming):
    """Check that the socket is alive."""

    type: Literal["ping"]


RoomRequest = commands.SeatAction | commands.MemberAction | commands.HostAction
ClientMessage = Annotated[RoomRequest | HintRequest | PingRequest, Field(discriminator="type")]
_MESSAGE: TypeAdapter[ClientMessage] = TypeAdapter(ClientMessage)


class Request(NamedTuple):
    id: str
    """Chosen by the browser, and kept when it resends."""
    asked: ClientMessage


class _Envelope(BaseModel, extra="allow"):
    id: CommandId


class UnreadableError(MalformedError):
    """A message that is no request. `id` is the one to answer under, if it had one."""

    def __init__(self, message: str, request_id: str | None) -> None:
        super().__init__("malformed", message)
        self.id = request_id


def parse_message(text: str | bytes) -> Request:
    """The request in a socket message, or `UnreadableError` naming the field at fault."""
    try:
        sent = _Envelope.model_validate_json(text)
    except ValidationError as error:
        raise UnreadableError(_explain(error.errors()[0], 0), None) from None
    try:
        return Request(sent.id, _MESSAGE.validate_python(sent.model_extra))
    except ValidationError as error:
        # The first part of a location is the request's type.
        raise UnreadableError(_explain(error.errors()[0], 1), sent.id) from None


def _explain(error: Any, skip: int) -> str:
    if error["type"].startswith("union_tag"):
        return 'The message needs a known "type".'
    field = ".".join(map(str, error["loc"][skip:]))[:60]
    if not field:
        return "The message is not a JSON object."
    if error["type"] == "string_pattern_mismatch" and field.startswith("card"):
        return f'"{field}" is not a card: give its rank, then its suit, in capitals.'
    return f'"{field}": {error["msg"]}.'
