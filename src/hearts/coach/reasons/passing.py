"""Why to pass three cards, and why not."""

from itertools import chain
from typing import Any

from hearts.coach import hazards
from hearts.coach.reasons.play import Play, Reason, because, despite, percent
from hearts.coach.reasons.stakes import Stake, main_stake
from hearts.coach.situation import CATCHERS, GUARDS, JACK, QUEEN, Cards, Situation, ordered
from hearts.coach.themes import Theme
from hearts.messages import Message, say
from hearts.rules.cards import HEARTS, TWO_OF_CLUBS, Card, Hand, Suit

_HIGH = 9
_SHORT = 3
_EXCEPTIONS = {
    "pass-queen-not-catchers",
    "pass-one-catcher",
    "pass-risk-queen",
    "pass-keep-stopper",
    "pass-hearts-keep-stopper",
    "pass-one-of-the-high",
    "pass-shorter",
    "pass-shorter-suits",
}
"""The reasons of a pass that keeps a worse card than it gives away."""


def reason(play: Play) -> Reason:
    """A sentence for each suit in the pass, and one for the plan's danger if that stays."""
    now, passed = play.now, frozenset(play.option.cards)
    if play.plan.kind is Theme.SHOOT_THE_MOON:
        weakest = all(card < other for card in passed for other in _kept_beside(now, passed, card))
        weak = weakest and all(map(now.above, passed))
        return because(Theme.SHOOT_THE_MOON, say("pass-moon" if weak else "pass-moon-spare"))
    said = []
    for suit in reversed(Suit):
        if cards := tuple(card for card in now.own[suit] if card in passed):
            kept = tuple(card for card in now.own[suit] if card not in passed)
            said.append(_BY_SUIT[suit](now, cards, kept))
            if not kept and not GUARDS.isdisjoint(cards):
                said.append(say("pass-void", suit=suit))
    said = _merged(list(dict.fromkeys(said)))
    danger = ordered(set(play.plan.danger) - passed)
    named = {card for one in said for _, card in one.arguments if isinstance(card, Card)}
    last = _left_behind(now, passed, danger[-1]) if danger and danger[-1] not in named else None
    if last is not None and (len(said) < 3 or danger[-1] >= QUEEN):
        said.append(last)
    unexplained = last is None and len(danger) == len(play.plan.danger) > 0
    planned = passed.isdisjoint(GUARDS) and not unexplained
    sound = planned and _EXCEPTIONS.isdisjoint(one.key for one in (*said, last) if one)
    return because(Theme.PASS, *said) if sound else despite(Theme.PASS, *said)


def _kept_beside(now: Situation, passed: Hand, card: Card) -> Hand:
    return frozenset(now.own[card.suit]) - passed


def _merged(said: list[Message]) -> list[Message]:
    """One sentence for the suits that have the same reason."""

    def given(key: str, name: str) -> list[Any]:
        return [dict(one.arguments)[name] for one in said if one.key == key]

    high, voids, shorter = (
        given("pass-high", "cards"),
        given("pass-void", "suit"),
        given("pass-shorter", "cards"),
    )
    joint = {}
    if len(high) > 1:
        joint["pass-high"] = say("pass-high", cards=ordered(chain(*high)))
    if len(voids) == 2:
        joint["pass-void"] = say("pass-two-voids", suit=voids[0], second=voids[1])
    if len(shorter) > 1:
        joint["pass-shorter"] = say("pass-shorter-suits", cards=ordered(chain(*shorter)))
    return list(dict.fromkeys(joint.get(one.key, one) for one in said))


def _left_behind(now: Situation, passed: Hand, danger: Card) -> Message | None:
    """What becomes of a danger that the plan names, and the pass keeps."""
    kept = [[card for card in own if card not in passed] for own in now.own]
    cover = (
        len(set(now.guards) - passed) if danger in CATCHERS else hazards.cover(now, danger, passed)
    )
    if danger == QUEEN:
        guards = len(kept[Suit.SPADES]) - 1
        return say("pass-keep-queen", guards=guards) if guards >= 3 else say("pass-risk-queen")
    if cover >= 2 + (danger in CATCHERS):
        return say("covered-can-wait", kept=danger, cover=cover, suit=danger.suit)
    if danger.suit is Suit.CLUBS and now.clean_trick and TWO_OF_CLUBS not in kept[Suit.CLUBS]:
        return say("pass-club-goes-free", kept=danger)
    emptied = (suit for suit in (Suit.CLUBS, Suit.DIAMONDS) if not kept[suit])
    suit = next(emptied, None)
    if suit is not None:
        return say("pass-then-throw", danger=danger, suit=suit)
    return say("pass-keep-stopper", kept=danger) if danger == hazards.stopper(now) else None


def _spades(now: Situation, cards: Cards, kept: Cards) -> Message:
    guards = len(GUARDS.intersection(kept))
    if QUEEN in cards:
        if catchers := ordered(CATCHERS.intersection(kept)):
            return say("pass-queen-not-catchers", kept=catchers)
        if len(cards) > 1 and cards[-1] in CATCHERS:
            return say("pass-queen-and-catchers", cards=ordered(CATCHERS.intersection(cards)))
        return say("pass-queen", guards=guards)
    if not (catchers := ordered(CATCHERS.intersection(cards))):
        return _side_suit(now, cards, kept)
    if QUEEN in kept:
        return say("pass-catchers-own-queen", cards=catchers)
    if kept and kept[-1] in CATCHERS:
        return say("pass-one-catcher", cards=catchers, higher=kept[-1])
    return say("pass-catchers", cards=catchers)


def _hearts(now: Situation, cards: Cards, kept: Cards) -> Message:
    if kept and kept[-1] > cards[0] and now.above(kept[-1]) < len(kept) and kept[-1].rank >= 12:
        return say("pass-hearts-keep-stopper", cards=cards, higher=kept[-1])
    if not kept and cards[0].rank < _HIGH - 1 <= cards[-1].rank:
        return say("pass-hearts-void", cards=cards[-1:])
    if cards[0].rank >= _HIGH - 1 and not (kept and kept[-1] > cards[0]):
        return say("pass-hearts", cards=cards)
    return _side_suit(now, cards, kept)


def _side_suit(now: Situation, cards: Cards, kept: Cards) -> Message:
    suit = cards[0].suit
    if not kept:
        return say("pass-void", suit=suit)
    if JACK in cards and now.rules.jack_of_diamonds:
        return say("pass-jack")
    higher = kept[-1] > cards[0]
    if higher and suit is Suit.DIAMONDS and now.rules.jack_of_diamonds and kept[-1] >= JACK:
        return say("pass-keep-for-jack", cards=cards, higher=kept[-1])
    if suit is Suit.CLUBS and not now.rules.points_on_first_trick and TWO_OF_CLUBS not in kept:
        if len(kept) == 1:
            return say("pass-one-club", kept=kept[0])
        if cards == (TWO_OF_CLUBS,) and kept[-1].rank >= _HIGH:
            return say("pass-the-two", higher=kept[-1])
        if kept[-1] > cards[-1] and kept[-1].rank >= _HIGH:
            return say("pass-keep-top-club", cards=cards, higher=kept[-1])
    if cards[0].rank >= _HIGH and not higher:
        if len(kept) == 1 and kept[0].rank < _HIGH:
            return say("pass-high-leaves-one", cards=cards, suit=suit)
        return say("pass-high", cards=cards)
    if cards[-1].rank >= _HIGH and cards[-1] > kept[-1]:
        high = tuple(card for card in cards if card > kept[-1] and card.rank >= _HIGH)
        return say("pass-high-and-shorter", cards=high, suit=suit)
    if len(kept) > _SHORT and cards[0].rank >= _HIGH and kept[1] < cards[0]:
        return say("pass-one-of-the-high", cards=cards, higher=kept[-1], suit=suit)
    return say("pass-shorter", cards=cards, suit=suit)


_BY_SUIT = {
    Suit.CLUBS: _side_suit,
    Suit.DIAMONDS: _side_suit,
    Suit.HEARTS: _hearts,
    Suit.SPADES: _spades,
}


def drawback(worse: Play, better: Play) -> Reason:
    """What a pass keeps that the best one gives away, and the other way round."""
    now, stake = worse.now, main_stake(better, worse)
    theirs, ours = frozenset(worse.option.cards), frozenset(better.option.cards)
    if stake is Stake.OWN_MOON and better.own_moon - worse.own_moon >= 0.1:
        chance, instead = percent(worse.own_moon), percent(better.own_moon)
        return because(Theme.PASS, say("against-pass-moon", chance=chance, instead=instead))
    keeping = _keeping(now, ours - theirs, theirs, ours)
    return because(Theme.PASS, keeping).then(_giving(now, theirs - ours, stake))


def _keeping(now: Situation, kept: Hand, passed: Hand, best: Hand) -> Message:
    guards = len((now.hand & GUARDS) - passed)
    if QUEEN in kept:
        return say("against-pass-queen", guards=guards)
    if kept & CATCHERS and QUEEN not in now.hand - passed:
        return say("against-pass-catchers", kept=ordered(kept & CATCHERS))
    for suit in Suit:
        if best.issuperset(now.own[suit]) and (left := ordered(kept.intersection(now.own[suit]))):
            return say("against-pass-no-void", kept=left, suit=suit)
    if high := ordered(card for card in kept if card.rank >= _HIGH):
        return say("against-pass-high", kept=high)
    return say("against-pass-longer", kept=ordered(kept))


def _giving(now: Situation, given: Hand, stake: Stake | None) -> Message | None:
    if JACK in given and now.rules.jack_of_diamonds:
        return say("against-pass-jack")
    if given & GUARDS:
        return say("against-pass-guards", cards=ordered(given & GUARDS))
    if QUEEN in given and len(now.own[Suit.SPADES]) > 3:
        return say("against-pass-guarded-queen")
    if stake is Stake.OTHER_MOON and (heart := hazards.stopper(now)) in given & HEARTS:
        return say("against-pass-stopper", cards=(heart,))
    low = ordered(card for card in given if card.rank <= 5 and card != TWO_OF_CLUBS)
    return say("against-pass-low", cards=low) if low else None
