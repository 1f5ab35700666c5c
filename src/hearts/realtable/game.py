"""One game at a physical table: who is there, its deals, and the score sheet."""

from dataclasses import dataclass, replace
from hashlib import blake2s

from hearts.realtable.contradiction import Names
from hearts.realtable.deal_state import DealState, Stage, deal_state
from hearts.realtable.entries import Entries, Part
from hearts.realtable.scores import Result
from hearts.rules import scoring
from hearts.rules.errors import IllegalError
from hearts.rules.house import HouseRules
from hearts.rules.seats import NO_SCORES, SEATS, Direction, Scores, Seat
from hearts.rules.view import SeatView

PLACES: Names = ("Across", "Right", "You", "Left")
"""What the seats are called until they are named."""
MAX_DEALS = 200


@dataclass(frozen=True, slots=True)
class Row:
    """One deal on the score sheet."""

    state: DealState
    before: Scores
    """The totals before it."""

    @property
    def result(self) -> Result | None:
        return self.state.result if self.state.stage is Stage.DONE else None

    @property
    def totals(self) -> Scores:
        result = self.result
        return self.before if result is None else scoring.add_scores(self.before, result.scores)

    @property
    def view(self) -> SeatView | None:
        """The state's view, with the game's score."""
        view = self.state.view
        return view and replace(view, board=replace(view.board, scores=self.before))


@dataclass(frozen=True, slots=True)
class RealGame:
    names: Names = PLACES
    carried: Scores = NO_SCORES
    """The points from deals that were not entered."""
    deals: tuple[Entries, ...] = (Entries(),)
    opened: int = 0
    """The deal being entered: the last, unless an earlier one is being corrected."""

    @property
    def entries(self) -> Entries:
        return self.deals[self.opened]

    @property
    def sheet(self) -> list[Row]:
        """A row for every deal, finished or not."""
        rows: list[Row] = []
        for entries in self.deals:
            rows.append(
                Row(deal_state(entries, self.names), rows[-1].totals if rows else self.carried)
            )
        return rows

    @property
    def row(self) -> Row:
        return self.sheet[self.opened]

    @property
    def winners(self) -> tuple[Seat, ...]:
        """Empty until the game is over, and every deal that was begun has its scores."""
        *earlier, last = self.sheet
        entries = self.deals[-1]
        if any(row.result is None for row in (earlier if entries.blank else [*earlier, last])):
            return ()
        return scoring.winners(last.totals, entries.rules)

    @property
    def coached_view(self) -> SeatView | None:
        """The player's view, while it takes in every entry of a deal that is going on."""
        row = self.row
        return row.view if row.state.current else None

    @property
    def decision(self) -> str | None:
        """Names the player's decision, if they have one. A pass half tapped in is the same one."""
        view, entries = self.coached_view, self.entries
        if view is None or not (view.must_pass or view.must_play):
            return None
        if entries.open_part is Part.PASSED:
            entries = replace(entries, passed=())
        known = repr((entries, view.board.scores, self.names))
        return blake2s(known.encode(), digest_size=8).hexdigest()

    @property
    def next_direction(self) -> Direction:
        last = self.deals[-1]
        return last.rules.direction(tuple(Direction).index(last.direction) + 1)

    def with_entries(self, entries: Entries) -> "RealGame":
        at = self.opened
        return replace(self, deals=(*self.deals[:at], entries, *self.deals[at + 1 :]))

    def next_deal(self) -> "RealGame":
        """Go on, even from an unfinished deal: it stays on the sheet, to be fixed later."""
        if len(self.deals) == MAX_DEALS:
            raise IllegalError("too-long", f"A game has at most {MAX_DEALS} hands. Start another.")
        fresh = Entries(self.next_direction, self.deals[-1].rules)
        return replace(self, deals=(*self.deals, fresh), opened=len(self.deals))

    def open_deal(self, index: int) -> "RealGame":
        if not 0 <= index < len(self.deals):
            raise IllegalError("no-entry", f"There is no hand {index + 1}.")
        return replace(self, opened=index)

    def next_game(self) -> "RealGame":
        """The same people and rules, from no score."""
        rules = self.deals[-1].rules
        return RealGame(self.names, deals=(Entries(rules.direction(0), rules),))

    def set_up(
        self, names: Names, rules: HouseRules, direction: Direction, totals: Scores
    ) -> "RealGame":
        """Change the settings from the open deal on. `totals` are the scores before that deal."""
        before = self.row.before
        for seat in SEATS:
            if totals != before or rules.target != self.entries.rules.target:
                _check_total(names[seat], totals[seat], rules)
        carried = tuple(self.carried[seat] + totals[seat] - before[seat] for seat in SEATS)
        deals = list(self.with_entries(replace(self.entries, direction=direction)).deals)
        for at in range(self.opened, len(deals)):
            way = deals[at].direction if rules.passing == "rotate" else rules.direction(0)
            deals[at] = replace(deals[at], rules=rules, direction=way)
        return RealGame(names, carried, tuple(deals), self.opened)


def _check_total(name: str, total: int, rules: HouseRules) -> None:
    if total >= rules.target:
        raise IllegalError(
            "bad-scores",
            f"With {total} for {name}, a game to {rules.target} is already over."
            " Raise the target to play on.",
        )
    if total < 0 and not rules.minus_points:
        raise IllegalError(
            "bad-scores", f"These house rules have no minus points, so {name} cannot have {total}."
        )
