"""The summary of each finished game in a file, for a terminal or as JSON."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich import box
from rich.table import Table

from hearts.cli.advice_table import plain_console
from hearts.cli.review_report import GradedHand, decision_json
from hearts.formats.fields import Json, write_by_seat
from hearts.history import game_summary
from hearts.history.game_summary import GameHand
from hearts.messages import Voice, say, shown_name, shown_names
from hearts.rules.seats import SEATS, Seat

_BARS = "▁▂▃▄▅▆▇█"


@dataclass(frozen=True, slots=True)
class SeatGame:
    """A game as one seat played it. Its hands are numbered as in the file."""

    seat: Seat
    hands: list[GameHand]

    @property
    def voice(self) -> Voice:
        return Voice(self.seat, self.hands[-1].record.names)

    @property
    def result(self) -> str:
        final = self.hands[-1].record.totals
        return self.voice(game_summary.result(self.hands, self.seat, final, over=True))

    @property
    def work_on(self) -> str:
        theme, speech = game_summary.to_work_on(self.hands)
        return f"{self.voice(theme.label)}. {self.voice(speech)}" if theme else self.voice(speech)


def finished_games(graded: Sequence[GradedHand]) -> list[list[SeatGame]]:
    """For each game that the file has the end of, and more, the seats that were graded."""
    records = {one.number: one.record for one in graded}
    numbers, games = list(records), []
    for run in game_summary.games_in(list(records.values())):
        within = [numbers[at] for at in run]
        first, last = records[within[0]], records[within[-1]]
        if game_summary.ends_game(last) and (len(run) > 1 or not any(first.board.scores)):
            by_seat: dict[Seat, list[GameHand]] = {}
            for one in graded:
                if one.number in within:
                    hand = GameHand(one.number, one.record, one.review.decisions)
                    by_seat.setdefault(one.seat, []).append(hand)
            games.append(
                [
                    SeatGame(seat, hands)
                    for seat, hands in by_seat.items()
                    if hands[-1].record is last
                ]
            )
    return games


def as_json(game: Sequence[SeatGame]) -> list[Json]:
    return [
        {
            "seat": own.seat.name,
            "hands": [hand.number for hand in own.hands],
            "totals": [write_by_seat(hand.record.totals) for hand in own.hands],
            "result": own.result,
            "decisions": [
                {"hand": key.hand.number} | decision_json(key.graded, own.voice)
                for key in game_summary.key_decisions(own.hands)
            ],
            "work_on": own.work_on,
        }
        for own in game
    ]


def show(game: Sequence[SeatGame]) -> None:
    console, hands = plain_console(), game[0].hands
    names = shown_names(hands[-1].record.names)
    title = say("cli-game", first=hands[0].number, last=hands[-1].number)
    console.print(Voice()(title), style="bold")
    console.print(_chart(hands))
    for own in game:
        console.print(own.voice(say("cli-for", name=names[own.seat])), style="bold")
        console.print(own.result)
        for rank, key in enumerate(game_summary.key_decisions(own.hands), 1):
            console.print(f"{rank}. {own.voice(key.speech + key.graded.comment)}")
        console.print(own.voice(say("cli-work-on", advice=own.work_on)), end="\n\n")


def _chart(hands: Sequence[GameHand]) -> Table:
    rows = [hand.record.totals for hand in hands]
    low, high = min(0, *map(min, rows)), max(map(max, rows))
    heads = say("cli-head-player"), say("cli-head-chart"), say("cli-head-totals")
    table = Table(*map(Voice(), heads), box=box.SIMPLE_HEAD)
    for seat in sorted(SEATS, key=rows[-1].__getitem__):
        bars = (_BARS[round((row[seat] - low) / (high - low) * (len(_BARS) - 1))] for row in rows)
        figures = " ".join(f"{row[seat]:3}" for row in rows)
        table.add_row(shown_name(hands[-1].record.names[seat], seat), "".join(bars), figures)
    return table
