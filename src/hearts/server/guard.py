"""What every request passes through: origin, rate, size, the cookie and protective headers."""

import asyncio
import re
from itertools import accumulate

from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from hearts.api.errors import ApiError
from hearts.messages import say, speaking
from hearts.server.cookie import Credential
from hearts.server.limits import BODY_BYTES, NESTING, Limits, remote_address
from hearts.server.network import Network
from hearts.server.responses import refuse

_SAFE_METHODS = frozenset({"GET", "HEAD"})
_BODY_SECONDS = 30
# Its body is any file that someone chose, and its reader checks the depth and names the line.
_UPLOAD = "/api/review/file"
_POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; "
    "img-src 'self' data:; font-src 'self'; manifest-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    # A room's address is its secret. "no-referrer" would also blank the Origin of a POST.
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}
# A string needs no closing quote here, so that no input makes the scan start over.
_NOT_BRACKETS = re.compile(rb'"(?:[^"\\]|\\.)*+"?|[^"\[\]{}]+', re.DOTALL)


class Guard:
    """ASGI middleware. A refused request never reaches a route."""

    def __init__(self, app: ASGIApp, limits: Limits, network: Network) -> None:
        self._app = app
        self._limits = limits
        self._network = network

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        connection = HTTPConnection(scope)
        with speaking(connection.query_params.get("language")):
            await self._admit(connection, receive, send)

    async def _admit(self, connection: HTTPConnection, receive: Receive, send: Send) -> None:
        scope = connection.scope
        api = scope["path"].startswith("/api/")
        credential = connection.state.credential = Credential(connection)
        admitted = False

        async def send_with_headers(message: Message) -> None:
            if message["type"] in {"http.response.start", "websocket.accept"}:
                message.setdefault("headers", [])
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault("Cache-Control", "no-store")
                page = headers.get("Content-Type", "").startswith("text/html")
                if admitted and (page or (api and credential.new)):
                    headers.append("Set-Cookie", credential.header(secure=self._https(connection)))
                    headers["Cache-Control"] = "no-store"
            await send(message)

        try:
            if api:
                self._limits.requests.spend(remote_address(connection))
            if scope.get("method") not in _SAFE_METHODS:
                self._check_origin(connection)
                if scope["type"] == "http":
                    receive = _replaying(await _read_body(Request(scope, receive)), receive)
        except ClientDisconnect:
            return
        except ApiError as refusal:
            if scope["type"] == "http":
                await refuse(refusal)(scope, receive, send_with_headers)
            else:
                await send({"type": "websocket.close"})
            return
        admitted = True
        await self._app(scope, receive, send_with_headers)

    def _https(self, connection: HTTPConnection) -> bool:
        if connection.scope["scheme"] in {"https", "wss"}:
            return True
        if not (self._network.public_url or "").startswith("https:"):
            return False
        # Browsers drop a Secure cookie sent over plain http, as when the operator comes direct.
        host = connection.headers.get("host", "").lower()
        return self._network.public_url == f"https://{host}" or any(
            name in connection.headers for name in ("x-forwarded-for", "forwarded")
        )

    def _check_origin(self, connection: HTTPConnection) -> None:
        """Browsers name the page behind each write and socket. Other programs name none."""
        origin = connection.headers.get("origin")
        if origin is None:
            allowed = connection.headers.get("sec-fetch-site") in {None, "same-origin", "none"}
        else:
            host = connection.headers.get("host", "").lower()
            allowed = origin.lower() in {
                f"http://{host}",
                f"https://{host}",
                self._network.public_url,
            }
        if not allowed:
            raise ApiError(
                403,
                "foreign-origin",
                say("refusal-request-came-from-another"),
            )


def nesting(text: bytes) -> int:
    """How deep the brackets of JSON text go, found without parsing it."""
    steps = (1 if bracket in b"[{" else -1 for bracket in _NOT_BRACKETS.sub(b"", text))
    return max(accumulate(steps), default=0)


async def _read_body(request: Request) -> bytes:
    message = say("refusal-file-request-over-limit", size=BODY_BYTES // 2**20)
    too_large = ApiError(413, "too-large", message)
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > BODY_BYTES:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(_BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > BODY_BYTES:
                    raise too_large
    except TimeoutError:
        raise ApiError(408, "too-slow", say("refusal-request-took-too-long")) from None
    if request.scope["path"] != _UPLOAD and nesting(bytes(body)) > NESTING:
        raise ApiError(400, "too-deep", say("refusal-nested-more-than-levels", nesting=NESTING))
    return bytes(body)


def _replaying(body: bytes, receive: Receive) -> Receive:
    waiting: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return waiting.pop() if waiting else await receive()

    return replay
