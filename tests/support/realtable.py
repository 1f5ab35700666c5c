"""A real table driven by typed lines, and a deal whose every card is known."""

from benchmarks.realtable.tapping import set_up, tapped
from hearts.formats.record import write_record
from hearts.formats.replay import read_record
from hearts.messages import Voice
from hearts.rules.house import HouseRules
from hearts.rules.seats import Seat
from hearts.tables.real_kind import records

DEALT = "3C 9C KC 4D 7D JD 2H 8H AH 4S 9S QS KS"
PASSED = "AH QS KS"
RECEIVED = "5D AD TH"
OPENING = f"{DEALT} {PASSED} {RECEIVED}"
"""Passing left, after which you hold 3C 9C KC 4D 5D 7D JD AD 2H 8H TH 4S 9S."""
TRICKS = (
    "2C AC KC 4C",
    "5C 9C 6C TC",
    "2D 3D AD 6D",
    "4S KS 2S 3S",
    "7C JC QC 3C",
    "5S 9S QS 6S",
    "8D 9D TD JD",
    "4D QD KD 3H",
    "4H 5H 2H AH",
    "8C 6H 7H TH",
    "9H JH QH 8H",
    "KH 5D 7S 8S",
    "TS 7D JS AS",
)
"""Across leads. Left takes the queen in trick 6."""
SCORES = (1, 5, 0, 20)


def failures(counts):
    """Those of a benchmark's counts that should be 0 and are not."""
    return {name: count for name, count in counts.items() if name.startswith("failed") and count}


class Table:
    """Keeps the journal, and is told things as a player would tell them."""

    def __init__(self, *lines, **rules):
        self.journal = set_up(HouseRules(**rules))
        self.type(*lines)

    @classmethod
    def after(cls, tricks, *lines, **rules):
        """The known deal, with that many tricks entered and then these lines."""
        return cls(OPENING, "across", *TRICKS[:tricks], *lines, **rules)

    def tap(self, kind, **fields):
        self.journal = tapped(self.journal, {"type": kind, **fields})
        return self

    def type(self, *lines):
        for line in lines:
            self.tap("typed", text=line)
        return self

    def change(self, part, place, card):
        return self.tap("change", spot={"part": part, "place": place}, card=card)

    def accept(self):
        return self.tap(
            "accept", card=(self.state.problem or self.state.doubt).acceptance.card.code
        )

    def score(self, *scores):
        return self.tap("scores", scores=dict(zip("NESW", scores, strict=True)))

    @property
    def game(self):
        return self.journal.game

    @property
    def state(self):
        return self.game.row.state

    @property
    def problem(self):
        return self.state.problem and self.said(self.state.problem.speech)

    def said(self, speech):
        return Voice(Seat.S, self.game.names)(speech)

    @property
    def fixes(self):
        return [self.said(fix.label) for fix in self.state.problem.fixes]

    def filed(self):
        """Each finished deal's record as JSON, once it is seen to read back the same."""
        written = {}
        for number, record in records(self.game).items():
            written[number] = write_record(record)
            assert read_record(written[number]) == record
        return written
