"""The download for offline play, which is packed when it is first asked for."""

import asyncio
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response

from hearts.bundle.download import LIST, pack, read_pages
from hearts.server.services import Server

router = APIRouter()


@router.get(f"/{LIST}")
@router.get("/offline/{name}")
async def download(request: Request, server: Server) -> Response:
    async with server.packing:
        packed = await asyncio.to_thread(_packed, server.settings.site)
    path = request.scope["path"].removeprefix("/")
    if path not in packed:
        raise HTTPException(404)
    kind = "application/json" if path == LIST else "application/octet-stream"
    return Response(packed[path], media_type=kind)


@cache
def _packed(site: Path) -> Mapping[str, bytes]:
    return pack(read_pages(site)).packed
