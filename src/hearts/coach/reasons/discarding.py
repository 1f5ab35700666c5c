"""Why to throw a card away."""

from hearts.coach import hazards
from hearts.coach.reasons.play import Play, Reason, because
from hearts.coach.situation import CATCHERS, QUEEN
from hearts.coach.themes import Theme
from hearts.messages import Message, say
from hearts.rules.cards import HEARTS

_EARLY = 8
"""Cards in hand. Later, emptying a suit needs a card to throw on it."""


def reason(play: Play) -> Reason:
    now, card = play.now, play.card
    if card == QUEEN:
        return because(Theme.GUARD_THE_QUEEN, say("throw-queen"))
    if card in CATCHERS and now.queen_out:
        return because(Theme.AVOID_THE_QUEEN, say("throw-catcher"))
    merit = _merit(play)
    return merit.then(_passed_over(play, shortens=merit.theme is Theme.MAKE_A_VOID))


def _merit(play: Play) -> Reason:
    now, card, suit = play.now, play.card, play.suit
    left, out = len(play.own) - 1, len(now.out[suit])
    if not out:
        return because(Theme.COUNT, say("throw-dead", suit=suit))
    if now.is_high(card) and hazards.risk(now, card):
        if not now.above(card):
            return because(Theme.SHED_HIGH_CARDS, say("throw-top", suit=suit))
        if not left:
            return because(Theme.MAKE_A_VOID, say("throw-high-last", suit=suit))
        if card in HEARTS:
            return because(
                Theme.SHED_HIGH_CARDS, say("throw-heart", below=now.below(card), out=out)
            )
        message = say("throw-high", below=now.below(card), out=out, suit=suit)
        return because(Theme.SHED_HIGH_CARDS, message)
    worth_it = len(now.hand) >= _EARLY or any(one.suit is not suit for one in play.plan.danger)
    if left <= 2 and len(now.hand) > left + 2 and out > left and worth_it:
        return because(Theme.MAKE_A_VOID, shortening(play))
    if now.below(card) and not play.higher:
        return because(
            Theme.SHED_HIGH_CARDS, say("throw-highest", below=now.below(card), suit=suit)
        )
    if card in HEARTS:
        return because(Theme.SHED_HIGH_CARDS, say("throw-point"))
    if keep := [low for low in hazards.exits(now) if low not in play.option.cards]:
        return because(Theme.KEEP_AN_EXIT, say("throw-spare", exit=keep[0]))
    return because(Theme.MAKE_A_VOID, say("throw-shorter", suit=suit))


def shortening(play: Play) -> Message:
    """How near a card brings the seat to running out of its suit, and what that is for."""
    suit, left = play.suit, len(play.own) - 1
    danger = [card for card in play.plan.danger if card.suit is not suit]
    if danger:
        return say("void-for", suit=suit, left=left, danger=danger[0])
    return say("void-soon", suit=suit, left=left)


def _passed_over(play: Play, shortens: bool) -> Message | None:
    """Why the card that a learner would have thrown is still in the hand."""
    now = play.now
    if QUEEN in now.legal:
        return say("queen-can-wait", guards=len(now.own[QUEEN.suit]) - 1)
    if barred := [card for card in play.plan.danger[:1] if card not in now.legal]:
        return say("points-barred", kept=barred[0])
    tops = [own[-1] for own in now.own if own and own[-1] in now.legal]
    rival = max(tops, key=lambda card: (card.rank, card in HEARTS))
    if rival.rank <= play.card.rank + 1 or rival in play.option.cards or rival.rank < 11:
        return None
    if not now.out[rival.suit]:
        return say("dead-can-wait", kept=rival, suit=rival.suit)
    if rival in play.plan.danger and hazards.exposed(now, rival):
        return None if shortens else say("throw-next", kept=rival)
    cover = hazards.cover(now, rival) - (rival.suit is play.suit and not now.is_high(play.card))
    return say("covered-can-wait", kept=rival, cover=cover, suit=rival.suit) if cover > 0 else None
