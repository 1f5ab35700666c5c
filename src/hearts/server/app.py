"""The ASGI application: every route, behind the guard."""

from fastapi import FastAPI
from starlette.types import ASGIApp

from hearts.server.errors import handle_errors
from hearts.server.guard import Guard
from hearts.server.routes import account, games, health, history, links, realtable, set_up, socket
from hearts.server.services import Services
from hearts.server.site import site

_ROUTERS = (
    socket.router,
    games.router,
    health.router,
    links.router,
    history.router,
    set_up.router,
    account.router,
    realtable.router,
)


def create_app(services: Services) -> ASGIApp:
    """The application. Starting and stopping the services is the caller's job."""
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    app.state.services = services
    handle_errors(app)
    for router in _ROUTERS:
        app.include_router(router)
    app.router.default = site(services.settings.site)
    return Guard(app, services.limits, services.network)
