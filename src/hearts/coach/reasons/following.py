"""Why to follow suit with a card."""

from hearts.coach import hazards
from hearts.coach.reasons.play import RISKY, Footing, Play, Reason, because, despite, oddly
from hearts.coach.situation import CATCHERS, GUARDS, QUEEN
from hearts.coach.themes import Theme
from hearts.messages import say
from hearts.rules.cards import HEARTS, Card, Suit

_LIKELY = 0.6
_OFTENER = 0.25
"""A difference in the chance of winning the trick that is worth playing for."""


def reason(play: Play) -> Reason:
    now = play.now
    assert now.best is not None
    if now.clean_trick and not now.stake:
        return _first_trick(play)
    if play.ducks:
        return _under(play, now.best)
    if play.card == QUEEN or QUEEN in now.table:
        return _with_the_queen(play)
    if play.card in CATCHERS and now.queen_out:
        return _catcher(play)
    if play.needless and now.behind and not now.points_with(play.card):
        return oddly(Theme.COUNT, say("win-the-lead"))
    return _over_by_choice(play) if now.ducks(play.own[0]) else _over_of_need(play, now.best)


def _first_trick(play: Play) -> Reason:
    if not play.higher:
        return because(Theme.FIRST_TRICK, say("first-highest"))
    dodges = max(other.win_chance for other in play.others) - play.win_chance >= _OFTENER
    if dodges and not any(map(play.now.ducks, play.higher)) and not _wants_the_lead(play):
        return despite(Theme.FIRST_TRICK, say("first-no-lead", higher=play.higher[-1]))
    return oddly(Theme.FIRST_TRICK, say("first-any"))


def _under(play: Play, top: Card) -> Reason:
    now, card = play.now, play.card
    if card == QUEEN:
        return because(Theme.GUARD_THE_QUEEN, say("queen-under", top=top))
    if card in CATCHERS and now.queen_out:
        return because(Theme.AVOID_THE_QUEEN, say("catcher-under", top=top))
    if any(map(now.ducks, play.higher)):
        return oddly(Theme.DUCK, say("duck", top=top))
    if now.may_take_the_queen:
        return because(Theme.AVOID_THE_QUEEN, say("duck-queen", top=top))
    if play.higher:
        return _declining(play, top)
    if play.spare is None:
        return because(Theme.SHED_HIGH_CARDS, say("duck-top", top=top, suit=play.suit))
    return because(Theme.SHED_HIGH_CARDS, say("duck-all", top=top, lower=play.spare))


def _declining(play: Play, top: Card) -> Reason:
    """Why the highest card that loses, when a higher one could go over."""
    now, over, suit, void = play.now, play.higher[-1], play.suit, play.dropper
    tempting = next(other for other in play.others if over in other.option.cards)
    if QUEEN in play.higher:
        return because(Theme.GUARD_THE_QUEEN, say("duck-with-guard", top=top))
    if over in CATCHERS and play.queen_may_fall:
        return because(Theme.AVOID_THE_QUEEN, say("duck-catcher", higher=over))
    if void is not None and now.queen_out and void in now.holders(QUEEN):
        said = say("duck-void-queen", top=top, void=void, suit=suit)
        return because(Theme.AVOID_THE_QUEEN, said)
    if play.plan.kind is Theme.STOP_THE_MOON:
        # Points on this trick are no longer what to fear.
        return oddly(Theme.DUCK, say("duck", top=top))
    if now.stake:
        said = say("duck-points", top=top, stake=now.stake)
        return because(Theme.DUCK, said).then(say("duck-highest") if play.spare else None)
    if void is not None and any(void in now.holders(heart) for heart in now.out[Suit.HEARTS]):
        return because(Theme.DUCK, say("duck-void", top=top, void=void, suit=suit))
    if not now.behind and _wants_the_lead(tempting):
        return oddly(Theme.DUCK, say("duck-lead", top=top))
    if suit is Suit.SPADES and now.queen_out and over in GUARDS:
        return because(Theme.DUCK, say("duck-low-spades", higher=over))
    if now.behind and not tempting.all_follow:
        if tempting.queen_risk >= RISKY / 2:
            return because(Theme.AVOID_THE_QUEEN, say("duck-queen-about", top=top, suit=suit))
        return because(Theme.COUNT, say("duck-thin", top=top, out=len(now.out[suit]), suit=suit))
    if not now.out[suit]:
        return because(Theme.COUNT, say("duck-dead", top=top, higher=over, suit=suit))
    if not any(now.above(low) and not now.is_high(low) for low in now.hand - {over, QUEEN}):
        return because(Theme.KEEP_AN_EXIT, say("duck-no-exit", top=top))
    if play.spare is not None and hazards.cover(now, over, spent=[play.card]):
        return because(Theme.DUCK, say("duck-covered", top=top, higher=over, lower=play.spare))
    if hazards.is_danger(now, over):
        return oddly(Theme.DUCK, say("duck", top=top))
    return because(Theme.DUCK, say("duck-lead", top=top))


def _wants_the_lead(play: Play) -> bool:
    """Whether the plan is to lead spades at the queen, and the card leaves one to lead."""
    return play.plan.kind is Theme.FLUSH_THE_QUEEN and bool(set(play.now.guards) - {play.card})


def _with_the_queen(play: Play) -> Reason:
    now = play.now
    if all(one.wins for one in (play, *play.others)) and QUEEN in now.table and not play.higher:
        return because(Theme.SHED_HIGH_CARDS, say("queen-anyway"))
    if play.wins or not now.above(play.card) or (play.card == QUEEN and not play.beatable):
        return despite(Theme.COUNT, say("queen-now"))
    if play.card == QUEEN:
        return despite(Theme.GUARD_THE_QUEEN, say("queen-gamble"))
    return _may_be_beaten(play)


def _catcher(play: Play) -> Reason:
    now, theme = play.now, Theme.AVOID_THE_QUEEN
    if play.queen_may_fall and not now.guards:
        return because(theme, say("catcher-forced"))
    if play.queen_may_fall:
        unlikely = play.searched and play.queen_risk < RISKY
        return despite(theme, say("catcher-unlikely" if unlikely else "catcher-gamble"))
    if now.stake:
        return because(theme, say("catcher-cheap", stake=now.stake))
    return because(theme, say("catcher-clear" if now.behind else "catcher-last"))


def _over_by_choice(play: Play) -> Reason:
    """Why to go over, when a lower card could have lost."""
    now, card, theme = play.now, play.card, Theme.SHED_HIGH_CARDS
    if points := now.points_with(card):
        if play.win_chance < _LIKELY:
            return _may_be_beaten(play).then(say("risk-points", points=points), Footing.EXCEPTION)
        if not now.below(card) or play.spare is None or play.needless:
            return oddly(theme, say("take", points=points))
        if now.behind:
            return despite(theme, say("take-early", card=card, lower=play.spare))
        return despite(theme, say("take-cheap", points=points, card=card, lower=play.spare))
    if card in CATCHERS and QUEEN in now.hand and not play.needless:
        return because(Theme.GUARD_THE_QUEEN, say("catcher-own-queen"))
    if now.behind:
        return _while_it_is_cheap(play)
    if hazards.is_danger(now, card) and not (play.higher or play.needless):
        return because(theme, say("last-free", card=card))
    usual = _wants_the_lead(play) or (play.suit is Suit.SPADES and now.queen_out)
    return because(theme, say("last-free-lead")).then(None, Footing.SOUND if usual else Footing.ODD)


def _while_it_is_cheap(play: Play) -> Reason:
    """A high card on a trick with no points yet, and players to come."""
    now, card, theme = play.now, play.card, Theme.SHED_HIGH_CARDS
    if card in GUARDS and now.queen_out:
        return _low_spade(play)
    if card in GUARDS and QUEEN in now.hand and play.spare is not None:
        return because(theme, say("high-no-queen", queen="own", lower=play.spare))
    if play.all_follow and now.is_high(card):
        out, later = len(now.out[play.suit]), len(now.behind)
        return because(theme, say("high-early", out=out, suit=play.suit, later=later))
    if play.win_chance < _LIKELY and now.above(card):
        bold = play.queen_may_fall and now.below(card) >= now.above(card)
        return _may_be_beaten(play).then(say("risk-queen") if bold else None, Footing(bold))
    if play.spare is None or not now.below(card):
        return oddly(theme, say("high-now"))
    if play.queen_may_fall and play.queen_risk >= RISKY:
        return despite(theme, say("high-before-worse", card=card))
    where = "own" if QUEEN in now.hand else "gone" if QUEEN in now.board.played else "away"
    where = "unlikely" if play.queen_may_fall else where
    return despite(theme, say("high-no-queen", queen=where, lower=play.spare))


def _low_spade(play: Play) -> Reason:
    said = because(Theme.SHED_HIGH_CARDS, say("spade-below-queen", lower=play.own[0]))
    return said if GUARDS.isdisjoint(play.higher) else said.then(None, Footing.ODD)


def _may_be_beaten(play: Play) -> Reason:
    above = play.now.above(play.card)
    if not above or (play.lower and not play.beatable and QUEEN not in play.now.table):
        return oddly(Theme.SHED_HIGH_CARDS, say("high-now"))
    if not play.lower:
        said = because(Theme.DUCK, say("over-lowest", above=above, suit=play.suit))
        return said if play.beatable or QUEEN in play.now.table else said.then(None, Footing.ODD)
    return because(Theme.DUCK, say("over-beatable", above=above, suit=play.suit, lower=play.own[0]))


def _over_of_need(play: Play, top: Card) -> Reason:
    """Which card to go over with, when none can duck."""
    now, card, theme = play.now, play.card, Theme.SHED_HIGH_CARDS
    if QUEEN in play.own:
        return because(Theme.GUARD_THE_QUEEN, say("over-not-queen", top=top))
    if now.queen_out and card in GUARDS:
        if now.catchers and play.queen_may_fall:
            return because(Theme.AVOID_THE_QUEEN, say("over-not-catcher", higher=now.catchers[-1]))
        if play.lower and now.behind:
            return _low_spade(play)
    if play.higher:
        if not play.wins:
            return _over_by_choice(play) if play.lower and now.stake else _may_be_beaten(play)
        return oddly(Theme.COUNT, say("over-keep-higher", higher=play.higher[-1]))
    if now.taker(play.own[0]) is now.seat:
        return because(theme, say("over-anyway", lower=play.own[0]))
    if card not in HEARTS and not now.stake and play.all_follow:
        return _while_it_is_cheap(play)
    if play.needless or min(other.win_chance for other in play.others) < _LIKELY:
        return _over_by_choice(play)
    return because(theme, say("over-highest", top=top, lower=play.own[0]))
