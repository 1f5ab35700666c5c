"""What the coach's sentences assert, as data that can be checked against the true deal."""

from dataclasses import dataclass
from enum import StrEnum, auto

from hearts.rules.cards import Card, Suit
from hearts.rules.seats import Seat


class Claim(StrEnum):
    """Each is certain, and speaks of the moment before the decision. "Own" is the coached seat."""

    HOLDS = auto()
    """`seat` holds all of `cards`."""
    LACKS = auto()
    """`seat` holds none of `cards`."""
    LENGTH = auto()
    """`seat` holds `number` cards of `suit`."""
    LEFT_IN_SUIT = auto()
    """Without `cards`, the coached seat holds `number` cards of `suit`."""
    LOW_SPADES = auto()
    """Without `cards`, the coached seat holds `number` spades below the queen."""
    MAY_HOLD = auto()
    """Nothing that the coached seat has seen rules out `seat` holding `cards`."""
    OUT = auto()
    """All of `cards` are in other hands."""
    OUT_IN_SUIT = auto()
    """`number` cards of `suit` are in other hands."""
    OUT_ABOVE = auto()
    """`number` cards in other hands beat the card in its suit."""
    OUT_BELOW = auto()
    OWN_ABOVE = auto()
    """`number` own cards beat the card in its suit."""
    OWN_BELOW = auto()
    COULD_CATCH = auto()
    """The queen is in another hand, and could fall on a trick that the card wins."""
    TRICK_NUMBER = auto()
    """This is trick `number`, counting from 1."""
    WINNING = auto()
    """`seat` is winning this trick with the card."""
    ON_TRICK = auto()
    """All of `cards` lie on this trick."""
    TRICK_POINTS = auto()
    """The hearts and queen on this trick, and among `cards`, come to `number`."""
    PLAYS_LATER = auto()
    """`seat` has yet to play to this trick."""
    PLAYS_LAST = auto()
    """The coached seat plays the trick's last card."""
    TAKES = auto()
    """If the card is played, `seat` takes the trick whatever the others do."""
    LOSES = auto()
    """Whichever of `cards` is played, another seat takes the trick whatever the others do."""
    OVERTAKES = auto()
    """Each of `cards` beats what is winning the trick so far."""
    HIGHEST_DUCK = auto()
    """The card is the highest own card of the suit led that stays under the winning one."""
    LEGAL = auto()
    """Exactly `cards` may be played."""
    EQUIVALENT = auto()
    """`cards` score alike, and no card that could meet them lies between them."""
    ALL_POINTS = auto()
    """`seat` has taken `number` points in hearts and the queen, and nobody else any."""
    NO_POINTS_LEFT = auto()
    TOTAL = auto()
    """`seat` had `number` points before this deal."""
    FROM_TARGET = auto()
    """`seat` is `number` points short of the target. This and the next two count this deal too."""
    TRAILS = auto()
    """The coached seat has `number` points more than `seat`."""
    LEADS_GAME = auto()
    """No total is lower than that of `seat`."""


@dataclass(frozen=True, slots=True)
class Fact:
    claim: Claim
    cards: tuple[Card, ...] = ()
    seat: Seat | None = None
    suit: Suit | None = None
    number: int | None = None


class Outcome(StrEnum):
    """Something that may happen, which a sentence can only call likely or unlikely."""

    WIN_TRICK = auto()
    """The coached seat takes this trick."""
    TAKE_QUEEN = auto()
    """The coached seat ends the deal with the queen."""
    TAKE_JACK = auto()
    OWN_MOON = auto()
    OTHER_MOON = auto()
    END_GAME = auto()
    WIN_GAME = auto()
    """This deal ends the game, and the coached seat wins it."""
    WIN_AT_LAST = auto()
    """The coached seat wins the game, in this deal or a later one."""


@dataclass(frozen=True, slots=True)
class Forecast:
    """How often an outcome followed the choice of `cards` in the play-outs."""

    outcome: Outcome
    cards: tuple[Card, ...]
    chance: float
