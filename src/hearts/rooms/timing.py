"""How long a room waits, in seconds."""

GRACE = 30
"""Before a computer covers for someone who is away or idle."""
LINGER = 25
"""Between the first request for the next deal and dealing without the rest."""
PATIENCE = 120
"""With no clock running, before someone who keeps another player waiting counts as idle."""
HOST_GRACE = 45
"""Before someone stands in for a host who is away."""
PACING = 4
"""Added to a timed turn, because browsers are still showing the cards before it."""
REACTION_GAP = 1.5

RENEWAL = 8
"""Between a server's signs of life, in a room that it shares with another server."""
LEASE = 20
"""Without one, before the people connected through it count as away."""
