"""Replies and refusals as HTTP responses."""

from http import HTTPStatus

from fastapi import FastAPI
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from hearts.api.errors import FORESEEN, ApiError, explain
from hearts.api.routing import Reply


def response(reply: Reply) -> Response:
    if isinstance(reply.body, str):
        return Response(reply.body, reply.status, reply.headers, reply.media_type)
    headers = {**reply.headers, "X-Accel-Buffering": "no"}
    return StreamingResponse(reply.body, reply.status, headers, reply.media_type)


def refuse(error: Exception) -> Response:
    if isinstance(error, HTTPException):
        status = HTTPStatus(error.status_code)
        code = status.phrase.lower().replace(" ", "-")
        error = ApiError(status, code, f"{error.detail}.", error.headers)
    return response(Reply.refusing(explain(error)))


def handle_errors(app: FastAPI) -> None:
    """Answer every exception that a route raises in the one shape."""

    async def respond(_: Request, error: Exception) -> Response:
        return refuse(error)

    for kind in (*FORESEEN, HTTPException, Exception):
        app.add_exception_handler(kind, respond)
