"""Refusals. Each has the body `{"error": {"code": …, "message": …}}`."""

from collections.abc import Mapping

from hearts.history.grading import BusyError
from hearts.history.hand import MissingError
from hearts.rules.errors import HeartsError
from hearts.store.errors import DiskError, UnavailableError, UnusableDatabaseError
from hearts.wire.lobby import ErrorDetail, ErrorOut


class ApiError(Exception):
    """Raised in a route to refuse the request."""

    def __init__(
        self, status: int, code: str, message: str, headers: Mapping[str, str] | None = None
    ) -> None:
        super().__init__(code)
        self.status = status
        self.code = code
        self.message = message
        self.headers = headers

    @property
    def body(self) -> str:
        return ErrorOut(error=ErrorDetail(code=self.code, message=self.message)).model_dump_json()


FORESEEN = (ApiError, HeartsError, UnavailableError, UnusableDatabaseError)


def explain(error: Exception) -> ApiError:
    """What the client is told about an exception. An unforeseen one gives nothing away."""
    match error:
        case ApiError():
            return error
        case MissingError():
            return ApiError(404, error.code, error.message)
        case BusyError():
            return ApiError(503, error.code, error.message)
        case HeartsError():
            return ApiError(400, error.code, error.message)
        case DiskError():
            return ApiError(503, "unavailable", str(error))
        case UnusableDatabaseError():
            message = "A newer version of Hearts has saved games here. Connect, and reload."
            return ApiError(503, "outdated", message)
        case UnavailableError():
            message = "The server cannot reach its saved games just now. Try again in a moment."
            return ApiError(503, "unavailable", message, {"Retry-After": "2"})
    return ApiError(500, "internal", "Something went wrong. Try again.")
