"""A position whose right card depends on the game's score."""

from hearts.formats.position import read_position

# North has taken a heart, and East's ace is winning. South can drop the queen on it, or keep her
# behind six more spades.
QUEEN_ON_EAST = {
    "seat": "S",
    "pass": "none",
    "dealt": ["3C", "4D", "5D", "6D", "2H", "3H", "2S", "3S", "4S", "5S", "6S", "7S", "QS"],
    "leader": "W",
    "plays": ["2C", "AC", "9C", "3C", "KC", "8C", "2H", "7C", "8S", "AS"],
}


def queen_on_east(*totals, seen=QUEEN_ON_EAST):
    return read_position(seen | {"scores": dict(zip("NESW", totals, strict=True))})
