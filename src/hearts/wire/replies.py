"""What a room's socket sends."""

from typing import Annotated, Literal

from pydantic import Field

from hearts.wire.base import Outgoing
from hearts.wire.coach import AdviceOut
from hearts.wire.snapshot import Snapshot

GoneReason = Literal["unknown", "expired", "locked", "private", "removed", "left", "full", "erased"]


class Ack(Outgoing):
    """The request is saved and its snapshot already sent. It also answers a ping."""

    type: Literal["ack"] = "ack"
    id: str


class Refusal(Outgoing):
    """The request changed nothing. The code `repeated` means that it had already been done."""

    type: Literal["refusal"] = "refusal"
    id: str | None
    """None when the request was too malformed to have one."""
    code: str
    message: str


class HintReply(Outgoing):
    """The coach's answer to a hint request."""

    type: Literal["hint"] = "hint"
    id: str
    advice: AdviceOut


class Gone(Outgoing):
    """The last message on a socket that should not be reopened."""

    type: Literal["gone"] = "gone"
    reason: GoneReason


ServerMessage = Annotated[Snapshot | Ack | Refusal | HintReply | Gone, Field(discriminator="type")]
