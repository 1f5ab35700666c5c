"""One trick, complete or in progress."""

from dataclasses import dataclass

from hearts.rules.cards import Card, Suit
from hearts.rules.seats import Seat


@dataclass(frozen=True, slots=True)
class Trick:
    """At a physical table a card can go by unseen: it is `None`, and `taker` may say who won."""

    leader: Seat
    cards: tuple[Card | None, ...] = ()
    taker: Seat | None = None

    @property
    def complete(self) -> bool:
        return len(self.cards) == 4

    @property
    def plays(self) -> list[tuple[Seat, Card]]:
        """Each card that was seen, with the seat that played it."""
        return [
            (self.leader.after(place), card)
            for place, card in enumerate(self.cards)
            if card is not None
        ]

    @property
    def suit(self) -> Suit | None:
        """The suit led. After an unseen lead, the first card seen is taken to follow it."""
        for card in self.cards:
            if card is not None:
                return card.suit
        return None

    @property
    def best(self) -> Card | None:
        """The top card seen in the suit led."""
        best = None
        for card in self.cards:
            if card is not None and (best is None or (card.suit is best.suit and card > best)):
                best = card
        return best

    @property
    def winner(self) -> Seat:
        """Who took the trick, or is winning it so far."""
        if self.taker is not None:
            return self.taker
        best = self.best
        return self.leader if best is None else self.leader.after(self.cards.index(best))
