"""Files to download: one game, and everything that is kept about a player."""

import json
from collections.abc import AsyncIterator, Sequence
from dataclasses import asdict

from hearts.formats.saved_game import VERSION as GAME_VERSION
from hearts.history import stored_grades
from hearts.history.hand import HandInReview, no_game
from hearts.store import Json, Store, StoredHand

VERSION = 1
_PAGE = 10
"""Hands read, and put into words, between turns for everyone else."""


async def saved_game(store: Store, player: str, game: str) -> Json:
    """The hands that the player finished in a game, as `hearts review` reads them."""
    hands = await store.archive.hands_of_game(player, game)
    if not hands:
        raise no_game()
    return {"version": GAME_VERSION, "records": [_record(hand) for hand in hands]}


async def everything(store: Store, player: str) -> AsyncIterator[str]:
    """One JSON document, in pieces. A room's log is left out: it holds other people's cards."""
    rooms = [
        {"id": room.id, "kind": room.kind, "updated_at": room.updated_at}
        for room in await store.rooms.of(player)
    ]
    head = {"version": VERSION, "rooms": rooms, **await _outcomes(store, player, None)}
    yield json.dumps(head).removesuffix("}") + ', "hands": ['
    last = ""
    while page := await store.archive.hands(player, last, _PAGE):
        yield ("," if last else "") + ",".join(f"\n{json.dumps(_graded(hand))}" for hand in page)
        last = page[-1].id
    yield "\n]}\n"


async def of_games(store: Store, player: str, games: Sequence[str]) -> Json:
    """The part of that document which holds these games, less their grades."""
    hands = [hand for game in games for hand in await store.archive.hands_of_game(player, game)]
    outcomes = await _outcomes(store, player, games)
    return {"version": VERSION, **outcomes, "hands": list(map(_entry, hands))}


async def _outcomes(store: Store, player: str, ids: Sequence[str] | None) -> Json:
    scores = [
        {"game": h.game_id, "number": h.number, "points": h.points, "finished_at": h.finished_at}
        for h in await store.archive.scores_only(player, ids)
    ]
    games = await store.archive.games(player, ids)
    answers = list(map(asdict, await store.answers.of(player)))
    return {"games": list(map(asdict, games)), "scores_only": scores, "answers": answers}


def _record(hand: StoredHand) -> Json:
    # In a saved game, a record with no totals would carry on from the one before.
    return {"scores": dict.fromkeys("NESW", 0), **hand.record, "seat": hand.seat}


def _entry(hand: StoredHand) -> Json:
    return {
        "id": hand.id,
        "game": hand.game_id,
        "number": hand.number,
        "kind": hand.kind,
        "finished_at": hand.finished_at,
        "taken_back": hand.taken_back,
        "shared": hand.share_token is not None,
        "record": _record(hand),
        "notes": hand.notes,
        **({"set_deal": hand.set_deal} if hand.set_deal else {}),
        **({"par": hand.par["points"]} if hand.par else {}),
    }


def _graded(hand: StoredHand) -> Json:
    return {**_entry(hand), "grades": _grades(hand)}


def _grades(hand: StoredHand) -> Json | None:
    if hand.grades is None or hand.grades.get("version") != stored_grades.VERSION:
        return hand.grades
    reviewed = HandInReview.of(hand)
    grades = reviewed.grades()
    assert grades is not None
    return stored_grades.in_words(grades, reviewed.places(), reviewed.voice)
