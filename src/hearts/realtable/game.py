"""One game at a physical table: who is there, its deals, and the score sheet."""

from dataclasses import dataclass, replace
from hashlib import blake2s
from itertools import zip_longest
from typing import Any

from hearts.messages import say, shown_names
from hearts.messages.names import PLACES
from hearts.realtable.contradiction import Names
from hearts.realtable.deal_state import DealState, Stage, deal_state
from hearts.realtable.entries import Entries, Part
from hearts.realtable.scores import Result
from hearts.rules import scoring
from hearts.rules.errors import IllegalError
from hearts.rules.house import HouseRules
from hearts.rules.seats import NO_SCORES, SEATS, Direction, Scores, Seat
from hearts.rules.view import SeatView

"""What the seats are called until they are named."""
MAX_DEALS = 200


@dataclass(frozen=True, slots=True)
class Row:
    """One deal on the score sheet."""

    entries: Entries
    state: DealState
    before: Scores
    """The totals before it."""
    winners: tuple[Seat, ...] = ()
    """Empty unless the game ends with it."""

    @property
    def result(self) -> Result | None:
        return self.state.result if self.state.stage is Stage.DONE else None

    @property
    def scored(self) -> Scores:
        """The totals after its own scores."""
        return self._add(self.before, self.result.scores) if self.result else self.before

    @property
    def totals(self) -> Scores:
        """The totals after its penalty too."""
        penalty = self.entries.penalty
        return self._add(self.scored, penalty) if any(penalty) else self.scored

    @property
    def landed(self) -> tuple[Seat, ...]:
        """The seats whose total was cut for landing exactly on the target."""
        points = scoring.add_scores(
            self.result.scores if self.result else NO_SCORES, self.entries.penalty
        )
        plain, totals = scoring.add_scores(self.before, points), self.totals
        return tuple(seat for seat in SEATS if totals[seat] != plain[seat])

    @property
    def view(self) -> SeatView | None:
        """The state's view, with the game's score and the shooter's choice."""
        view, way = self.state.view, self.result and self.result.way
        if view is None:
            return None
        board = replace(view.board, scores=self.before)
        return replace(
            view, board=board.choose_moon(way) if way and board.chooser is not None else board
        )

    def _add(self, totals: Scores, points: Scores) -> Scores:
        return scoring.totals_after(totals, points, self.entries.rules)


@dataclass(frozen=True, slots=True)
class RealGame:
    """Deals entered after the game's end, as may happen offline, begin the next game."""

    names: Names = PLACES
    carried: Scores = NO_SCORES
    """The points from deals that were not entered."""
    deals: tuple[Entries, ...] = (Entries(),)
    opened: int = 0
    """The deal being entered: the last, unless an earlier one is being corrected."""
    next_rules: HouseRules | None = None
    """Rules chosen since the last deal was finished."""

    @property
    def entries(self) -> Entries:
        return self.deals[self.opened]

    @property
    def rules(self) -> HouseRules:
        """The rules from now on."""
        return self.next_rules or self.deals[-1].rules

    @property
    def rows(self) -> list[Row]:
        """A row for every deal, finished or not. After a game's end the totals start again.

        A game ends only when every deal begun has its scores. That is judged by the rules that
        follow a deal, so that a higher target plays on.
        """
        rows: list[Row] = []
        before, complete = self.carried, True
        for entries, following in zip_longest(self.deals, self.deals[1:]):
            row = Row(entries, deal_state(entries), before)
            complete &= row.result is not None or (following is None and entries.blank)
            rules = following.rules if following else self.rules
            winners = scoring.winners(row.totals, rules) if complete else ()
            rows.append(replace(row, winners=winners))
            before = NO_SCORES if winners else row.totals
        return rows

    @property
    def sheet(self) -> list[Row]:
        """The rows up to the game's end."""
        rows = self.rows
        return next((rows[: at + 1] for at, row in enumerate(rows) if row.winners), rows)

    @property
    def row(self) -> Row:
        return self.rows[self.opened]

    @property
    def winners(self) -> tuple[Seat, ...]:
        return self.sheet[-1].winners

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
        played = tuple(Direction).index(self.deals[-1].direction) + 1
        return self.rules.direction(0 if self.rows[-1].winners else played)

    def with_entries(self, entries: Entries, at: int | None = None) -> "RealGame":
        """With other entries for a deal, by default the open one."""
        at = self.opened if at is None else at
        return replace(self, deals=(*self.deals[:at], entries, *self.deals[at + 1 :]))

    def with_deal(self, index: int, **changes: Any) -> "RealGame":
        return self.with_entries(replace(self.open_deal(index).entries, **changes), index)

    def next_deal(self) -> "RealGame":
        """Go on, even from an unfinished deal: it stays on the sheet, to be corrected later."""
        if len(self.deals) == MAX_DEALS:
            raise IllegalError(
                "too-long", say("refusal-game-most-hands-start", max_deals=MAX_DEALS)
            )
        deals = (*self.deals, Entries(self.next_direction, self.rules))
        return replace(self, deals=deals, opened=len(self.deals), next_rules=None)

    def open_deal(self, index: int) -> "RealGame":
        if not 0 <= index < len(self.deals):
            raise IllegalError("no-entry", say("refusal-there-no-hand", hand=index + 1))
        return replace(self, opened=index)

    def next_game(self) -> "RealGame":
        """The same people and rules, from no score, with any deals entered after the end."""
        later = self.deals[len(self.sheet) :]
        if any(not entries.blank or any(entries.penalty) for entries in later):
            return RealGame(self.names, NO_SCORES, later, len(later) - 1, self.next_rules)
        return RealGame(self.names, deals=(Entries(self.rules.direction(0), self.rules),))

    def with_rules(self, rules: HouseRules, *, rescore: bool) -> "RealGame":
        """From the open deal on. A finished deal keeps its own, unless open and to `rescore`."""
        game = self
        for at, row in enumerate(self.rows[self.opened :], self.opened):
            if not row.state.over or (rescore and at == self.opened):
                way = row.entries.direction if rules.passing == "rotate" else rules.direction(0)
                game = game.with_deal(at, rules=rules, direction=way)
        return replace(game, next_rules=None if game.deals[-1].rules == rules else rules)

    def with_totals(self, totals: Scores) -> "RealGame":
        """With these totals before the open deal. The change is entered after the deal before."""
        self.check_playable(totals)
        for name, total in zip(shown_names(self.names), totals, strict=True):
            if total < 0 and not self.rules.minus_points:
                message = say("refusal-these-house-rules-no", name=name, total=total)
                raise IllegalError("bad-scores", message)
        if self.opened == 0:
            return replace(self, carried=totals)
        earlier = self.rows[self.opened - 1]
        if earlier.winners:
            raise IllegalError("bad-scores", say("refusal-game-before-hand-over"))
        points = tuple(total - scored for total, scored in zip(totals, earlier.scored, strict=True))
        return self.with_deal(self.opened - 1, penalty=points)

    def check_playable(self, totals: Scores) -> None:
        """Refuse totals with which no deal would be played."""
        rules, most = self.rules, max(totals)
        if scoring.landed(NO_SCORES, totals, rules):
            message = say("refusal-total-exactly-cut-give", target=rules.target)
            raise IllegalError("bad-scores", message)
        if scoring.winners(totals, rules):
            name = shown_names(self.names)[totals.index(most)]
            raise IllegalError(
                "bad-scores",
                say("refusal-game-already-over-raise", most=most, name=name, target=rules.target),
            )
