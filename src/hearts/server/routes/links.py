"""Getting other devices here: invitations, short codes, and moving one's identity."""

import logging

import segno
from fastapi import APIRouter, Request

from hearts.rooms.commands import Become
from hearts.server.errors import ApiError
from hearts.server.limits import remote_address
from hearts.server.services import Cookie, CurrentPlayer, KnownPlayer, Server, Services
from hearts.server.settings import StartError
from hearts.server.tunnel import ON_THE_INTERNET
from hearts.wire.lobby import CodeIn, InviteOut, LinkOut, RoomLink, TransferIn

_logger = logging.getLogger(__name__)

router = APIRouter(prefix="/api")


@router.get("/rooms/{room_id}/invite")
async def invite(room_id: str, request: Request, server: Server, player: KnownPlayer) -> InviteOut:
    """The link and code of a room, for those who are in it."""
    own = await server.store.rooms.of(player.id) if player else []
    room = next((room for room in own if room.id == room_id), None)
    if room is None:
        raise ApiError(404, "unknown-room", "You are not in this room.")
    origin, _ = server.network.address_for_others(request)
    link = link_out(server, request, f"/t/{room.id}")
    return InviteOut(**dict(link), code=room.code, join_page=f"{origin}/join")


@router.post("/share", status_code=204)
async def share(request: Request, server: Server) -> None:
    """Open a loopback server to the local network."""
    server.network.check_in_charge(request)
    server.network.share()


@router.post("/tunnel", status_code=204)
async def tunnel(request: Request, server: Server) -> None:
    """Put the server on the internet."""
    server.network.check_in_charge(request)
    try:
        await server.network.open_tunnel()
    except StartError as error:
        raise ApiError(409, "no-tunnel", str(error)) from None
    _logger.warning(ON_THE_INTERNET.format(url=server.network.public_url))


@router.post("/join")
async def look_up(typed: CodeIn, request: Request, server: Server) -> RoomLink:
    # Codes are short enough to guess, so even this computer is limited.
    server.limits.guesses.spend(remote_address(request) or "loopback")
    room_id = await server.store.rooms.find_code(typed.code)
    if room_id is None:
        raise ApiError(404, "unknown-code", "No room has that code. Check it and try again.")
    return RoomLink(id=room_id)


@router.post("/transfer")
async def offer_transfer(request: Request, server: Server, player: CurrentPlayer) -> LinkOut:
    """A link that makes one more device this player's. Its token is a fragment: never logged."""
    token = await server.store.players.offer_transfer(player.id)
    return link_out(server, request, f"/move#{token}")


@router.post("/transfer/accept", status_code=204)
async def accept_transfer(
    offer: TransferIn, server: Server, cookie: Cookie, player: KnownPlayer
) -> None:
    joining = player.id if player and offer.bring_games else None
    accepted = await server.store.players.accept_transfer(offer.token, joining)
    if accepted is None:
        message = "This link has been used or is too old. Make a new one on your other device."
        raise ApiError(404, "spent-link", message)
    owner, secret = accepted
    cookie.replace(secret)
    if joining is not None and joining != owner.id:
        await server.real_tables.hand_over(joining, owner.id)
        for room in await server.store.rooms.of(joining):
            await server.tables.act_for(joining, room.id, Become(owner.id))


def link_out(server: Services, request: Request, path: str) -> LinkOut:
    origin, reach = server.network.address_for_others(request)
    link = origin + path
    qr = segno.make_qr(link).svg_data_uri(light="#fff", border=3, omitsize=True)
    return LinkOut(
        link=link,
        qr=qr,
        reach=reach,
        can_share=server.network.can_share(request),
        can_tunnel=server.network.can_tunnel(request),
    )
