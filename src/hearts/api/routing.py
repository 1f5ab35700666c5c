"""Declaring a route, and calling it with what a request holds."""

import inspect
import json
import re
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from dataclasses import dataclass, field, is_dataclass
from functools import cached_property
from typing import Any, TypeVar

from pydantic import BaseModel, TypeAdapter, ValidationError

from hearts.api.call import Call, Limit
from hearts.api.errors import ApiError

_Handler = TypeVar("_Handler", bound=Callable[..., Awaitable[Any]])


@dataclass(frozen=True, slots=True)
class Reply:
    """What a route returns when one message will not do: a download, or lines as they come."""

    body: str | AsyncIterator[str]
    media_type: str | None = "application/json"
    headers: Mapping[str, str] = field(default_factory=dict)
    status: int = 200

    @classmethod
    def download(cls, body: str | AsyncIterator[str], name: str) -> "Reply":
        return cls(body, headers={"Content-Disposition": f'attachment; filename="{name}"'})

    @classmethod
    def refusing(cls, error: ApiError) -> "Reply":
        return cls(error.body, headers=error.headers or {}, status=error.status)


@dataclass(frozen=True)
class Route:
    """The handler takes the `Call` first, and returns a message, a `Reply` or None.

    Of its other parameters, a message or `bytes` is the body. The rest come by name from the path
    or the query.
    """

    method: str
    path: str
    handler: Callable[..., Awaitable[BaseModel | Reply | None]]
    limit: Limit | None

    def match(self, method: str, path: str) -> dict[str, str] | None:
        """The values in `path`, if this is the route for it."""
        found = re.fullmatch(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", self.path), path)
        return found.groupdict() if found and method == self.method else None

    async def answer(self, call: Call, values: Mapping[str, str], body: bytes) -> Reply:
        """Raises whatever the handler does, and `ApiError` for a malformed request."""
        if self.limit:
            call.spend(self.limit)
        arguments = {name: read(values, body) for name, read in self._readers.items()}
        result = await self.handler(call, **arguments)
        if result is None:
            return Reply("", None, status=204)
        return result if isinstance(result, Reply) else Reply(result.model_dump_json())

    @cached_property
    def _readers(self) -> dict[str, Callable[[Mapping[str, str], bytes], object]]:
        _, *parameters = inspect.signature(self.handler).parameters.values()
        return {parameter.name: _reader(parameter) for parameter in parameters}


class Router:
    """One module's routes. A route's `limit` is spent on every call."""

    def __init__(self, prefix: str) -> None:
        self._prefix = prefix
        self.routes: list[Route] = []

    def _add(
        self, method: str, path: str, limit: Limit | None = None
    ) -> Callable[[_Handler], _Handler]:
        def declare(handler: _Handler) -> _Handler:
            self.routes.append(Route(method, self._prefix + path, handler, limit))
            return handler

        return declare

    def get(self, path: str, limit: Limit | None = None) -> Callable[[_Handler], _Handler]:
        return self._add("GET", path, limit)

    def post(self, path: str, limit: Limit | None = None) -> Callable[[_Handler], _Handler]:
        return self._add("POST", path, limit)

    def delete(self, path: str, limit: Limit | None = None) -> Callable[[_Handler], _Handler]:
        return self._add("DELETE", path, limit)


def _reader(parameter: inspect.Parameter) -> Callable[[Mapping[str, str], bytes], object]:
    name, kind = parameter.name, parameter.annotation
    if kind is bytes:
        return lambda _, body: body
    adapter: TypeAdapter[object] = TypeAdapter(kind)
    if isinstance(kind, type) and (issubclass(kind, BaseModel) or is_dataclass(kind)):
        return lambda _, body: _checked(adapter, _parsed(body))

    def by_name(values: Mapping[str, str], _: bytes) -> object:
        if name not in values and parameter.default is not parameter.empty:
            return parameter.default
        return _checked(adapter, values.get(name), name)

    return by_name


def _parsed(body: bytes) -> object:
    try:
        return json.loads(body)
    except ValueError:
        raise ApiError(400, "malformed", "The request is not valid JSON.") from None


def _checked(adapter: TypeAdapter[object], value: object, *place: str) -> object:
    try:
        return adapter.validate_python(value)
    except ValidationError as error:
        problem = error.errors()[0]
        name = ".".join(map(str, (*place, *problem["loc"]))) or "request"
        raise ApiError(400, "malformed", f"{name[:80]!r}: {problem['msg']}.") from None
