"""Why to throw a card away."""

from hearts.coach import hazards
from hearts.coach.reasons.play import Footing, Play, Reason, because, despite, oddly
from hearts.coach.situation import CATCHERS, GUARDS, QUEEN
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
    if card in GUARDS and play.plan.kind is Theme.FLUSH_THE_QUEEN and len(play.own) <= 2:
        return despite(Theme.MAKE_A_VOID, say("throw-flusher"))
    said = _merit(play)
    needed = len(now.hand) >= _EARLY or play.plan.kind is Theme.FLUSH_THE_QUEEN
    if card in GUARDS and (now.queen_out or QUEEN in now.hand) and needed and now.out[card.suit]:
        return said.then(None, Footing.ODD)
    if play.higher and now.below(play.higher[-1]) > now.below(card):
        return said.then(None, Footing.ODD)
    return said.then(_passed_over(play))


def _merit(play: Play) -> Reason:
    now, card, suit, theme = play.now, play.card, play.suit, Theme.SHED_HIGH_CARDS
    left, out, below = len(play.own) - 1, len(now.out[suit]), now.below(card)
    if not out:
        return oddly(Theme.COUNT, say("throw-dead", suit=suit))
    forcible = below and not hazards.sheltered(now, suit)
    if forcible and not any(now.below(other) for other in now.hand - {card}):
        return because(theme, say("throw-last-winner"))
    covered = not forcible or (hazards.cover(now, card) >= 2 and not hazards.exposed(now, card))
    if below and covered and not play.higher:
        said = because(theme, say("throw-keep-low", suit=suit))
        dangers = now.legal.intersection(hazards.dangers(now))
        urgent = any(not forcible or hazards.exposed(now, one) for one in dangers)
        return said.then(None, Footing.ODD if urgent else Footing.SOUND)
    if hazards.is_danger(now, card):
        if not now.above(card):
            return because(theme, say("throw-top", suit=suit))
        if not left and now.is_high(card):
            return because(Theme.MAKE_A_VOID, say("throw-high-last", suit=suit))
        if card in HEARTS:
            return because(theme, say("throw-heart", below=below, out=out))
        return because(theme, say("throw-high", below=below, out=out, suit=suit))
    worth_it = void_is_of_use(play)
    if left <= 2 and len(now.hand) > left + 2 and out > left and worth_it and card not in HEARTS:
        return because(Theme.MAKE_A_VOID, shortening(play))
    if forcible and not play.higher and (card not in HEARTS or 2 * below >= now.above(card)):
        return because(theme, say("throw-highest", below=below, suit=suit))
    if card in HEARTS:
        said = despite(theme, say("throw-point"))
    else:
        shorter = say("throw-shorter", suit=suit) if left else shortening(play)
        said = despite(Theme.MAKE_A_VOID, shorter)
    return said.then(None, Footing.ODD if hazards.dangers(now) else Footing.SOUND)


def void_is_of_use(play: Play) -> bool:
    return len(play.now.hand) >= _EARLY or any(
        one.suit is not play.suit for one in play.plan.danger
    )


def shortening(play: Play) -> Message:
    """How near a card brings the seat to running out of its suit, and what that is for."""
    now, suit, left = play.now, play.suit, len(play.own) - 1
    danger = [card for card in play.plan.danger if card.suit is not suit]
    # A card that could be thrown now is no reason to make room for it later.
    if danger and not now.discarding:
        return say("void-for", suit=suit, left=left, danger=danger[0])
    return say("void-soon", suit=suit, left=left)


def _passed_over(play: Play) -> Message | None:
    """Why the card that a learner would have thrown is still in the hand."""
    now, danger = play.now, play.plan.danger
    if danger and now.legal.isdisjoint(danger):
        return say("points-barred", kept=danger[0])
    if play.plan.about_a_moon or not set(danger).isdisjoint(play.option.cards):
        return None
    tops = [own[-1] for own in now.own if own and own[-1].rank > max(10, play.card.rank + 1)]
    kept = next((card for card in (*danger, *tops) if card in now.legal), None)
    if kept is None or kept.suit is play.suit:
        return None
    if not now.out[kept.suit]:
        return say("dead-can-wait", kept=kept, suit=kept.suit) if danger else None
    if hazards.exposed(now, kept) or not (cover := hazards.cover(now, kept)):
        return None
    return say("covered-can-wait", kept=kept, cover=cover, suit=kept.suit)
