"""Which cards win or lose the game for certain, by arithmetic alone.

Sampling cannot tell a small chance from none. So every way to finish the trick is tried, or to
finish the deal if little of it is left, and after that the points still out may fall to anybody.
That allows more endings than play does, so whatever holds in all of them is certain.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from itertools import combinations_with_replacement, pairwise, product

from hearts.engine.analysis import Fate
from hearts.rules import scoring
from hearts.rules.board import Board
from hearts.rules.cards import HEARTS, NO_CARDS, PENALTY_CARDS, TWO_OF_CLUBS, Card, Hand
from hearts.rules.house import HouseRules
from hearts.rules.knowledge import may_hold, overfull
from hearts.rules.seats import SEATS, Scores, Seat
from hearts.rules.view import SeatView

_SOLVED_TRICKS = 3
_MOST_PLAYS = 500
"""A proof that takes more is given up."""
_A_TRICK = frozenset({TWO_OF_CLUBS})


def fates(view: SeatView) -> dict[Card, Fate]:
    """What each legal card settles, whatever the others hold and play."""
    board = view.board
    most = scoring.SUN if board.rules.shoot_the_sun else scoring.MOON
    if view.must_pass or board.unseen or max(board.scores) + most < board.rules.target:
        return dict.fromkeys(view.legal, Fate.OPEN)
    doubtful = [card for card in view.legal if not _may_go_on(board, card)]
    if doubtful and (already := _fate_between_tricks(board, view.seat)) is not Fate.OPEN:
        return dict.fromkeys(view.legal, already)
    proved = {card: _Proof(view).fate(card) for card in doubtful}
    return dict.fromkeys(view.legal, Fate.OPEN) | proved


def _solved(board: Board) -> bool:
    return len(board.tricks) >= 13 - _SOLVED_TRICKS


def _may_go_on(board: Board, card: Card) -> bool:
    """Whether it is plain, with no proof, that the game can outlast the deal after this card."""
    out = PENALTY_CARDS.difference(*board.taken)
    points = tuple(map(scoring.penalty, board.taken))
    if sum(map(bool, points)) < 2 and (_solved(board) or len(out) <= 4):
        return False
    room = sorted(board.rules.target - total for total in scoring.add_scores(board.scores, points))
    stake = left = scoring.penalty(out)
    if board.trick is not None and not _solved(board):
        # Those still to play may add no more than a heart each.
        down = board.trick.cards
        stake = scoring.penalty(out.intersection((*down, card))) + 3 - len(down)
    # Two seats with room for all the rest can share it so that neither has a moon.
    return min(stake, left) < room[0] and left < room[-2]


class _Proof:
    def __init__(self, view: SeatView) -> None:
        self._view, self._plays = view, 0
        self._horizon = 13 if _solved(view.board) else len(view.board.tricks) + 1

    def fate(self, card: Card) -> Fate:
        after = _after(self._view, card)
        return next((fate for fate in (Fate.WON, Fate.LOST) if self._holds(after, fate)), Fate.OPEN)

    def _holds(self, view: SeatView, fate: Fate) -> bool:
        board, self._plays = view.board, self._plays + 1
        if len(board.tricks) >= self._horizon or not board.points_remain:
            return _fate_between_tricks(board, view.seat) is fate
        if self._plays > _MOST_PLAYS:
            return False
        if board.trick and not board.trick.cards and _fate_between_tricks(board, view.seat) is fate:
            return True
        # One way to win is enough, as the choice is the seat's own.
        enough = any if view.must_play and fate is Fate.WON else all
        return enough(self._holds(after, fate) for after in _next_plays(view, self._horizon == 13))


def _after(view: SeatView, card: Card) -> SeatView:
    return replace(view, board=view.board.play(card))


def _next_plays(view: SeatView, exactly: bool) -> Iterator[SeatView]:
    """The view after each card that the seat on turn could play.

    Unless it must be `exactly` those, a few cards stand for all that would end the trick alike.
    """
    board, turn = view.board, view.board.turn
    if turn is None or board.trick is None:
        return
    cards = sorted(view.legal if view.must_play else may_hold(view)[turn])
    best, stakes = board.trick.best, scoring.scoring_cards(board.rules) - HEARTS
    plain = [card for card in cards if card not in stakes]
    raising = [
        card for card in plain if best is not None and card.suit is best.suit and card > best
    ]
    if exactly:
        twins = NO_CARDS if best is None else _twins(view, set(plain).difference(raising))
        views = (_after(view, card) for card in cards if card not in twins)
        yield from (after for after in views if board.misplays or not overfull(after))
        return
    losing = {card.suit: card for card in plain if card not in raising}
    for card in sorted(
        {*raising[:1], *raising[-1:], *losing.values(), *stakes.intersection(cards)}
    ):
        yield _after(view, card)


def _twins(view: SeatView, losers: set[Card]) -> Hand:
    """Those that leave the same position as the next lower one would, and so need no trial."""
    return frozenset(
        high
        for low, high in pairwise(sorted(view.hidden | view.hand))
        if low in losers and high in losers and low.suit is high.suit
        if (low in view.passed) == (high in view.passed)
    )


def _fate_between_tricks(board: Board, seat: Seat) -> Fate:
    # Only how many hearts a seat has matters, so that many boards share one answer.
    hearts, stakes = iter(sorted(HEARTS)), scoring.scoring_cards(board.rules) - HEARTS
    taken = tuple(
        won & stakes | {next(hearts) for _ in won & HEARTS} | (_A_TRICK if won else NO_CARDS)
        for won in board.taken
    )
    return _fate(taken, board.scores, board.rules, seat, board.finished)


@lru_cache(4096)
def _fate(
    taken: tuple[Hand, ...], totals: Scores, rules: HouseRules, seat: Seat, finished: bool
) -> Fate:
    found: set[Fate] = set()
    for ending in [taken] if finished else _endings(taken, rules):
        scores, shooter = scoring.deal_scores(ending, rules), scoring.shooter(ending)
        if shooter is not None:
            way = scoring.default_way(shooter, rules, totals, scores)
            scores = scoring.deal_scores(ending, rules, way)
        winners = scoring.winners(scoring.totals_after(totals, scores, rules), rules)
        found.add(Fate.OPEN if not winners else Fate.WON if seat in winners else Fate.LOST)
        if Fate.OPEN in found or len(found) > 1:
            return Fate.OPEN
    return found.pop()


@cache
def _spreads(hearts: int) -> list[tuple[Seat, ...]]:
    """Who takes each. Lopsided ways come first: they most often show that nothing is certain."""
    return sorted(combinations_with_replacement(SEATS, hearts), key=lambda seats: len(set(seats)))


def _endings(taken: tuple[Hand, ...], rules: HouseRules) -> Iterator[tuple[Hand, ...]]:
    """Every way for the cards that score to fall, and for seats to take a first trick."""
    out = scoring.scoring_cards(rules).difference(*taken)
    hearts, others = sorted(out & HEARTS), sorted(out - HEARTS)
    tricks_count = rules.no_tricks_bonus or rules.shoot_the_sun
    firsts = [(won, _A_TRICK) if tricks_count and not won else (won,) for won in taken]
    for spread, takers, piles in product(
        _spreads(len(hearts)), product(SEATS, repeat=len(others)), product(*firsts)
    ):
        ending = list(piles)
        for card, taker in zip(hearts + others, spread + takers, strict=True):
            ending[taker] |= {card}
        yield tuple(ending)
