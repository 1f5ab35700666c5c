"""Refusals over HTTP. Each has the body `{"error": {"code": …, "message": …}}`."""

from collections.abc import Mapping
from http import HTTPStatus

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from hearts.history.grading import BusyError
from hearts.history.hand import MissingError
from hearts.rules.errors import HeartsError
from hearts.store import UnavailableError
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

    def response(self) -> Response:
        body = ErrorOut(error=ErrorDetail(code=self.code, message=self.message))
        return Response(body.model_dump_json(), self.status, self.headers, "application/json")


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
        case UnavailableError():
            message = "The server cannot reach its saved games just now. Try again in a moment."
            return ApiError(503, "unavailable", message, {"Retry-After": "2"})
        case RequestValidationError():
            return ApiError(400, "malformed", _first_problem(error))
        case HTTPException():
            status = HTTPStatus(error.status_code)
            code = status.phrase.lower().replace(" ", "-")
            return ApiError(status, code, f"{error.detail}.", error.headers)
    return ApiError(500, "internal", "Something went wrong on the server. Try again.")


def handle_errors(app: FastAPI) -> None:
    """Answer every exception that a route raises in the one shape."""

    async def respond(_: Request, error: Exception) -> Response:
        return explain(error).response()

    kinds = (ApiError, HeartsError, UnavailableError, RequestValidationError, HTTPException)
    for kind in (*kinds, Exception):
        app.add_exception_handler(kind, respond)


def _first_problem(error: RequestValidationError) -> str:
    problem = error.errors()[0]
    if problem["type"] == "json_invalid":
        return "The request is not valid JSON."
    field = ".".join(map(str, problem["loc"][1:])) or "request"
    return f"{field[:80]!r}: {problem['msg']}."
