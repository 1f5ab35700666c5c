"""Advice, laid out for a terminal."""

import io
import sys
from collections.abc import Sequence

from rich import box
from rich.console import Console
from rich.table import Table

from hearts import coach
from hearts.messages import Message, Voice, say
from hearts.rules.cards import QUEEN_OF_SPADES, Card
from hearts.rules.view import SeatView


def plain_console() -> Console:
    """A console that prints names as they are, whatever brackets or colons they hold."""
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        # A file or pipe in a legacy code page would turn every suit into a question mark.
        sys.stdout.reconfigure(encoding="utf-8")
    return Console(markup=False, emoji=False, highlight=False)


def spaced(cards: Sequence[Card]) -> str:
    return " ".join(Voice()(say("cli-card", card=card)) for card in sorted(cards))


def figure(value: float) -> str:
    """To one decimal place."""
    return f"{value:.1f}".replace(".", Voice()(say("cli-decimal-mark")))


def grade_name(grade: coach.Grade) -> str:
    return Voice()(say("cli-grade", grade=grade.value))


def show(view: SeatView, advice: coach.Advice, asked: Sequence[Card]) -> None:
    console, voice = plain_console(), Voice(view.seat)
    console.print(voice(say("cli-hand", cards=spaced(list(view.hand)))))
    console.print(Voice()(_position(view)))
    console.print()
    if advice.plan is not None:
        console.print(voice(say("cli-plan", plan=voice(advice.plan.speech))) + "\n", style="cyan")
    console.print(voice(advice.headline), style="bold")
    console.print(voice(advice.speech[1:]))
    if asked and (verdict := advice.verdict(asked)) is not advice.options[0]:
        question = say("why-not", cards=tuple(sorted(asked)))
        console.print(f"\n{voice((question, *verdict.reason.speech))}")
    if advice.alert is not None:
        console.print(f"\n{voice(advice.alert)}", style="yellow")
    if len(advice.options) > 1 and not advice.forced:
        console.print(_options(advice, voice))
    if view.board.opened:
        console.print(voice(coach.notes(view).memory.queen), style="dim")


def _position(view: SeatView) -> Message:
    trick = view.board.trick
    if trick is None:
        return say("cli-pass", direction=view.board.direction.value, seat=view.recipient)
    number = len(view.board.tricks) + 1
    plays = [Voice()(say("cli-play", seat=seat, card=card)) for seat, card in trick.plays]
    if not plays:
        return say("cli-your-lead", trick=number)
    return say("cli-trick", trick=number, plays=", ".join(plays))


def _options(advice: coach.Advice, voice: Voice) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    table.add_column(
        voice(say("cli-head-pass") if advice.passing else say("cli-head-card")),
        no_wrap=advice.passing,
    )
    table.add_column(voice(say("cli-head-points")), justify="right", no_wrap=True)
    table.add_column(voice(say("cli-head-behind")), justify="right", no_wrap=True)
    table.add_column(spaced([QUEEN_OF_SPADES]), justify="right", no_wrap=True)
    table.add_column(voice(say("cli-head-verdict")), no_wrap=True)
    table.add_column(voice(say("cli-head-why")))
    notes = (say("cli-note-points"), say("cli-note-behind"), say("cli-note-late"))
    table.caption = "\n".join(map(voice, notes))
    for option in advice.options:
        numbers = option.numbers
        table.add_row(
            spaced(option.cards),
            "" if numbers is None else f"{figure(numbers.points)} ± {figure(numbers.error)}",
            figure(numbers.behind) if numbers and numbers.behind >= 0.05 else "",
            ""
            if numbers is None
            else voice(say("cli-percent", percent=round(100 * numbers.queen))),
            grade_name(option.grade) if option.grade else "",
            voice(option.reason.speech),
        )
    return table
