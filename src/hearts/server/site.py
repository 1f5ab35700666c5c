"""The built client: compressed files where the browser takes them, and one page for every path."""

import mimetypes
from pathlib import Path

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import FileResponse, Response
from starlette.types import Receive, Scope, Send

from hearts.server.errors import ApiError

_ENCODINGS = (("br", ".br"), ("gzip", ".gz"))
# The system's own table is not asked about these: some Windows machines call scripts plain text.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


class Site:
    """An ASGI app that serves `folder`."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder.resolve()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await send({"type": "websocket.close"})
            return
        file = self._find(scope["path"])
        if scope["method"] not in {"GET", "HEAD"}:
            raise HTTPException(405)
        await self._respond(file, Headers(scope=scope))(scope, receive, send)

    def _find(self, path: str) -> Path:
        try:
            file = (self._folder / path.lstrip("/")).resolve()
            if file.is_relative_to(self._folder) and file.is_file():
                return file
        except (OSError, ValueError):
            raise HTTPException(404) from None
        if path.startswith(("/api/", "/assets/")) or "." in path.rpartition("/")[2]:
            raise HTTPException(404)
        page = self._folder / "index.html"
        if not page.is_file():
            raise ApiError(503, "no-site", "The pages are missing. Install Hearts again.")
        return page

    def _respond(self, file: Path, request: Headers) -> Response:
        kind = _TYPES.get(file.suffix) or mimetypes.guess_type(file)[0]
        if file.suffix == ".html":
            # The page carries the cookie, so no shared cache may keep it.
            caching = "no-store"
        elif file.parent == self._folder / "assets":
            caching = "public, max-age=31536000, immutable"
        else:
            caching = "public, max-age=3600"
        headers = {"Cache-Control": caching, "Vary": "Accept-Encoding"}
        accepted = request.get("accept-encoding", "").replace(" ", "").split(",")
        for encoding, suffix in _ENCODINGS:
            compressed = file.with_name(file.name + suffix)
            if encoding in accepted and compressed.is_file():
                headers["Content-Encoding"] = encoding
                file = compressed
                break
        return FileResponse(file, headers=headers, media_type=kind, stat_result=file.stat())
