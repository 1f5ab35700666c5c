"""Why to pass three cards, and why not."""

from hearts.coach import hazards
from hearts.coach.reasons.play import Play, Reason, because, percent
from hearts.coach.reasons.stakes import Stake, main_stake
from hearts.coach.situation import CATCHERS, GUARDS, JACK, QUEEN, Cards, Situation, ordered
from hearts.coach.themes import Theme
from hearts.messages import Message, say
from hearts.rules.cards import HEARTS, TWO_OF_CLUBS, Hand, Suit

_HIGH = 9
_SHOOTING = 0.25


def reason(play: Play) -> Reason:
    """A sentence for each suit in the pass."""
    now, passed = play.now, frozenset(play.option.cards)
    planned = play.plan.kind is Theme.SHOOT_THE_MOON
    if planned or play.own_moon >= _SHOOTING:
        return because(Theme.SHOOT_THE_MOON, say("pass-moon" if planned else "pass-moon-chance"))
    said = []
    for suit in reversed(Suit):
        if cards := tuple(card for card in now.own[suit] if card in passed):
            kept = tuple(card for card in now.own[suit] if card not in passed)
            said.append(_BY_SUIT[suit](now, cards, kept))
    if QUEEN in now.hand - passed and len(said) < 3 and passed.isdisjoint(CATCHERS):
        guards = len(now.own[Suit.SPADES]) - 1
        said.append(
            say("pass-keep-queen", guards=guards) if guards >= 3 else say("pass-risk-queen")
        )
    elif len(said) < 3 and (danger := [card for card in play.plan.danger if card not in passed]):
        emptied = said[-1].key in ("pass-void", "pass-one-club")
        said += [say("pass-then-throw", danger=danger[0])] * emptied
    return because(Theme.PASS, *said)


def _spades(now: Situation, cards: Cards, kept: Cards) -> Message:
    guards = len(GUARDS.intersection(kept))
    if QUEEN in cards:
        if catchers := ordered(CATCHERS.intersection(kept)):
            return say("pass-queen-not-catchers", kept=catchers)
        return say("pass-queen", guards=guards)
    if not (catchers := ordered(CATCHERS.intersection(cards))):
        return _side_suit(now, cards, kept)
    if QUEEN in kept:
        return say("pass-catchers-own-queen", cards=catchers)
    if kept and kept[-1] in CATCHERS:
        return say("pass-one-catcher", cards=catchers, higher=kept[-1])
    return say("pass-catchers", cards=catchers)


def _hearts(now: Situation, cards: Cards, kept: Cards) -> Message:
    if kept and kept[-1] > cards[0] and kept[-1].rank >= 12:
        return say("pass-hearts-keep-stopper", cards=cards, higher=kept[-1])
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
        if higher and kept[-1].rank >= _HIGH:
            return say("pass-keep-top-club", cards=cards, higher=kept[-1])
    if cards[0].rank >= _HIGH and not higher:
        return say("pass-high", cards=cards)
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
