"""The ASGI application: every route, behind the guard."""

from functools import partial

from fastapi import FastAPI
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp

from hearts.api.routes import every_route
from hearts.api.routing import Route
from hearts.server.guard import Guard
from hearts.server.responses import handle_errors, response
from hearts.server.routes import health, links, offline, socket
from hearts.server.services import Services, call_of
from hearts.server.site import site


def create_app(services: Services) -> ASGIApp:
    """The application. Starting and stopping the services is the caller's job."""
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    app.state.services = services
    handle_errors(app)
    for router in (socket.router, health.router, offline.router):
        app.include_router(router)
    for route in (*every_route(), *links.router.routes):
        app.add_route(route.path, partial(_answer, route), [route.method])
    app.router.default = site(services.settings.site)
    return Guard(app, services.limits, services.network)


async def _answer(route: Route, request: Request) -> Response:
    values = {**request.query_params, **request.path_params}
    # The guard has read and bounded every body but that of a GET.
    body = b"" if route.method == "GET" else await request.body()
    return response(await route.answer(await call_of(request), values, body))
