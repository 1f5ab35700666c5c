"""`hearts review`: grade the decisions in a saved hand or game."""

import json
from pathlib import Path
from typing import Annotated

import typer

from hearts.cli.language import LanguageOption
from hearts.formats import fields
from hearts.formats.record import Record
from hearts.formats.saved_game import read_records
from hearts.messages import ENGLISH, say
from hearts.rules.errors import MalformedError
from hearts.rules.seats import SEATS, Seat


def review(
    file: Annotated[
        Path,
        typer.Argument(
            metavar="FILE", help="A record, a saved game or your data; - for standard input."
        ),
    ],
    seat: Annotated[
        str | None,
        typer.Option(
            metavar="N|E|S|W|all",
            help="Whom to grade: a seat or a name. By default the record's own seat, else all.",
        ),
    ] = None,
    hand: Annotated[
        int | None, typer.Option(min=1, help="Grade only this hand of a game, counting from 1.")
    ] = None,
    seed: Annotated[int, typer.Option(help="The same seed gives the same grades.")] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON instead of tables.")] = False,
    language: LanguageOption = ENGLISH,
) -> None:
    """Grade a saved hand or game. Each choice is judged on what the player knew then."""
    from hearts.cli import review_game, review_report

    records = list(enumerate(read_records(file), start=1))
    if hand is not None:
        if hand > len(records):
            raise MalformedError(
                "no-such-hand", say("cli-hand-file", hand=hand, count=len(records))
            )
        records = [records[hand - 1]]
    graded = review_report.grade_all(
        [(number, record, who) for number, record in records for who in _seats(record, seat)], seed
    )
    games = review_game.finished_games(graded) if hand is None else []
    if as_json:
        summaries = [summary for game in games for summary in review_game.as_json(game)]
        print(json.dumps(review_report.as_json(graded) | {"games": summaries}))
    else:
        review_report.show(graded)
        for game in games:
            review_game.show(game)


def _seats(record: Record, asked: str | None) -> list[Seat]:
    known = [seat for seat in SEATS if record.dealt[seat]]
    if asked is None:
        return known if record.seat is None else [record.seat]
    word = asked.strip().casefold()
    if word == "all":
        return known
    named = [seat for seat in SEATS if record.names[seat].casefold() == word]
    seat = named[0] if len(named) == 1 else fields.read_seat(asked, "--seat")
    if seat not in known:
        raise MalformedError(
            "unknown-hand",
            say("cli-seat-but-record-does", seat=seat.name),
        )
    return [seat]
