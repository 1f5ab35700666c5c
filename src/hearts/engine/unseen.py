"""Filling in the cards that went by unseen at a physical table, so that search can go on."""

from dataclasses import replace

import numpy as np

from hearts.rules.board import Board
from hearts.rules.cards import Card
from hearts.rules.knowledge import overfull
from hearts.rules.seats import Seat
from hearts.rules.trick import Trick
from hearts.rules.view import SeatView


def _oddness(view: SeatView, trick: Trick, seat: Seat, card: Card) -> int:
    """How badly a card fits an unseen play: 0 if it follows suit and leaves the winner as known."""
    if card in view.passed and seat is not view.recipient:
        return 3
    best = trick.best
    if best is None:
        return 0
    if card.suit is not best.suit:
        return 2 if seat in (trick.leader, trick.winner) else 1
    return 2 * (trick.complete and (card > best) != (seat is trick.winner))


def completed(view: SeatView, rng: np.random.Generator) -> SeatView:
    """The view with a plausible guess for each unseen card; the view itself if there are none."""
    known = view.board
    if not known.unseen:
        return view
    board = Board(known.direction, known.rules, known.scores).open(known.all_tricks[0].leader)
    rest = view
    for trick in known.all_tricks:
        for place, card in enumerate(trick.cards):
            guessed = card is None
            if card is None:
                card = _guess(rest, trick, trick.leader.after(place), rng)
                rest = _without(rest, card)
            board = board.play(card, misplay=guessed, taker=trick.winner if place == 3 else None)
    # Only what was really seen says anything about the hands.
    board = replace(board, ruled_out=known.ruled_out, hearts_broken=known.hearts_broken)
    return replace(view, board=board)


def _without(view: SeatView, card: Card) -> SeatView:
    return replace(view, board=replace(view.board, played=view.board.played | {card}))


def _guess(view: SeatView, trick: Trick, seat: Seat, rng: np.random.Generator) -> Card:
    luck = rng.random(52)
    cards = sorted(view.hidden, key=lambda card: (_oddness(view, trick, seat, card), luck[card]))
    return next((card for card in cards if not overfull(_without(view, card))), cards[0])
