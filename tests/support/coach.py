"""Views for the coach, written as text."""

from dataclasses import replace
from random import Random

from hearts import engine
from hearts.coach.advice import advice_from
from hearts.formats.spelling import parse_cards
from hearts.messages import Voice
from hearts.rules.board import Board
from hearts.rules.cards import NO_CARDS
from hearts.rules.deal import Deal
from hearts.rules.house import HouseRules
from hearts.rules.knowledge import may_hold
from hearts.rules.seats import NO_SCORES, SEATS, Direction, Seat
from hearts.rules.view import SeatView
from tests.support.cards import cards

words = Voice(Seat.S)
"""What South reads."""


def south(dealt, plays="", leader="N", scores=NO_SCORES, **rules):
    """South's view of a deal with no pass, after these cards."""
    board = Board(Direction.NONE, HouseRules(**rules), scores).open(Seat[leader])
    for card in parse_cards(plays):
        board = board.play(card)
    return SeatView(Seat.S, board, cards(dealt))


def south_to_pass(dealt):
    return SeatView(Seat.S, Board(Direction.LEFT), cards(dealt))


def advised(view, choice, asked=""):
    """The unsearched advice if the engine chose this, whatever its weights prefer."""
    passes = [parse_cards(text) for text in (choice, asked) if text and view.must_pass]
    analysis = engine.analyse(view, 0, 0, passes)
    options = sorted(analysis.options, key=lambda option: not cards(choice) <= set(option.cards))
    analysis = replace(analysis, options=tuple(options))
    return advice_from(view, analysis, cards(asked))


def searched(view, findings):
    """An analysis that found these things, best first, whatever the engine would find.

    `findings` gives an `Option`'s fields by its cards. Other plays trail; other passes go.
    """
    passes = [parse_cards(text) for text in findings if view.must_pass]
    rest = list(engine.analyse(view, 0, 0, passes).options)
    options = []
    for text, found in findings.items():
        option = next(one for one in rest if cards(text) <= set(one.cards))
        rest.remove(option)
        options.append(replace(option, **found))
    options += [replace(one, loss=4.0, points=3.0) for one in rest if not view.must_pass]
    return engine.Analysis(tuple(options), samples=80)


def deal_behind(view):
    """Some whole deal that fits a view."""
    board, possible, chance = view.board, may_hold(view), Random(0)
    others = [seat for seat in SEATS if seat is not view.seat]
    places = [seat for seat in others for _ in range(board.cards_left(seat))]
    hidden = sorted(view.hidden, key=lambda card: sum(card in cards for cards in possible))
    while True:
        free, held = chance.sample(places, len(places)), {seat: set() for seat in others}
        for card in hidden:
            if (seat := next((one for one in free if card in possible[one]), None)) is None:
                break
            free.remove(seat)
            held[seat].add(card)
        else:
            break
    held[view.seat] = set(view.hand)
    for seat, card in board.plays:
        held[seat].add(card)
    passed = [NO_CARDS] * 4
    if view.passed:
        passed[view.seat], passed[view.giver] = view.passed, view.received
        for seat in others:
            if seat is not view.giver:
                passed[seat] = frozenset(sorted(held[board.direction.recipient(seat)])[:3])
    dealt = [(held[seat] - passed[board.direction.giver(seat)]) | passed[seat] for seat in SEATS]
    return Deal(board, tuple(map(frozenset, dealt)), tuple(passed))
