"""Getting other devices here: invitations, codes, shared hands, challenges and identities."""

import logging

import segno

from hearts.api.errors import ApiError
from hearts.api.routes.daily import sit_down
from hearts.api.routing import Router
from hearts.history import challenges
from hearts.history.hand import not_yours
from hearts.history.set_deals import Setting
from hearts.messages import say
from hearts.rooms import SetDeal
from hearts.rooms.commands import Become
from hearts.server.services import ServerCall
from hearts.server.settings import StartError
from hearts.server.tunnel import ON_THE_INTERNET
from hearts.wire.daily import ChallengeOut, TakeUp
from hearts.wire.lobby import CodeIn, InviteOut, LinkOut, RoomLink, TransferIn

_logger = logging.getLogger(__name__)

router = Router("/api")


@router.get("/rooms/{room_id}/invite")
async def invite(call: ServerCall, room_id: str) -> InviteOut:
    """The link and code of a room, for those who are in it."""
    own = await call.store.rooms.of(call.reader)
    room = next((room for room in own if room.id == room_id), None)
    if room is None:
        raise ApiError(404, "unknown-room", say("refusal-not-room"))
    origin, _ = call.server.network.address_for_others(call.connection)
    link = _link_out(call, f"/t/{room.id}")
    return InviteOut(**dict(link), code=room.code, join_page=f"{origin}/join")


@router.post("/share")
async def share(call: ServerCall) -> None:
    """Open a loopback server to the local network."""
    call.server.network.check_in_charge(call.connection)
    call.server.network.share()


@router.post("/tunnel")
async def tunnel(call: ServerCall) -> None:
    """Put the server on the internet."""
    call.server.network.check_in_charge(call.connection)
    try:
        await call.server.network.open_tunnel()
    except StartError as error:
        raise ApiError(409, "no-tunnel", error.said) from None
    _logger.warning(ON_THE_INTERNET.format(url=call.server.network.public_url))


@router.post("/join")
async def look_up(call: ServerCall, typed: CodeIn) -> RoomLink:
    # Codes are short enough to guess, so even this computer is limited.
    call.server.limits.guesses.spend(call.address or "loopback")
    room_id = await call.store.rooms.find_code(typed.code)
    if room_id is None:
        raise ApiError(404, "unknown-code", say("refusal-no-room-code-check"))
    return RoomLink(id=room_id)


@router.post("/transfer")
async def offer_transfer(call: ServerCall) -> LinkOut:
    """A link that makes one more device this player's. Its token is a fragment: never logged."""
    token = await call.store.players.offer_transfer(await call.player())
    return _link_out(call, f"/move#{token}")


@router.post("/transfer/accept")
async def accept_transfer(call: ServerCall, offer: TransferIn) -> None:
    joining = call.known if offer.bring_games else None
    accepted = await call.store.players.accept_transfer(offer.token, joining)
    if accepted is None:
        message = say("refusal-link-used-too-old")
        raise ApiError(404, "spent-link", message)
    owner, secret = accepted
    call.cookie.replace(secret)
    if joining is not None and joining != owner.id:
        await call.real_tables.hand_over(joining, owner.id)
        for room in await call.store.rooms.of(joining):
            await call.tables.act_for(joining, room.id, Become(owner.id))


@router.post("/hands/{hand}/share")
async def share_hand(call: ServerCall, hand: str) -> LinkOut:
    token = await call.store.archive.share(call.reader, hand)
    if token is None:
        raise not_yours()
    return _link_out(call, f"/shared/{token}")


@router.delete("/hands/{hand}/share")
async def unshare_hand(call: ServerCall, hand: str) -> None:
    await call.store.archive.unshare(call.reader, hand)


@router.post("/hands/{hand}/challenge")
async def challenge(call: ServerCall, hand: str) -> LinkOut:
    return _link_out(call, f"/challenge/{await challenges.make(call.store, call.reader, hand)}")


@router.delete("/hands/{hand}/challenge")
async def withdraw_challenge(call: ServerCall, hand: str) -> None:
    await call.store.tries.withdraw(call.reader, hand)


@router.get("/challenges/{token}")
async def open_challenge(call: ServerCall, token: str) -> ChallengeOut:
    return await challenges.offer(call.store, call.reader, token)


@router.post("/challenges/{token}")
async def take_up(call: ServerCall, token: str, who: TakeUp) -> RoomLink:
    hand, deal = await challenges.find(call.store, token)
    seen = await challenges.sat_at(call.store, call.reader, hand)
    return await sit_down(call, SetDeal(deal, token), Setting.of(hand), who.name, seen=seen)


def _link_out(call: ServerCall, path: str) -> LinkOut:
    origin, reach = call.server.network.address_for_others(call.connection)
    link = origin + path
    qr = segno.make_qr(link).svg_data_uri(light="#fff", border=3, omitsize=True)
    return LinkOut(
        link=link,
        qr=qr,
        reach=reach,
        can_share=call.server.network.can_share(call.connection),
        can_tunnel=call.server.network.can_tunnel(call.connection),
    )
