"""`hearts arena`: a duplicate match between two players."""

import json
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer
from rich import progress
from rich.console import Console
from rich.table import Table
from rich.text import Text

from hearts.arena.duplicate import Match, Pairing
from hearts.arena.players import parse_player
from hearts.arena.results_file import load_pairings, load_rival, save_pairing
from hearts.arena.summary import Comparison, Estimate, Summary, Timing, compare, margin, summarise
from hearts.arena.workers import play_pairings
from hearts.engine.cores import usable_cores
from hearts.formats.fields import read_rules, within
from hearts.formats.files import parse_json
from hearts.rules.errors import MalformedError

DEFAULT_HANDS = 240
_INTERRUPTED = 130
_MOST = 10_000_000
_PLAYER = "A level, baseline, LEVEL:effort=0.5,weights=FILE or cmd:PROGRAM."
_RULES = """'{"jack_of_diamonds": true}'"""


def arena(
    a: Annotated[str, typer.Argument(help=_PLAYER)],
    b: Annotated[str, typer.Argument(help="Its opponent, named in the same way.")],
    hands: Annotated[
        int | None,
        typer.Option(
            min=1, max=_MOST, help="Hands to play, two to a deal.", show_default=str(DEFAULT_HANDS)
        ),
    ] = None,
    games: Annotated[
        int | None, typer.Option(min=1, max=_MOST, help="Play this many whole games instead.")
    ] = None,
    seed: Annotated[int, typer.Option(help="Decides the cards and the levels' choices.")] = 1,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=256, help="Processes.", show_default="one per core")
    ] = None,
    rules: Annotated[str | None, typer.Option(help=f"House rules as JSON: {_RULES}.")] = None,
    results: Annotated[
        Path | None, typer.Option(help="Keep every result in this file, and carry on from it.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
    rival_results: Annotated[
        Path | None,
        typer.Option("--compare", help="Another player's results against B, to set A's beside."),
    ] = None,
) -> None:
    """Play A against B, two seats each. Every deal is played again with the sides swapped."""
    if hands is not None and games is not None:
        raise MalformedError("bad-option", "Give --hands or --games, not both.")
    for spec in (a, b):
        parse_player(spec)
    if rules is not None and not rules.lstrip().startswith("{"):
        raise MalformedError("bad-option", f"--rules takes a JSON object, as in {_RULES}.")
    with within("--rules"):
        house = read_rules(None if rules is None else parse_json(rules))
    match = Match((a, b), seed, games is not None, house)
    wanted = ((games or hands or DEFAULT_HANDS) + 1) // 2
    rival = None if rival_results is None else load_rival(rival_results, match)
    saved = {} if results is None else load_pairings(results, match)
    done = [pairing for index, pairing in saved.items() if index < wanted]
    missing = [index for index in range(wanted) if index not in saved]

    def report() -> None:
        _report(summarise(match, done), rival and compare(done, *rival), as_json)

    try:
        _play(match, done, missing, jobs or usable_cores(), results)
    except KeyboardInterrupt:
        if done:
            report()
        raise typer.Exit(_INTERRUPTED) from None
    report()


def _play(
    match: Match, done: list[Pairing], missing: list[int], jobs: int, results: Path | None
) -> None:
    console = Console(stderr=True)
    bar = progress.Progress(
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        "games" if match.whole_games else "hands",
        progress.TimeRemainingColumn(),
        "{task.description}",
        console=console,
        transient=True,
        refresh_per_second=2,
        disable=not console.is_terminal,
    )
    total = len(done) + len(missing)
    with bar, closing(play_pairings(match, missing, jobs)) as pairings:
        task = bar.add_task("", total=2 * total, completed=2 * len(done))
        for pairing in pairings:
            done.append(pairing)
            if results is not None:
                save_pairing(results, pairing)
            bar.advance(task, 2)
            if len(done) % max(1, total // (100 if console.is_terminal else 10)) == 0:
                standing = f"margin {_margin(margin(done))}"
                bar.update(task, description=standing)
                if not console.is_terminal:
                    console.print(f"{2 * len(done)} of {2 * total}: {standing}")


def _report(summary: Summary, comparison: Comparison | None, as_json: bool) -> None:
    if as_json:
        print(json.dumps(asdict(summary) | {"comparison": comparison and asdict(comparison)}))
        return
    first, second = summary.sides
    table = Table(box=None, pad_edge=False)
    table.add_column("")
    for side in summary.sides:
        table.add_column(Text(side.player), justify="right", overflow="fold")
    table.add_row("Points a hand", f"{first.points:.2f}", f"{second.points:.2f}")
    table.add_row("Moons", str(first.moons), str(second.moons))
    table.add_row("Unforced decisions", str(first.decisions), str(second.decisions))
    table.add_row("ms: mean / median / 95%", _timing(first.wall_ms), _timing(second.wall_ms))
    table.add_row("The same in CPU time", _timing(first.cpu_ms), _timing(second.cpu_ms))
    Console().print(table)
    print(f"\nMargin for {first.player}: {_margin(summary.margin)} points a hand", end="")
    sureness = "too few for an interval" if summary.margin.interval is None else "95% interval"
    print(f" over {summary.hands} hands ({sureness}, seed {summary.seed}).")
    if summary.win_share is not None:
        print(f"It won {_share(summary.win_share)} of {summary.games} games.")
    if comparison is not None:
        wins = comparison.win_share
        print(
            f"Its lead over {comparison.player}, on the same cards: {_margin(comparison.margin)}"
            f" points a hand over {comparison.hands} hands"
            + ("." if wins is None else f", and {_share(wins, '+')} of the games.")
        )


def _share(estimate: Estimate, sign: str = "") -> str:
    interval = "" if estimate.interval is None else f" ± {estimate.interval:.1%}"
    return f"{estimate.mean:{sign}.1%}{interval}"


def _margin(estimate: Estimate) -> str:
    interval = "" if estimate.interval is None else f" ± {estimate.interval:.2f}"
    return f"{estimate.mean:+.2f}{interval}"


def _timing(timing: Timing | None) -> str:
    if timing is None:
        return "unknown"
    return " / ".join(f"{ms:.{2 if ms < 10 else 0}f}" for ms in asdict(timing).values())
