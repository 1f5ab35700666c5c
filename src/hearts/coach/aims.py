"""Which plan a seat is following.

Each decision keeps the aim of the one before for as long as it makes sense. Nothing is stored: the
earlier aims are worked out again from the history in the view. Nothing is searched either.
"""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from hearts.coach import endings, hazards, moons
from hearts.coach.situation import JACK, QUEEN, Situation
from hearts.coach.themes import Theme
from hearts.rules.board import Board
from hearts.rules.cards import NO_CARDS, Suit
from hearts.rules.seats import Seat
from hearts.rules.trick import Trick
from hearts.rules.view import SeatView

_START, _GO_ON = 0.55, 0.2
"""The chances of a moon at which it becomes the plan, and stays so."""
_TIME_FOR_A_VOID = 6
"""Cards in hand."""


@dataclass(frozen=True, slots=True)
class Aim:
    kind: Theme
    suit: Suit | None = None
    """The suit to run out of, so as to throw the danger away."""
    seat: Seat | None = None
    """Whose moon to stop, or who is about to end the game."""
    passing: bool = False
    """Whether it was made before the exchange."""
    open: bool = False
    """Whether the seat has run out of `suit` already."""

    def same_as(self, other: "Aim") -> bool:
        """Whether a player would call it the same plan as that earlier one.

        Finding a way out, or running out of a suit, is the plan working and not changing.
        """
        same_way = other.suit in (None, self.suit) or self.open or other.open
        return self.kind is other.kind and self.seat is other.seat and same_way


class Past(NamedTuple):
    last: Aim | None = None
    """The aim at the seat's last turn."""
    chosen: Aim | None = None
    """The aim at its last real choice. A player may not look up at a forced card."""


def _start(view: SeatView) -> SeatView:
    board = view.board
    return replace(view, board=Board(board.direction, board.rules, board.scores))


def current(now: Situation, before: Past) -> Aim:
    """The aim now. On the seat's turn it is cached, since the next turn will ask for it."""
    if not now.legal or now.board.misplays:
        return aim(now, before.last)
    found = _after_turn(_start(now.view), now.board.all_tricks, False, now).last
    assert found is not None
    return found


def past(view: SeatView) -> Past:
    board, start = view.board, _start(view)
    tricks = board.all_tricks
    for number in reversed(range(len(tricks))):
        trick = tricks[number]
        if (place := (view.seat - trick.leader) % 4) < len(trick.cards):
            before = (*tricks[:number], Trick(trick.leader, trick.cards[:place]))
            return _after_turn(start, before, board.misplays > 0)
    if not view.passed:
        return Past()
    return _after_turn(replace(start, passed=NO_CARDS, received=NO_CARDS), (), False)


@lru_cache(maxsize=8192)
def _known(start: SeatView, tricks: tuple[Trick, ...], misplayed: bool) -> list[Past]:
    """Where a turn's result is kept. `_after_turn` fills it, from a situation in hand if it can."""
    return []


def _after_turn(
    start: SeatView, tricks: tuple[Trick, ...], misplayed: bool, now: Situation | None = None
) -> Past:
    if not (known := _known(start, tricks, misplayed)):
        now = now or _replayed(start, tricks, misplayed)
        before = past(now.view)
        found = aim(now, before.last)
        known.append(Past(found, before.chosen if now.one_choice else found))
    return known[0]


def _replayed(start: SeatView, tricks: tuple[Trick, ...], misplayed: bool) -> Situation:
    board = start.board.open(tricks[0].leader) if tricks else start.board
    for trick in tricks:
        for place, card in enumerate(trick.cards):
            # The view does not say which card was a misplay, so none is taken to show a void.
            board = board.play(card, misplay=misplayed, taker=trick.taker if place == 3 else None)
    return Situation(replace(start, board=board))


def aim(now: Situation, before: Aim | None, shooting: bool | None = None) -> Aim:
    """The aim now. Whether it is `shooting` the moon is judged from the hand, unless given."""
    found = _aim(now, before, _shooting(now, before) if shooting is None else shooting)
    if not now.board.opened:
        return Aim(found.kind, seat=found.seat, passing=True)
    return replace(found, open=found.suit is not None and not now.own[found.suit])


def _shooting(now: Situation, before: Aim | None) -> bool:
    if now.board.unseen or not moons.possible(now, now.seat):
        return False
    already = before is not None and before.kind is Theme.SHOOT_THE_MOON
    return moons.chance(now) >= (_GO_ON if already else _START) if now.legal else already


def _aim(now: Situation, before: Aim | None, shooting: bool) -> Aim:
    if not endings.points_left(now):
        return _for_a_bonus(now)
    if (seat := endings.on_this_trick(now)) is not None:
        return Aim(Theme.PLAY_FOR_THE_GAME, seat=seat)
    if shooting:
        return Aim(Theme.SHOOT_THE_MOON)
    if (seat := moons.threat(now)) is not None:
        return Aim(Theme.STOP_THE_MOON, seat=seat)
    if now.board.opened and (seat := endings.within_reach(now)) is not None:
        return Aim(Theme.PLAY_FOR_THE_GAME, seat=seat)
    if QUEEN in now.hand:
        return Aim(Theme.GUARD_THE_QUEEN, _way_out(now, before, Suit.SPADES))
    if now.may_take_the_queen and before is not None and before.kind in _HUNTS:
        return replace(before, passing=False)
    if now.queen_out and now.catchers:
        return Aim(Theme.AVOID_THE_QUEEN, _way_out(now, before, Suit.SPADES))
    return _quiet(now, before)


_HUNTS = (Theme.AVOID_THE_QUEEN, Theme.FLUSH_THE_QUEEN)
_SHEDS = (Theme.MAKE_A_VOID, Theme.SHED_HIGH_CARDS, Theme.KEEP_AN_EXIT)


def _for_a_bonus(now: Situation) -> Aim:
    """With every heart and the queen taken, a house rule still has something at stake."""
    shooter = now.board.shooter
    if shooter is not None and now.board.sun:
        own = shooter is now.seat
        return Aim(Theme.SHOOT_THE_MOON) if own else Aim(Theme.STOP_THE_MOON, seat=shooter)
    return Aim(Theme.WIN_THE_JACK if now.jack_live else Theme.DUCK)


def _quiet(now: Situation, before: Aim | None) -> Aim:
    """The aim of a hand that has no top spade to fear and no moon to think of."""
    kind = before and before.kind
    if now.queen_out and now.guards and kind not in _SHEDS:
        return Aim(Theme.FLUSH_THE_QUEEN)
    diamonds = now.own[Suit.DIAMONDS]
    if now.jack_live and diamonds and diamonds[-1] >= JACK and not now.queen_out:
        return Aim(Theme.WIN_THE_JACK)
    dangers = hazards.dangers(now)
    if not dangers:
        return Aim(Theme.DUCK)
    if before is not None and kind in (Theme.SHED_HIGH_CARDS, Theme.KEEP_AN_EXIT):
        return Aim(before.kind)
    chosen = before and before.suit
    danger = next((card for card in dangers if card.suit is not chosen), dangers[0])
    if (suit := _way_out(now, before, danger.suit)) is not None:
        worth_starting = len(now.own[suit]) <= 2 and len(now.hand) >= _TIME_FOR_A_VOID
        if worth_starting or kind is Theme.MAKE_A_VOID:
            return Aim(Theme.MAKE_A_VOID, suit)
    exposed = sum(hazards.exposed(now, card) for card in dangers)
    few_exits = 0 < len(hazards.exits(now)) <= 2 and exposed >= 2 and bool(now.board.tricks)
    return Aim(Theme.KEEP_AN_EXIT if few_exits else Theme.SHED_HIGH_CARDS)


def _way_out(now: Situation, before: Aim | None, danger: Suit) -> Suit | None:
    """The suit to run out of: the one already chosen, unless another has run out first."""
    # Hearts are seldom led until late, so they are a way out only once they have gone.
    hearts_gone = now.board.hearts_broken and not now.own[Suit.HEARTS]
    chosen = before and before.suit
    suits = [
        suit
        for suit in Suit
        if suit is not danger
        if hazards.can_empty(now, suit)
        or (suit is chosen and len(now.out[suit]) > len(now.own[suit]))
        if suit is not Suit.HEARTS or hearts_gone
        if suit is not Suit.SPADES or not (now.queen_out and now.own[suit])
    ]
    return min(
        suits,
        key=lambda suit: (bool(now.own[suit]), suit is not chosen, len(now.own[suit])),
        default=None,
    )
