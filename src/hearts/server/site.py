"""The built client: its files, compressed and cached, and one page for every other path."""

from pathlib import Path
from typing import cast

from servestatic import ServeStaticASGI
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route, Router
from starlette.types import ASGIApp

from hearts.api.errors import ApiError
from hearts.bundle.download import NO_SITE


def site(folder: Path) -> ASGIApp:
    """An app that serves the files that are in `folder` now."""
    index = folder / "index.html"

    async def page(request: Request) -> Response:
        path = request.scope["path"]
        if path.startswith(("/api/", "/assets/")) or "." in path.rpartition("/")[2]:
            raise HTTPException(404)
        if not index.is_file():
            raise ApiError(503, "no-site", NO_SITE)
        return FileResponse(index)

    files = ServeStaticASGI(
        Router([Route("/{path:path}", page)]),
        folder if folder.is_dir() else None,
        max_age=3600,
        immutable_file_test="^/assets/",
        allow_all_origins=False,
        mimetypes={".webmanifest": "application/manifest+json"},
    )
    return cast("ASGIApp", files)
