"""What the player has entered about one deal.

Entries are kept even when they cannot all be true, since the wrong one may be an earlier one.
Plays are kept in the order they fell, without seats: correcting a trick can change who led the
next, and the later cards then move to the right players by themselves.
"""

from dataclasses import dataclass, replace
from enum import StrEnum

from hearts.formats.codec import CardField, CardSet, SeatField
from hearts.messages import say
from hearts.rules.cards import NO_CARDS, TWO_OF_CLUBS, Card, Hand
from hearts.rules.errors import IllegalError
from hearts.rules.house import STANDARD, HouseRules, MoonWay
from hearts.rules.legality import PASS_SIZE
from hearts.rules.seats import NO_SCORES, Direction, Scores, Seat

ME = Seat.S
"""The player always sits South, so West is on their left."""
TRICKS = 13


class Part(StrEnum):
    """The lists of cards, in the order they are entered."""

    DEALT = "dealt"
    PASSED = "passed"
    RECEIVED = "received"
    PLAYS = "plays"

    @property
    def size(self) -> int:
        return {Part.DEALT: TRICKS, Part.PLAYS: 4 * TRICKS}.get(self, PASS_SIZE)


@dataclass(frozen=True, slots=True)
class Spot:
    """Where a card was entered."""

    part: Part
    place: int


@dataclass(frozen=True, slots=True)
class Entries:
    direction: Direction = Direction.LEFT
    rules: HouseRules = STANDARD
    dealt: tuple[CardField, ...] = ()
    passed: tuple[CardField, ...] = ()
    received: tuple[CardField, ...] = ()
    pass_skipped: bool = False
    """The cards had been exchanged before `dealt` was entered."""
    leader: SeatField | None = None
    """Who is said to have led the 2♣."""
    plays: tuple[CardField | None, ...] = ()
    """`None` went by unseen."""
    takers: tuple[SeatField | None, ...] = (None,) * TRICKS
    """By trick, who is said to have taken it."""
    accepted: CardSet = NO_CARDS
    """The cards whose play is to stand, whichever rule it shows to have been broken."""
    ended: bool = False
    """The last tricks were not played out, as no points were left."""
    scores: Scores | None = None
    """Typed scores, which overrule the cards."""
    moon: MoonWay | None = None
    """How the shooter wants a moon scored, where the rules let them choose."""
    penalty: Scores = NO_SCORES
    """Points that the table gave on top of the deal's, as for a revoke."""
    thrown_in: bool = False
    """The deal was abandoned, and scores nothing but its penalty."""

    @property
    def blank(self) -> bool:
        return not (self.dealt or self.plays or self.scores or self.thrown_in)

    @property
    def exchanged(self) -> bool:
        """Whether `passed` and `received` count."""
        return self.direction is not Direction.NONE and not self.pass_skipped

    @property
    def open_part(self) -> Part:
        """The list that the next card joins."""
        parts = (Part.DEALT, Part.PASSED, Part.RECEIVED) if self.exchanged else (Part.DEALT,)
        return next((part for part in parts if len(self.cards(part)) < part.size), Part.PLAYS)

    @property
    def held(self) -> Hand:
        """The cards that play began with."""
        dealt = frozenset(self.dealt)
        return dealt.difference(self.passed).union(self.received) if self.exchanged else dealt

    @property
    def evident_leader(self) -> Seat | None:
        """Who has the 2♣, where the player's own cards tell."""
        if TWO_OF_CLUBS in self.held:
            return ME
        passed_it = self.exchanged and TWO_OF_CLUBS in self.passed
        return self.direction.recipient(ME) if passed_it else None

    @property
    def first_leader(self) -> Seat | None:
        return self.evident_leader if self.leader is None else self.leader

    @property
    def last_spot(self) -> Spot | None:
        filled = [part for part in Part if self.cards(part)]
        return Spot(filled[-1], len(self.cards(filled[-1])) - 1) if filled else None

    def cards(self, part: Part) -> tuple[Card | None, ...]:
        cards: tuple[Card | None, ...] = getattr(self, part.value)
        return cards

    def origin(self, card: Card) -> Spot:
        """Where a card that was dealt or received was entered."""
        part = Part.RECEIVED if self.exchanged and card in self.received else Part.DEALT
        return Spot(part, self.cards(part).index(card))

    def enter(self, card: Card | None) -> "Entries":
        """Add the next card. Another player's opening 2♣ goes without saying."""
        part, entries = self.open_part, self
        if part is Part.PLAYS and not self.plays and card != TWO_OF_CLUBS:
            if card is None:
                card = TWO_OF_CLUBS
            elif self.first_leader is not ME:
                entries = replace(self, plays=(TWO_OF_CLUBS,))
        return entries.insert(Spot(part, len(entries.cards(part))), card)

    def insert(self, spot: Spot, card: Card | None) -> "Entries":
        """Put in a card that was missed."""
        cards = self.cards(spot.part)
        if len(cards) == spot.part.size:
            raise IllegalError("full", say("refusal-all-cards-change-remove", count=len(cards)))
        if not 0 <= spot.place <= len(cards):
            raise _no_entry()
        return self._with(spot.part, (*cards[: spot.place], card, *cards[spot.place :]))

    def remove(self, spot: Spot) -> "Entries":
        """Take out a card. What was accepted about it goes with it."""
        cards = self.cards(spot.part)
        if not 0 <= spot.place < len(cards):
            raise _no_entry()
        entries = self._with(spot.part, cards[: spot.place] + cards[spot.place + 1 :])
        return replace(entries, accepted=self.accepted.intersection(entries.plays))

    def correct(self, spot: Spot, card: Card | None) -> "Entries":
        return self.remove(spot).insert(spot, card)

    def accept(self, card: Card) -> "Entries":
        if card not in self.plays:
            raise _no_entry()
        return replace(self, accepted=self.accepted | {card})

    def taken_by(self, trick: int, seat: Seat | None) -> "Entries":
        """Say who took a trick, counted from 0. `None` leaves it to the cards."""
        if not 0 <= trick < TRICKS:
            raise _no_entry()
        return replace(self, takers=(*self.takers[:trick], seat, *self.takers[trick + 1 :]))

    def _with(self, part: Part, cards: tuple[Card | None, ...]) -> "Entries":
        if part is Part.PLAYS:
            return replace(self, plays=cards)
        seen = tuple(card for card in cards if card is not None)
        if len(seen) < len(cards):
            raise IllegalError("own-card", say("refusal-only-card-played-by"))
        if part is Part.DEALT:
            return replace(self, dealt=seen)
        return replace(self, passed=seen) if part is Part.PASSED else replace(self, received=seen)


def _no_entry() -> IllegalError:
    return IllegalError("no-entry", say("refusal-entry-no-longer-there"))
