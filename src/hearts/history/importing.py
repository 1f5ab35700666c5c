"""Adding an export's hands, games and answers to a history. Grades are made again."""

from collections.abc import Iterator
from typing import Any

from hearts.formats.record import write_record
from hearts.formats.replay import read_record
from hearts.history.grading import Search
from hearts.messages import say
from hearts.rules.errors import HeartsError, MalformedError
from hearts.store import Answer, Store, StoredGame, StoredHand
from hearts.wire.account import Export, ExportedHand, ExportedScore


async def add(
    store: Store, search: Search, player: str, export: Export, *, correcting: bool
) -> int:
    """Save all of it or none, and count the new hands. Adding it again changes nothing.

    What the player already has is left as it is, unless `correcting`.
    """
    # Checking hundreds of hands would hold up every table if it ran on the event loop.
    hands = await search(lambda: list(_hands(player, export)))
    games = [StoredGame(**game.model_dump()) for game in export.games]
    await store.answers.add(player, [Answer(**one.model_dump()) for one in export.answers])
    return await store.archive.take_in(player, hands, games, correcting=correcting)


def _hands(player: str, export: Export) -> Iterator[StoredHand]:
    for score in export.scores_only:
        yield _stored(player, score, kind="real", seat="S", points=score.points)
    for hand in export.hands:
        try:
            yield _with_cards(player, hand)
        except HeartsError as error:
            raise MalformedError(
                error.code, say("refusal-in-imported-hand", hand=hand.number, problem=error.message)
            ) from None


def _with_cards(player: str, hand: ExportedHand) -> StoredHand:
    record = read_record(hand.record)
    if record.seat is None or not record.dealt[record.seat]:
        raise MalformedError("missing-field", say("refusal-record-needs-seat-whose"))
    return _stored(
        player,
        hand,
        **({"id": hand.id} if hand.id else {}),
        kind=hand.kind,
        seat=record.seat.name,
        points=record.result[record.seat],
        taken_back=hand.taken_back,
        set_deal=hand.set_deal,
        record=write_record(record),
        notes=hand.notes.model_dump(exclude_unset=True),
    )


def _stored(player: str, hand: ExportedScore, **known: Any) -> StoredHand:
    blank: dict[str, Any] = {
        "id": f"{hand.game}-{hand.number}",
        "record": {},
        "notes": {},
        "taken_back": False,
    }
    known = blank | known
    return StoredHand(
        player=player,
        game_id=hand.game,
        number=hand.number,
        finished_at=hand.finished_at,
        grades=None,
        share_token=None,
        **known,
    )
