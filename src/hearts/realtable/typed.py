"""A typed line: cards in any spelling, `?` for one unseen, and a name to say who led or took."""

import re
from dataclasses import replace

from hearts.formats.spelling import parse_cards
from hearts.messages import Voice, say, shown_names
from hearts.messages.names import PLACES
from hearts.realtable.contradiction import Names
from hearts.realtable.deal_state import Stage, deal_state
from hearts.realtable.entries import ME, Entries, Spot
from hearts.rules.cards import Card
from hearts.rules.errors import IllegalError, MalformedError
from hearts.rules.seats import SEATS, Seat


def typed_cards(text: str) -> list[Card | None]:
    """The cards in a line, with `None` for each `?`. Raises `MalformedError`."""
    first, *rest = text.split("?")
    cards: list[Card | None] = [*parse_cards(first)]
    for piece in rest:
        cards += [None, *parse_cards(piece)]
    return cards


def enter_typed(entries: Entries, text: str, names: Names) -> Entries:
    """Enter a line. While the question is who led or who took a trick, it may open with a name."""
    state, before = deal_state(entries), entries
    if state.over:
        raise IllegalError("hand-over", say("refusal-hand-over-start-next"))
    if state.stage in (Stage.LEADER, Stage.TAKER) and state.view is not None:
        seat, text = _opening_name(text, names)
        if seat is not None and state.stage is Stage.LEADER:
            entries = replace(entries, leader=seat)
        elif seat is not None:
            entries = entries.taken_by(len(state.view.board.tricks), seat)
    for card in typed_cards(text):
        entries = entries.enter(card)
    if entries is before:
        raise _no_card()
    return entries


def insert_typed(entries: Entries, spot: Spot, text: str) -> Entries:
    """Put a line's cards in among the earlier entries."""
    cards = typed_cards(text)
    if not cards:
        raise _no_card()
    for card in reversed(cards):
        entries = entries.insert(spot, card)
    return entries


def swap_typed(entries: Entries, text: str, right: Card) -> Entries:
    """Put `right` in place of the one card of the player's own that the line names."""
    cards = typed_cards(text)
    wrong = cards[0] if len(cards) == 1 else None
    if wrong is None or wrong not in entries.held.union(entries.dealt):
        message = say("refusal-type-one-card-hand", card=right)
        raise MalformedError("bad-card", message)
    return entries.correct(entries.origin(wrong), right)


def _no_card() -> MalformedError:
    return MalformedError("bad-card", say("refusal-type-card-such-as"))


def _opening_name(text: str, names: Names) -> tuple[Seat | None, str]:
    known = (names, PLACES, shown_names(PLACES))
    words = [pair for each in known for pair in zip(each, SEATS, strict=True)]
    words += [("me", ME), (Voice()(say("typed-me")), ME)]
    for word, seat in sorted(words, key=lambda pair: -len(pair[0])):
        if found := re.match(rf"\s*{re.escape(word)}(?:[\s,;:]+|$)", text, re.IGNORECASE):
            return seat, text[found.end() :]
    return None, text
