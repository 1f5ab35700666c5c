"""Real table as a kind of table: its line on the home page, and what it files."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from hearts import realtable
from hearts.formats.fields import write_by_seat
from hearts.formats.record import Record, write_record
from hearts.realtable import ME, Event, Journal, RealGame, Tap
from hearts.rules.scoring import add_scores
from hearts.rules.seats import SEATS
from hearts.store.values import FinishedGame, FinishedHand, Results
from hearts.tables.kind import Listing, TableKind
from hearts.tables.lobby import summary

GAME = 1
"""The number under which its game is filed: a Real table's log holds just one."""


def real_kind(player: str) -> TableKind[Journal, Tap, Event]:
    """The kind of this player's own table, whose log does not name them."""
    return TableKind(
        stored_as=["real"],
        decide=realtable.decide,
        load=realtable.load,
        to_json=realtable.to_json,
        from_json=realtable.from_json,
        is_checkpoint=lambda _: False,
        listing=partial(_listing, player),
        results=partial(_results, player),
    )


def records(game: RealGame) -> dict[int, Record]:
    """By number, the deals that have a score and at least the player's 13 cards.

    Each holds the penalties given from its deal up to the next record.
    """
    found: dict[int, Record] = {}
    for number, row in enumerate(game.sheet, 1):
        if row.result is not None and (view := row.view) is not None:
            found[number] = Record.of_view(view, row.result.scores, game.names, row.state.misplays)
        if found:
            latest = found[at := max(found)]
            found[at] = replace(latest, penalty=add_scores(latest.penalty, row.entries.penalty))
    return found


def _listing(player: str, journal: Journal) -> Listing:
    game = journal.game
    deal = 0 if all(entries.blank for entries in game.deals) else len(game.deals)
    people = [player if seat is ME else None for seat in SEATS]
    totals = game.sheet[-1].totals
    line = summary("real", None, deal, game.names, people, totals, over=bool(game.winners))
    return Listing("real", line, [player])


def _results(player: str, journals: Sequence[Journal]) -> Results:
    """Any entry can be corrected, so this is the difference between two whole games."""
    old, new = journals[0].game if len(journals) > 1 else RealGame(), journals[-1].game
    filed, due = _hands(player, old), _hands(player, new)
    return Results(
        hands=[hand for number, hand in due.items() if filed.get(number) != hand],
        games=[_outcome(player, new)] if new.winners else (),
        withdrawn_hands=[(GAME, number) for number in filed.keys() - due.keys()],
        withdrawn_games=[GAME] if old.winners and not new.winners else (),
    )


def _hands(player: str, game: RealGame) -> dict[int, FinishedHand]:
    written = {number: write_record(record) for number, record in records(game).items()}
    return {
        number: FinishedHand(
            player, GAME, number, ME.name, written.get(number), row.result.scores[ME]
        )
        for number, row in enumerate(game.sheet, 1)
        if row.result is not None and not row.entries.thrown_in
    }


def _outcome(player: str, game: RealGame) -> FinishedGame:
    rows = game.sheet
    sheet = {"names": game.names, "totals": [row.totals for row in rows if row.result is not None]}
    scores = write_by_seat(rows[-1].totals)
    return FinishedGame(player, GAME, ME.name, ME in game.winners, scores, sheet)
