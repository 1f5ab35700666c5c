"""A table's line on the home page, and the summary in which that is stored."""

import time
from collections.abc import Sequence

from hearts.messages import shown_name, shown_names
from hearts.rules.seats import Scores
from hearts.store.values import Json, Room
from hearts.wire.lobby import GameLine

# Long enough for friends who play once a week.
_REMATCH_SECONDS = 10 * 24 * 3600
# A first try cannot be left, so it drops off the list by itself.
_TRY_SECONDS = 24 * 3600


def summary(
    mode: str,
    level: str | None,
    deal: int,
    names: Sequence[str],
    people: Sequence[str | None],
    totals: Scores,
    *,
    over: bool,
) -> Json:
    """`deal` is 0 before the first. `names`, `people` and `totals` are by seat."""
    return {
        "v": 1,
        "mode": mode,
        "level": level,
        "deal": deal,
        "names": list(names),
        "people": list(people),
        "totals": list(totals),
        "over": over,
    }


def game_line(room: Room, player: str) -> GameLine | None:
    """How the home page lists a table; None if it holds nothing for the player to return to."""
    saved, idle = room.summary, time.time() - room.updated_at
    if room.kind == "real" and not saved.get("deal"):
        return None
    if saved["over"] and (room.kind != "friends" or idle > _REMATCH_SECONDS):
        return None
    if room.kind == "duplicate" and idle > _TRY_SECONDS:
        return None
    seated = player in saved["people"]
    if not seated and saved["deal"]:
        return None
    return GameLine(
        id=room.id,
        mode=saved["mode"],
        level=saved["level"],
        deal=saved["deal"],
        names=list(shown_names(saved["names"])),
        friends=[
            shown_name(name)
            for name, who in zip(saved["names"], saved["people"], strict=True)
            if who not in (None, player)
        ],
        totals=saved["totals"],
        seat=saved["people"].index(player) if seated else None,
        idle_seconds=max(0, round(idle)),
        over=saved["over"],
    )
