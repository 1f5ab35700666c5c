"""Which cards may be played or passed, and the rule that bars the others."""

from collections.abc import Collection
from enum import StrEnum

from hearts.messages import Message, say
from hearts.rules.board import Board
from hearts.rules.cards import HEARTS, NO_CARDS, PENALTY_CARDS, SUIT_CARDS, TWO_OF_CLUBS, Card, Hand
from hearts.rules.errors import IllegalError

PASS_SIZE = 3


class Bar(StrEnum):
    """A rule that keeps part of a hand from being played."""

    OPENING_LEAD = "opening-lead"
    FOLLOW_SUIT = "follow-suit"
    FIRST_TRICK = "first-trick"
    HEARTS_UNBROKEN = "hearts-unbroken"


def restriction(board: Board, hand: Hand) -> tuple[Hand, Bar | None]:
    """The cards of `hand` that the seat on turn may play, and the one rule that bars the rest."""
    if board.trick is None:
        return NO_CARDS, None
    suit = board.trick.suit
    allowed, bar = hand, None
    if not board.trick.cards:
        if not board.tricks:
            allowed, bar = hand & {TWO_OF_CLUBS}, Bar.OPENING_LEAD
        elif not board.hearts_broken:
            allowed, bar = hand - HEARTS, Bar.HEARTS_UNBROKEN
    elif suit is not None and (following := hand & SUIT_CARDS[suit]):
        allowed, bar = following, Bar.FOLLOW_SUIT
    elif not board.tricks and not board.rules.points_on_first_trick:
        allowed, bar = hand - PENALTY_CARDS, Bar.FIRST_TRICK
    return (allowed, bar) if 0 < len(allowed) < len(hand) else (hand, None)


def legal_cards(board: Board, hand: Hand) -> Hand:
    return restriction(board, hand)[0]


def explain_bar(bar: Bar, board: Board) -> Message:
    """The rule, in a sentence for the player whom it binds."""
    suit = None if board.trick is None else board.trick.suit
    if bar is Bar.FOLLOW_SUIT and suit is not None:
        return say("barred-follow-suit", suit=suit)
    if bar is Bar.OPENING_LEAD:
        return say("barred-opening-lead")
    if bar is Bar.FIRST_TRICK:
        return say("barred-first-trick")
    if board.rules.queen_breaks_hearts:
        return say("barred-hearts-or-queen")
    return say("barred-hearts")


def check_play(board: Board, hand: Hand, card: Card) -> None:
    """Raise `IllegalError` unless the seat on turn, holding `hand`, may play `card`."""
    if card not in hand:
        raise IllegalError("not-held", say("refusal-not-hand", card=card))
    allowed, bar = restriction(board, hand)
    if bar is not None and card not in allowed:
        raise IllegalError(bar.value, explain_bar(bar, board))


def check_pass(hand: Hand, cards: Collection[Card]) -> None:
    """Raise `IllegalError` unless `cards` are three different cards of `hand`."""
    if len(cards) != PASS_SIZE or len(set(cards)) != PASS_SIZE:
        raise IllegalError("pass-size", say("refusal-pick-three-different-cards"))
    for card in cards:
        if card not in hand:
            raise IllegalError("not-held", say("refusal-not-hand", card=card))


def in_doubt(bar: Bar | None, board: Board) -> bool:
    """Whether a bar may not hold: an unseen card may have broken hearts, or have been the lead."""
    lead_unseen = board.trick is not None and board.trick.cards[:1] == (None,)
    return lead_unseen or (bar is Bar.HEARTS_UNBROKEN and board.unseen > 0)
