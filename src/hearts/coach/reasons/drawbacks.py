"""What a card would give up, beside the one recommended."""

from collections.abc import Iterator

from hearts.coach import hazards
from hearts.coach.reasons.play import Play, Reason, because, percent
from hearts.coach.reasons.stakes import Stake, main_stake
from hearts.coach.situation import CATCHERS, GUARDS, JACK, QUEEN
from hearts.coach.themes import Theme
from hearts.messages import say

_OFTENER = 0.15
"""The difference in the chance of winning the trick that is worth a sentence."""
_REAL_RISK = 0.03


def drawback(worse: Play, better: Play) -> Reason | None:
    """The first that applies. The queen is blamed only if the play-outs do not clear her."""
    seat, stake = worse.now.seat, main_stake(better, worse)
    blamed = not worse.searched or worse.option.queen[seat] >= better.option.queen[seat]
    queen = list(_about_the_queen(worse, better)) if blamed else []
    others = [*_about_the_trick(worse, better), *_about_the_hand(worse, better)]
    found = others + queen if stake is Stake.HEARTS else queen + others
    return found[0] if found else _in_the_end(worse, better, stake)


def _about_the_queen(worse: Play, better: Play) -> Iterator[Reason]:
    now, card = worse.now, worse.card
    oftener = worse.win_chance > better.win_chance
    if card == QUEEN and not worse.ducks:
        said = say("against-own-queen" if worse.wins else "against-own-queen-maybe")
        yield because(Theme.GUARD_THE_QUEEN, said)
    if QUEEN in now.table and oftener:
        said = say("against-takes-queen" if worse.wins else "against-takes-queen-maybe")
        yield because(Theme.AVOID_THE_QUEEN, said)
    if better.card == QUEEN and better.win_chance < 0.5:
        yield because(Theme.GUARD_THE_QUEEN, say("against-keeps-queen"))
    risked = worse.option.queen_now - better.option.queen_now >= _REAL_RISK
    if not worse.ducks and worse.queen_may_fall and not now.clean_trick:
        void = worse.dropper
        if card in CATCHERS and better.card not in CATCHERS:
            yield because(Theme.AVOID_THE_QUEEN, say("against-catcher"))
        elif oftener and void is not None and void in now.holders(QUEEN):
            said = say("against-void-queen", void=void, suit=worse.suit)
            yield because(Theme.AVOID_THE_QUEEN, said)
        elif risked:
            yield because(Theme.AVOID_THE_QUEEN, say("against-queen-about", suit=worse.suit))
    if now.queen_out and better.card in CATCHERS and card not in CATCHERS:
        yield because(Theme.AVOID_THE_QUEEN, say("against-keeps-catcher", better=better.card))
    needed = len(now.guards) <= min(hazards.WELL_GUARDED, len(now.out[QUEEN.suit]))
    if card in GUARDS and better.card not in GUARDS and needed:
        if QUEEN in now.hand:
            yield because(Theme.GUARD_THE_QUEEN, say("against-spends-guard", danger=QUEEN))
        elif now.queen_out and now.catchers:
            said = say("against-spends-guard", danger=now.catchers[-1])
            yield because(Theme.AVOID_THE_QUEEN, said)
    hunting = now.queen_out and not now.catchers and not now.trick.cards
    if hunting and better.card in GUARDS and card not in GUARDS:
        yield because(Theme.FLUSH_THE_QUEEN, say("against-no-flush"))


def _about_the_trick(worse: Play, better: Play) -> Iterator[Reason]:
    now = worse.now
    if worse.win_chance - better.win_chance < _OFTENER:
        return
    if points := now.points_with(worse.card):
        said = say("against-takes" if worse.wins else "against-takes-maybe", points=points)
        yield because(Theme.DUCK, said)
    elif (void := worse.dropper) is not None and now.may_throw_points(void) and not now.clean_trick:
        yield because(Theme.DUCK, say("against-void", void=void, suit=worse.suit))
    elif not now.trick.cards and not now.out[worse.suit]:
        yield because(Theme.KEEP_AN_EXIT, say("against-dead", suit=worse.suit))
    elif not [card for card in hazards.exits(now) if card != worse.card]:
        yield because(Theme.KEEP_AN_EXIT, say("against-stuck"))
    elif now.behind and not now.clean_trick:
        yield because(Theme.DUCK, say("against-wins", better=better.card))
    else:
        yield because(Theme.KEEP_AN_EXIT, say("against-lead"))


def _about_the_hand(worse: Play, better: Play) -> Iterator[Reason]:
    now, card, kept = worse.now, worse.card, better.card
    same_suit = worse.suit is better.suit
    riskier = kept > card if same_suit else hazards.risk(now, kept) > hazards.risk(now, card)
    if riskier and now.clean_trick and same_suit:
        yield because(Theme.FIRST_TRICK, say("against-first", better=kept))
    spade = (card == QUEEN and now.out[card.suit]) or (card in CATCHERS and now.queen_out)
    cover = len(now.guards) if spade else hazards.cover(now, card) * now.is_high(card)
    if (
        now.discarding
        and not same_suit
        and hazards.risk(now, kept)
        and cover > max(1, hazards.cover(now, kept))
    ):
        said = say("against-covered", better=kept, cover=cover, suit=worse.suit)
        yield because(Theme.COUNT, said)
    prize = kept == JACK and now.jack_live
    if riskier and _forcible(better) and (same_suit or now.is_high(kept)) and not prize:
        if hazards.is_exit(now, card) and card.rank < kept.rank:
            yield because(Theme.SHED_HIGH_CARDS, say("against-spends-low", better=kept))
        yield because(Theme.SHED_HIGH_CARDS, say("against-keeps-high", better=kept))
    shorter = len(better.own) < min(4, len(worse.own)) and hazards.can_empty(now, better.suit)
    guard = kept in GUARDS and now.took(QUEEN) is None
    if not same_suit and shorter and not guard and len(now.hand) > len(better.own) + 1:
        said = say("against-no-void", better=kept, left=len(better.own) - 1, suit=better.suit)
        yield because(Theme.MAKE_A_VOID, said)
    if hazards.is_exit(now, card) and not same_suit:
        yield because(Theme.KEEP_AN_EXIT, say("against-spends-exit"))
    if not same_suit and _protects(worse) and now.is_high(worse.higher[-1]):
        yield because(Theme.COUNT, say("against-bares", higher=worse.higher[-1], suit=worse.suit))
    # A lower card can win more often than the jack, which the others will try to beat.
    winner = now.is_high(kept) and not (better.can_wait or (same_suit and card > kept))
    if not worse.ducks and winner and better.win_chance - worse.win_chance >= _OFTENER:
        yield because(Theme.SHED_HIGH_CARDS, say("against-too-soon", better=kept))


def _forcible(play: Play) -> bool:
    return play.card != QUEEN and play.now.below(play.card) > 0 and not play.can_wait


def _protects(play: Play) -> bool:
    """Whether a card is among the two lowest under a higher one, and can duck where that cannot."""
    now, lower = play.now, [card for card in play.own if card < play.card]
    return (
        bool(play.higher) and now.below(play.higher[-1]) > now.below(play.card) and len(lower) < 2
    )


def _in_the_end(worse: Play, better: Play, stake: Stake | None) -> Reason | None:
    """No rule of thumb tells the two apart, so the play-outs say where the points come from."""
    chance, instead = (percent(one.option.queen[one.now.seat]) for one in (worse, better))
    if stake is Stake.QUEEN and chance - instead >= 3:
        said = say("against-queen-odds", chance=chance, instead=instead, better=better.card)
        return because(Theme.COUNT, said)
    if stake is Stake.HEARTS:
        return because(Theme.COUNT, say("against-hearts-later", better=better.card))
    urgent = worse.now.discarding and hazards.is_danger(worse.now, better.card)
    if urgent and worse.card in worse.plan.danger and worse.suit is not better.suit:
        return because(Theme.COUNT, say("against-less-urgent", better=better.card))
    return None


def last_resort(worse: Play, better: Play) -> Reason:
    """For a card that is blamed, though nothing plain is wrong with it."""
    if worse.now.below(worse.card) > worse.now.below(better.card):
        return because(Theme.COUNT, say("against-spends-high", better=better.card))
    if _protects(worse):
        return because(Theme.COUNT, say("against-bares", higher=worse.higher[-1], suit=worse.suit))
    if _forcible(better) and worse.now.below(better.card) > worse.now.below(worse.card):
        return because(Theme.COUNT, say("against-keeps-high", better=better.card))
    if better.ducks and better.card in worse.higher:
        return because(Theme.SHED_HIGH_CARDS, say("against-too-low", better=better.card))
    return because(Theme.COUNT, say("against-slightly", better=better.card))
