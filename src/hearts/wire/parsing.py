"""Reading what a browser sends, and turning it into a room's command."""

from typing import Any

from pydantic import TypeAdapter, ValidationError

from hearts.engine.levels import Level
from hearts.rooms import commands
from hearts.rooms.state import DecisionId, Person, Settings
from hearts.rules.cards import BY_CODE, from_codes
from hearts.rules.errors import MalformedError
from hearts.rules.seats import Seat
from hearts.wire import requests
from hearts.wire.base import CommandId, Outgoing
from hearts.wire.options import RoomOptions
from hearts.wire.requests import ClientMessage, DecisionKey, RoomRequest

_MESSAGE: TypeAdapter[ClientMessage] = TypeAdapter(ClientMessage)
_PLAIN: dict[str, commands.Action] = {
    "stand": commands.Stand(),
    "leave": commands.Leave(),
    "resume": commands.Resume(),
    "start": commands.Start(),
    "open": commands.Open(),
    "close": commands.Close(),
}


class _AnyRequest(Outgoing):
    id: CommandId


class UnreadableError(MalformedError):
    """A message that is no request. `id` is the one to answer under, if it had one."""

    def __init__(self, message: str, request_id: str | None) -> None:
        super().__init__("malformed", message)
        self.id = request_id


def parse_message(text: str | bytes) -> ClientMessage:
    """The request in a socket message, or `UnreadableError` naming the field at fault."""
    try:
        return _MESSAGE.validate_json(text)
    except ValidationError as error:
        raise UnreadableError(_explain(error.errors()[0]), _id_of(text)) from None


def to_decision(key: DecisionKey) -> DecisionId:
    return DecisionId(key.deal, key.trick, key.control)


def to_settings(options: RoomOptions) -> Settings:
    return Settings(options.rules, Level(options.level), options.coaches, options.turn_seconds)


def to_command(request: RoomRequest, person: Person) -> commands.Ask:
    return commands.Ask(person, request.id, _action(request))


def _action(request: RoomRequest) -> commands.Action:
    match request:
        case requests.PlayRequest():
            return commands.Play(to_decision(request.decision), BY_CODE[request.card])
        case requests.PassRequest():
            return commands.Pass(to_decision(request.decision), from_codes(request.cards))
        case requests.MoonRequest():
            return commands.ChooseMoon(to_decision(request.decision), request.way)
        case requests.FinishRequest():
            return commands.Finish(to_decision(request.decision))
        case requests.UndoRequest():
            return commands.TakeBack(to_decision(request.decision))
        case requests.NextRequest():
            return commands.Ready(request.deal)
        case requests.NameRequest():
            return commands.Rename(request.name)
        case requests.FaceRequest():
            return commands.PickFace(request.face)
        case requests.SitRequest():
            return commands.Sit(Seat[request.seat], request.name)
        case requests.PlainRequest():
            return _PLAIN[request.type]
        case requests.ConfigureRequest():
            return commands.Configure(to_settings(request.options))
        case requests.LockRequest():
            return commands.Lock(request.locked)
        case requests.MemberRequest(type="remove"):
            return commands.Remove(request.member)
        case requests.MemberRequest(type="unseat"):
            return commands.Unseat(request.member)
        case requests.MemberRequest():
            return commands.Promote(request.member)
        case requests.ReactRequest():
            return commands.React(request.reaction)


def _explain(error: Any) -> str:
    if error["type"].startswith("union_tag"):
        return 'The message needs a known "type".'
    # The first part of a location is the request's type.
    field = ".".join(map(str, error["loc"][1:]))[:60]
    if not field:
        return "The message is not a JSON object."
    if error["type"] == "string_pattern_mismatch" and field.startswith("card"):
        return f'"{field}" is not a card: give its rank, then its suit, in capitals.'
    return f'"{field}": {error["msg"]}.'


def _id_of(text: str | bytes) -> str | None:
    try:
        return _AnyRequest.model_validate_json(text).id
    except ValidationError:
        return None
