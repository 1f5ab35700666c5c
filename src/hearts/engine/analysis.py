"""What search finds out about each option. Chances by seat are tuples indexed by `Seat`."""

from dataclasses import dataclass
from enum import IntEnum

from hearts.rules.cards import Card


class Fate(IntEnum):
    """What a card does to the game for certain, whatever the others hold and play."""

    LOST = -1
    OPEN = 0
    WON = 1
    """A shared win included."""


@dataclass(frozen=True, slots=True)
class Option:
    """One choice, played out to the end of the deal on the same sampled deals as the others."""

    cards: tuple[Card, ...]
    """Three cards to pass; or a card to play, followed by any that are equivalent to it."""
    prior: float
    """How likely the bare network is to choose it."""
    points: float
    """The seat's expected score for this deal."""
    error: float
    loss: float
    """How far it trails the first option, in the seat's score against the others' mean."""
    loss_error: float
    """The standard error of `loss`, from paired samples."""
    scores: tuple[float, ...]
    """Every seat's expected score for this deal."""
    trick: tuple[float, ...]
    """Who takes the trick in progress; for a pass, the first trick."""
    trick_points: float
    """The points that the seat expects to take in that trick."""
    queen_now: float
    """The chance that the seat takes the queen in that trick."""
    queen: tuple[float, ...]
    """Who ends the deal with the queen."""
    jack: tuple[float, ...]
    """Who ends the deal with the jack of diamonds."""
    moon: tuple[float, ...]
    """Who shoots the moon."""
    game_over: float
    """The chance that this deal ends the game."""
    game_won: float
    """The chance that it ends the game with this seat winning."""
    win: float
    """The seat's chance of winning the game, in this deal or later; 0 until the end is near."""
    fate: Fate = Fate.OPEN


@dataclass(frozen=True, slots=True)
class Analysis:
    options: tuple[Option, ...]
    """Best first. With no samples, only `cards`, `prior` and `fate` carry information."""
    samples: int
    for_the_game: bool = False
    """Whether the game's score sets the choice apart. If so, `loss` is mostly about winning."""
