"""A position set up card by card for the coach, read as a physical table's entries are."""

from dataclasses import dataclass, replace
from functools import cached_property, reduce

from hearts.formats import files
from hearts.formats.position import leader_before, read_position
from hearts.formats.spelling import parse_cards
from hearts.messages import Message, Voice, say
from hearts.realtable.deal_state import DealState, Stage, deal_state
from hearts.realtable.entries import ME, TRICKS, Entries, Part
from hearts.rules import scoring
from hearts.rules.cards import ALL_CARDS, NO_CARDS, TWO_OF_CLUBS, Card, Hand
from hearts.rules.errors import IllegalError
from hearts.rules.faults import play_fault
from hearts.rules.house import HouseRules
from hearts.rules.seats import NO_SCORES, SEATS, Direction, Scores, Seat
from hearts.rules.view import SeatView


@dataclass(frozen=True)
class SetUp:
    """The player sits South, as at a physical table, and the other fields are turned to match."""

    seat: Seat
    """What the player's seat is called, so that a pasted position keeps its compass."""
    direction: Direction
    rules: HouseRules
    scores: Scores
    cards: tuple[Card, ...]
    """Dealt, passed, received and played, in that order."""
    leader: Seat | None

    @classmethod
    def read(cls, text: str, plays: str) -> "SetUp":
        """From a position file's text, or from 13 cards, with any plays typed beside it."""
        if "{" not in text:
            return cls._typed(parse_cards(text), parse_cards(plays) if plays.strip() else ())
        typed = {"plays": plays} if plays.strip() else {}
        given = files.parse_json(text)
        view = read_position(given | typed if isinstance(given, dict) else given)
        board, turned = view.board, view.seat - ME
        own = (*sorted(view.dealt), *sorted(view.passed), *sorted(view.received))
        return cls(
            view.seat,
            board.direction,
            board.rules,
            tuple(board.scores[seat.after(turned)] for seat in SEATS),
            (*own, *(card for _, card in board.plays)),
            board.all_tricks[0].leader.after(-turned) if board.played else None,
        )

    @classmethod
    def _typed(cls, hand: tuple[Card, ...], plays: tuple[Card, ...]) -> "SetUp":
        """Judged by `state`, as tapped cards are, so that no refusal names a file's field."""
        if len(hand) != TRICKS:
            raise IllegalError("card-count", say("set-up-hand-size", count=len(hand)))
        if len(plays) >= len(ALL_CARDS):
            raise IllegalError("hand-over", say("set-up-too-many-plays", count=len(plays)))
        if plays and plays[0] != TWO_OF_CLUBS:
            raise IllegalError("opening-lead", say("set-up-opening-lead"))
        leader = leader_before(ME, plays) if plays else None
        if plays and (leader is ME) != (TWO_OF_CLUBS in hand):
            raise IllegalError("not-your-turn", say("set-up-not-your-turn"))
        direction = Direction.NONE if plays else Direction.LEFT
        return cls(ME, direction, HouseRules(), NO_SCORES, (*sorted(hand), *plays), leader)

    @property
    def names(self) -> tuple[str, ...]:
        points = (seat.after(self.seat - ME).name for seat in SEATS)
        return tuple(Voice()(say("compass", point=point)) for point in points)

    @cached_property
    def entries(self) -> Entries:
        blank = Entries(self.direction, self.rules, leader=self.leader)
        return reduce(Entries.enter, self.cards, blank)

    @cached_property
    def state(self) -> DealState:
        """Raises `IllegalError`, naming the cause, if no game could lead here."""
        if scoring.winners(self.scores, self.rules):
            raise self._refusal("game-over", say("set-up-game-over", target=self.rules.target))
        if min(self.scores) < 0 and not self.rules.minus_points:
            raise self._refusal("bad-score", say("set-up-minus"))
        state = deal_state(self.entries)
        if state.problem is not None:
            raise self._refusal("impossible", *state.problem.speech)
        if state.stage is Stage.LEADER and self.entries.plays:
            raise self._refusal("wrong-leader", say("set-up-no-leader"))
        if state.view is None:
            return state
        board = replace(state.view.board, scores=self.scores)
        return replace(state, view=replace(state.view, board=board))

    @property
    def possible(self) -> Hand:
        """The cards that may come next."""
        entries, view = self.entries, self.state.view
        if self.state.stage not in (Stage.DEALT, Stage.PASSED, Stage.RECEIVED, Stage.PLAYS):
            return NO_CARDS
        if entries.open_part is Part.PASSED:
            return frozenset(entries.dealt).difference(entries.passed)
        if entries.open_part is not Part.PLAYS or view is None:
            return ALL_CARDS.difference(entries.dealt, entries.received)
        return frozenset(card for card in ALL_CARDS if play_fault(view, card) is None)

    @property
    def question(self) -> SeatView | None:
        """The player's view, if they have a pass or a play to make."""
        view, stage = self.state.view, self.state.stage
        asking = view and (view.must_play or (stage is Stage.PASSED and view.must_pass))
        return view if asking else None

    def _refusal(self, code: str, *speech: Message) -> IllegalError:
        return IllegalError(code, Voice(ME, self.names)(speech))
