"""Views for the coach, written as text."""

from dataclasses import replace

from hearts import coach, engine
from hearts.coach.advice import advice_from
from hearts.coach.situation import Situation
from hearts.formats.spelling import parse_cards
from hearts.rules.board import Board
from hearts.rules.house import HouseRules
from hearts.rules.seats import NO_SCORES, Direction, Seat
from hearts.rules.view import SeatView
from tests.support.cards import cards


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
    return advice_from(Situation(view, coach.COMPASS), analysis, cards(asked))
