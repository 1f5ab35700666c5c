"""Sending a finished hand for someone else to play, and comparing the tries.

A link holds a random token, and no card. It is not the token that shares a review.
"""

from dataclasses import replace
from hashlib import blake2b
from typing import Literal

from hearts.formats.record import Record
from hearts.formats.replay import read_record
from hearts.history import daily, review
from hearts.history.grading import Search
from hearts.history.hand import HandInReview, MissingError, not_yours
from hearts.history.set_deals import Setting, begun, par_of
from hearts.messages import say, shown_name
from hearts.rules.seats import Seat, with_seat
from hearts.store import Store, StoredHand
from hearts.wire.daily import ChallengeOut, ComparisonOut, Line

_REPLIES_SHOWN = 12


async def make(store: Store, player: str, hand_id: str) -> str:
    """The token for a link to one of the player's hands. Raises a `HeartsError`."""
    hand = await store.archive.hand(player, hand_id)
    if hand is not None:
        Setting.of(hand)
        # Hashed, because a game's id names its room, which is an invitation.
        place = f"{hand.game_id} {hand.number} {hand.seat}"
        deal = hand.set_deal or blake2b(place.encode(), digest_size=10).hexdigest()
        if token := await store.tries.challenge(hand, deal):
            return token
    raise not_yours()


async def find(store: Store, token: str) -> tuple[StoredHand, str]:
    """The challenger's hand, and the name of its deal."""
    hand = await store.tries.challenger(token)
    if hand is None or hand.set_deal is None:
        raise MissingError("no-hand", say("refusal-link-incomplete-challenge-was"))
    return hand, hand.set_deal


async def sat_at(store: Store, player: str, hand: StoredHand) -> bool:
    """Whether the player was at that very table, and so has seen the cards."""
    own = await store.archive.hands_of_game(player, hand.game_id)
    return any(one.number == hand.number for one in own)


async def offer(store: Store, player: str, token: str) -> ChallengeOut:
    hand, deal = await find(store, token)
    setting, tried = Setting.of(hand), (await store.tries.first(player, [deal])).get(deal)
    own = hand if hand.player == player else tried
    return ChallengeOut(
        direction=setting.deal.board.direction.value,
        rules=setting.deal.board.rules,
        level=setting.level.value,
        begun=deal in await begun(store, player),
        hand=own.id if own else None,
    )


async def compare(
    store: Store, search: Search, hand: StoredHand, deal: str, token: str | None
) -> ComparisonOut:
    """`token` is that of a challenge which the player opened after finishing its deal."""
    own = HandInReview.of(hand)
    first = (await store.tries.first(hand.player, [deal])).get(deal)
    expert = read_record((await par_of(store, search, hand))["record"])
    lines = [_line("you", own, own.record, hand), _line("expert", own, expert, None)]
    token = token or hand.reply_to
    challenger = await store.tries.challenger(token) if token else None
    if challenger and challenger.set_deal == deal and challenger.player != hand.player:
        lines.append(_line("challenger", own, read_record(challenger.record), challenger))
    if hand.challenge_token:
        replies = await store.tries.replies(hand.challenge_token, _REPLIES_SHOWN)
        lines += [_line("friend", own, read_record(one.record), one) for one in replies]
    return ComparisonOut(
        day=daily.day_of(deal),
        counts=hand.kind != "practice" and first is not None and first.id == hand.id,
        challenged=hand.challenge_token is not None,
        lines=lines,
    )


def _line(
    by: Literal["you", "expert", "challenger", "friend"],
    own: HandInReview,
    record: Record,
    hand: StoredHand | None,
) -> Line:
    seat = Seat[hand.seat] if hand else own.seat
    name = record.names[seat]
    # Whoever else sat at another person's table stays unnamed.
    shown = replace(record, names=with_seat(own.record.names, seat, name))
    laid = review.lay_out(HandInReview(shown, seat, own.stored), None)
    return Line(
        by=by,
        name=None if name == seat.compass else shown_name(name),
        points=record.result[seat],
        helped=hand is not None and (hand.taken_back or bool(hand.notes.get("aided"))),
        review=laid,
    )
