"""`hearts advise`: the coach's advice on one position."""

import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from hearts.cli.language import LanguageOption
from hearts.formats import fields, files
from hearts.formats.fields import Json
from hearts.formats.position import completed, read_position, write_answer
from hearts.formats.spelling import mentions_cards, parse_cards, quoted
from hearts.messages import Voice, say
from hearts.messages.catalogue import ENGLISH
from hearts.rules.cards import Card, Suit, codes
from hearts.rules.errors import MalformedError
from hearts.rules.view import SeatView

if TYPE_CHECKING:
    from hearts.coach import Advice, Verdict


def _typed(*flags: str, help: str, metavar: str = "CARDS") -> typer.models.OptionInfo:
    option: typer.models.OptionInfo = typer.Option(
        *flags, help=help, metavar=metavar, show_default=False
    )
    return option


def advise(
    source: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="FILE | CARDS",
            help="A position file (- for standard input), or the 13 cards you were dealt.",
            show_default=False,
        ),
    ] = None,
    hand: Annotated[str | None, _typed("--hand", "--dealt", help="The 13 cards dealt.")] = None,
    direction: Annotated[
        str | None, _typed("--pass", metavar="WAY", help="left (default), right, across or none.")
    ] = None,
    passed: Annotated[str | None, _typed(help="The three cards you passed.")] = None,
    received: Annotated[str | None, _typed(help="The three cards you were given.")] = None,
    plays: Annotated[str | None, _typed(help="Every card played so far, in order.")] = None,
    seat: Annotated[str | None, _typed(metavar="N|E|S|W", help="Your seat; S by default.")] = None,
    leader: Annotated[
        str | None, _typed(metavar="N|E|S|W", help="Who led the 2♣; worked out if left out.")
    ] = None,
    scores: Annotated[
        str | None, _typed(metavar="N,E,S,W", help="The four totals before this hand.")
    ] = None,
    rule: Annotated[
        list[str] | None, _typed(metavar="KEY=VALUE", help="A house rule, such as moon=subtract.")
    ] = None,
    why_not: Annotated[
        str, typer.Option(metavar="CARDS", help="A card, or a pass, to ask about.")
    ] = "",
    seed: Annotated[int, typer.Option(help="The same seed gives the same advice.")] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON instead of a table.")] = False,
    language: LanguageOption = ENGLISH,
) -> None:
    """Say what to pass or play, and why.

    Example: hearts advise QS KS 4S AH 8H 2H JD 7D 4D KC 9C 3C 9S

    Or suit by suit, spades first: hearts advise KQ94.A82.J74.K93
    """
    from hearts import coach
    from hearts.cli import advice_table

    flags = {
        "dealt": hand,
        "pass": direction,
        "passed": passed,
        "received": received,
        "plays": plays,
        "seat": seat,
        "leader": leader,
        "scores": None if scores is None else _scores(scores),
        "rules": dict(map(_rule, rule)) if rule else None,
    }
    view = _view(source or [], {name: given for name, given in flags.items() if given is not None})
    with fields.within("--why-not"):
        asked = parse_cards(why_not)
        advice = coach.advise(view, seed=seed, consider=asked, teaching=False)
    if as_json:
        print(json.dumps(_in_full(view, advice)))
    else:
        advice_table.show(view, advice, asked)


def explained_answer(view: SeatView, seed: int, choice: Sequence[Card]) -> Json:
    """The engine protocol's answer with reasons, for a level's own choice."""
    from hearts import coach

    return _answer(view, coach.account_for(view, choice, seed))


def _answer(view: SeatView, advice: "Advice") -> Json:
    voice, plan = Voice(view.seat), advice.plan
    return write_answer(view, advice.choice) | {
        "reason": voice(advice.speech),
        "plan": plan and {"kind": plan.kind, "text": voice(plan.speech), "keep": codes(plan.keep)},
        "options": [_option(view, option) for option in advice.options],
    }


def _in_full(view: SeatView, advice: "Advice") -> Json:
    """The engine protocol's answer, with the rest of what the table shows."""
    options = [
        _option(view, verdict)
        | {
            "grade": verdict.grade,
            "behind": round(verdict.numbers.behind, 3) if verdict.numbers else 0.0,
            "queen": round(verdict.numbers.queen, 3) if verdict.numbers else None,
        }
        for verdict in advice.options
    ]
    alerts = [Voice(view.seat)(alert) for alert in advice.alerts]
    return _answer(view, advice) | {"options": options, "alerts": alerts}


def _option(view: SeatView, verdict: "Verdict") -> Json:
    numbers = verdict.numbers
    return {
        "cards": codes(verdict.cards),
        "points": view.board.result[view.seat] if numbers is None else round(numbers.points, 3),
        "error": 0.0 if numbers is None else round(numbers.error, 3),
        "reason": Voice(view.seat)(verdict.reason.speech),
    }


def _view(words: list[str], typed: Json) -> SeatView:
    if not words and "dealt" not in typed:
        if sys.stdin.isatty():
            raise MalformedError("no-position", say("cli-give-position-file-13"))
        words = ["-"]
    if words and "dealt" in typed:
        raise MalformedError(
            "two-positions",
            say("cli-was-given-as-well", text=quoted(words[0])),
        )
    if len(words) == 1 and _is_file(words[0]):
        text = files.read_text(Path(words[0]))
        if "{" in text or '":' in text or not text.strip():
            return read_position(_amended(files.parse_json(text), typed))
        words = [text]
    dealt = _hand(" ".join(words) or str(typed["dealt"]))
    return read_position(completed(typed | {"dealt": dealt}))


def _hand(text: str) -> list[str]:
    """Typed cards. A miscount is given suit by suit, to check against the cards in one's hand."""
    cards = parse_cards(text)
    if len(cards) != 13:
        held = [sum(card.suit is suit for card in cards) for suit in Suit]
        miscount = say(
            "cli-miscount",
            count=len(cards),
            spades=held[Suit.SPADES],
            hearts=held[Suit.HEARTS],
            diamonds=held[Suit.DIAMONDS],
            clubs=held[Suit.CLUBS],
        )
        raise MalformedError("card-count", miscount)
    return [card.code for card in cards]


def _is_file(word: str) -> bool:
    """Whether a lone argument names a file, perhaps a missing one. Cards may have dots too."""
    if word == "-" or os.path.exists(word) or word.lower().endswith((".json", ".jsonl", ".txt")):
        return True
    return any(mark in word for mark in "./\\") and not mentions_cards(word)


def _amended(position: object, typed: Json) -> object:
    return position | typed if isinstance(position, dict) else position


def _scores(text: str) -> Json:
    try:
        totals = [int(word) for word in text.replace(",", " ").replace(";", " ").split()]
        return dict(zip("NESW", totals, strict=True))
    except ValueError:
        raise fields.wrong_type("--scores", say("kind-scores"), text) from None


def _rule(text: str) -> tuple[str, object]:
    key, given, value = text.partition("=")
    name, word = key.replace("-", "_"), value.strip().lower() if given else "true"
    if word in ("true", "false"):
        return name, word == "true"
    return name, int(word) if word.isdecimal() and len(word) < 10 else word
