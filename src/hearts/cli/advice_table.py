"""Advice, laid out for a terminal."""

import io
import sys
from collections.abc import Sequence

from rich import box
from rich.console import Console
from rich.table import Table

from hearts import coach
from hearts.messages import Voice, say
from hearts.rules.cards import Card
from hearts.rules.view import SeatView


def plain_console() -> Console:
    """A console that prints names as they are, whatever brackets or colons they hold."""
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        # A file or pipe in a legacy code page would turn every suit into a question mark.
        sys.stdout.reconfigure(encoding="utf-8")
    return Console(markup=False, emoji=False, highlight=False)


def spaced(cards: Sequence[Card]) -> str:
    return " ".join(card.label for card in sorted(cards))


def show(view: SeatView, advice: coach.Advice, asked: Sequence[Card]) -> None:
    console, voice = plain_console(), Voice(view.seat)
    console.print(f"Your hand: {spaced(list(view.hand))}")
    console.print(_position(view))
    console.print()
    if advice.plan is not None:
        console.print(f"Plan: {voice(advice.plan.speech)}\n", style="cyan")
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


def _position(view: SeatView) -> str:
    trick = view.board.trick
    if trick is None:
        return f"You pass {view.board.direction}, to {view.recipient.compass}."
    played = ", ".join(f"{seat.compass} {card.label}" for seat, card in trick.plays)
    return f"Trick {len(view.board.tricks) + 1}: {played or 'your lead'}"


def _options(advice: coach.Advice, voice: Voice) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    table.add_column("Pass" if advice.passing else "Card", no_wrap=advice.passing)
    table.add_column("Points", justify="right", no_wrap=True)
    table.add_column("Behind", justify="right", no_wrap=True)
    table.add_column("Q♠", justify="right", no_wrap=True)
    table.add_column("Verdict", no_wrap=True)
    table.add_column("Why")
    table.caption = (
        "Points: your expected score for this hand. Q♠: your chance of taking it.\n"
        "Behind: the points given up against the other players, moons included.\n"
        "Late in a game, it counts your chance of winning too."
    )
    for option in advice.options:
        numbers = option.numbers
        table.add_row(
            spaced(option.cards),
            "" if numbers is None else f"{numbers.points:.1f} ± {numbers.error:.1f}",
            f"{numbers.behind:.1f}" if numbers and numbers.behind >= 0.05 else "",
            "" if numbers is None else f"{numbers.queen:.0%}",
            option.grade or "",
            voice(option.reason.speech),
        )
    return table
