"""Refusals. Each has the body `{"error": {"code": …, "message": …}}`."""

from collections.abc import Mapping

from hearts.history.grading import BusyError
from hearts.history.hand import MissingError
from hearts.messages import Message, Speech, say
from hearts.rules.errors import HeartsError
from hearts.store.errors import DiskError, UnavailableError, UnusableDatabaseError
from hearts.wire.lobby import ErrorDetail, ErrorOut


class ApiError(HeartsError):
    """Raised in a route to refuse the request."""

    def __init__(
        self,
        status: int,
        code: str,
        message: Message | Speech | str,
        headers: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(code, message)
        self.status = status
        self.headers = headers

    @property
    def body(self) -> str:
        return ErrorOut(error=ErrorDetail(code=self.code, message=self.message)).model_dump_json()


_DISK_FULL = say("refusal-disk-full")
_DISK_REFUSED = say("refusal-disk-refused")

FORESEEN = (HeartsError, UnavailableError, UnusableDatabaseError)


def explain(error: Exception) -> ApiError:
    """What the client is told about an exception. An unforeseen one gives nothing away."""
    match error:
        case ApiError():
            return error
        case MissingError():
            return ApiError(404, error.code, error.said)
        case BusyError():
            return ApiError(503, error.code, error.said)
        case HeartsError():
            return ApiError(400, error.code, error.said)
        case DiskError():
            return ApiError(503, "unavailable", _DISK_FULL if error.full else _DISK_REFUSED)
        case UnusableDatabaseError():
            message = say("refusal-newer-version-hearts-saved")
            return ApiError(503, "outdated", message)
        case UnavailableError():
            message = say("refusal-server-cannot-reach-saved")
            return ApiError(503, "unavailable", message, {"Retry-After": "2"})
    return ApiError(500, "internal", say("refusal-something-went-wrong-try"))
