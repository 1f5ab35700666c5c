"""The numbers that steer a search."""

from typing import NamedTuple


class Method(NamedTuple):
    endgame_care: float = 0.1
    """What a point counts for by itself when playing for the game."""
    long_odds: float = 1.5
    """What a factor of e in the odds of winning counts for, beside the chance itself."""
    drop_at: float = 2.0
    """Standard errors behind the leader at which an option leaves the race."""
    trifle: float = 0.15
    """Points. An option that can hardly be better than the leader by more also leaves."""
    surprise: float = 25.0
    """Squared points assumed for one sample more, so that a few that agree prove little."""
    skilled_temperature: float = 2.0
    """Good players agree with the policy less sharply than it agrees with itself."""
    mimic_temperature: float = 0.8
    """Some of the mimic's doubt is its own, so it plays a little more surely than it predicts."""
    slip: float = 0.02
    """The share of any player's choices that no style explains."""
    odd_player: float = 0.04
    """The least that all of a seat's plays can fit a hand, so that odd play tells us little."""
    pass_evidence: float = 0.6
    """What a pass says of its giver's style, beside a play."""
