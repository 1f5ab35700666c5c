"""Why to throw a card away."""

from hearts.coach import hazards, moons
from hearts.coach.reasons.play import Play, Reason, because, percent
from hearts.coach.situation import CATCHERS, GUARDS, QUEEN
from hearts.coach.themes import Theme
from hearts.messages import Message, say
from hearts.rules.cards import HEARTS

_REAL = 0.1
"""The chance of a moon that is worth speaking of."""
_EARLY = 8
"""Cards in hand. Later, emptying a suit needs a card to throw on it."""


def reason(play: Play) -> Reason:
    now, card = play.now, play.card
    if card == QUEEN:
        return because(Theme.GUARD_THE_QUEEN, say("throw-queen"))
    if card in CATCHERS and now.queen_out:
        return because(Theme.AVOID_THE_QUEEN, say("throw-catcher"))
    if card in GUARDS and now.queen_out and play.plan.kind is Theme.FLUSH_THE_QUEEN:
        return because(Theme.MAKE_A_VOID, say("throw-flusher"))
    return _merit(play).then(_as_a_stopper(play) or _passed_over(play))


def _as_a_stopper(play: Play) -> Message | None:
    """Why the one heart that could stop a moon may go."""
    now, rival = play.now, play.now.lone_rival
    if play.option.cards != (hazards.stopper(now),) or now.above(play.card):
        return None
    if rival is None:
        return None if now.scorers else say("no-moon-yet")
    if not moons.possible(now, rival) or moons.spoils(now, play.card, rival) or not play.searched:
        return None
    if play.other_moon < _REAL:
        return say("moon-unlikely", rival=rival)
    return say("throw-stopper", rival=rival, chance=percent(play.other_moon))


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
    # A card that could be thrown now is no reason to make room for it later.
    if danger and not (play.now.trick.cards and danger[0] in play.now.legal):
        return say("void-for", suit=suit, left=left, danger=danger[0])
    return say("void-soon", suit=suit, left=left)


def _passed_over(play: Play) -> Message | None:
    """Why the card that a learner would have thrown is still in the hand."""
    now = play.now
    if QUEEN in now.legal:
        return say("queen-can-wait", guards=len(now.own[QUEEN.suit]) - 1)
    if barred := [card for card in play.plan.danger[:1] if card not in now.legal]:
        return say("points-barred", kept=barred[0])
    tops = [own[-1] for own in now.own if own and own[-1] in now.legal]
    rival = max(tops, key=lambda card: (card.rank, card in HEARTS))
    named = [card for card in play.plan.danger if card in now.legal]
    if not set(named).isdisjoint(play.option.cards):
        return None
    if named and (not now.is_high(play.card) or named[0].suit is play.suit):
        rival = named[0]
    elif rival.rank <= play.card.rank + 1 or rival in play.option.cards or rival.rank < 11:
        return None
    if not now.out[rival.suit]:
        return say("dead-can-wait", kept=rival, suit=rival.suit)
    if rival in play.plan.danger and hazards.exposed(now, rival):
        return say("throw-next", kept=rival)
    cover = hazards.cover(now, rival) - (rival.suit is play.suit and not now.is_high(play.card))
    if cover > 0:
        return say("covered-can-wait", kept=rival, cover=cover, suit=rival.suit)
    return say("throw-next", kept=rival) if rival in named else None
