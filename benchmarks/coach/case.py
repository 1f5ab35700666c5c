"""One decision as the checks see it: what the coach said, beside the true deal."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from benchmarks.coach.claims import Said, verdicts
from benchmarks.coach.truth import Truth
from hearts.coach import Advice, Notes, Plan, Verdict
from hearts.messages import Message, Speech, Voice
from hearts.rules.cards import Card


@dataclass(frozen=True)
class Case:
    """All that the coach says at one decision."""

    truth: Truth
    notes: Notes
    advice: Advice
    before: Plan | None
    """The plan shown at the seat's last decision in this deal."""
    rival_moon: float = 0.0
    """The chance of another seat's moon after the recommended card."""
    queen_now: float = 0.0
    """The chance that the recommended card takes the queen on this trick."""

    @property
    def hint(self) -> Speech:
        return self.advice.options[0].reason.speech

    def words(self, said: Speech) -> str:
        return Voice(self.truth.seat)(said)

    def said(self) -> Iterator[Said]:
        truth, advice, notes = self.truth, self.advice, self.notes
        general: list[Message | None] = [notes.alert, notes.memory.queen]
        general += [lesson.text for lesson in notes.lessons]
        for plan in filter(None, (notes.plan, advice.plan)):
            general += [plan.title, *plan.speech]
        yield from (Said(truth, message, ()) for message in general if message is not None)
        for option in advice.options:
            cards: Any = advice.choice if option is advice.options[0] else self._cards(option)
            for message in option.reason.speech:
                # What follows "Why not the 9♦?" speaks of that card.
                cards = dict(message.arguments)["cards"] if message.key == "why-not" else cards
                yield Said(truth, message, cards)

    def _cards(self, option: Verdict) -> tuple[Card, ...]:
        return option.cards if self.advice.passing else option.cards[:1]

    def facts(self) -> Iterator[tuple[Said, bool]]:
        return ((said, true) for said in self.said() for true in verdicts(said))
