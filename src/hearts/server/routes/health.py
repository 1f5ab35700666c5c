"""Whether the server is well: for a load balancer and Prometheus."""

from fastapi import APIRouter, HTTPException, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from hearts.api.errors import ApiError
from hearts.server.services import Server

router = APIRouter()


@router.api_route("/healthz", methods=["GET", "HEAD"])
async def health(server: Server) -> dict[str, str]:
    """200 when games can be played at full strength, and otherwise 503 with the reason."""
    if server.tables.draining:
        raise ApiError(503, "stopping", "The server is stopping.")
    if server.search.state == "warming":
        raise ApiError(503, "warming", "The computer players are warming up.")
    await server.search.ready()
    if not await server.store.healthy():
        raise ApiError(503, "unavailable", "The database is down, or its disk is full.")
    return {"status": "ok"}


@router.get("/metrics")
async def metrics(request: Request, server: Server) -> Response:
    if server.network.through_tunnel(request):
        raise HTTPException(404)
    if not server.settings.metrics:
        raise HTTPException(404, "Metrics are off. Start the server with --metrics")
    return Response(generate_latest(server.metrics.registry), media_type=CONTENT_TYPE_LATEST)
