"""Why to follow suit with a card."""

from hearts.coach import hazards
from hearts.coach.grades import Grade, judge
from hearts.coach.reasons.play import Play, Reason, because
from hearts.coach.situation import CATCHERS, GUARDS, QUEEN
from hearts.coach.themes import Theme
from hearts.messages import say
from hearts.rules.cards import Card, Suit
from hearts.rules.seats import Seat

_LIKELY = 0.6
_REAL_RISK = 0.03
_PLENTY = 6
"""With this many cards of the suit in other hands, those yet to play probably have one."""


def reason(play: Play) -> Reason:
    now = play.now
    assert now.best is not None
    if now.clean_trick and not now.stake:
        return _first_trick(play)
    if play.ducks:
        return _under(play, now.best)
    if now.ducks(play.own[0]):
        return _over_by_choice(play)
    return _over_of_need(play, now.best)


def _first_trick(play: Play) -> Reason:
    if not play.higher:
        return because(Theme.FIRST_TRICK, say("first-highest"))
    kept = play.higher[-1]
    if play.now.best is not None and play.now.ducks(kept):
        return _either(play, play.now.best, kept)
    if play.win_chance < _LIKELY:
        return because(Theme.FIRST_TRICK, say("first-no-lead", higher=kept))
    return because(Theme.FIRST_TRICK, say("first-high", higher=kept))


def dropper(play: Play) -> Seat | None:
    """A seat yet to play that is out of the suit, the likeliest to hold the queen first."""
    now = play.now
    voids = now.voids_behind(play.suit)
    return min(voids, key=lambda seat: seat not in now.holders(QUEEN), default=None)


def queen_may_fall(play: Play) -> bool:
    """Whether a seat yet to play may hold the queen."""
    now = play.now
    return now.queen_out and any(seat in now.behind for seat in now.holders(QUEEN))


def _under(play: Play, top: Card) -> Reason:
    now, card = play.now, play.card
    if card == QUEEN:
        return because(Theme.GUARD_THE_QUEEN, say("queen-under", top=top))
    if card in CATCHERS and now.queen_out:
        return because(Theme.AVOID_THE_QUEEN, say("catcher-under", top=top))
    if QUEEN in now.table:
        return because(Theme.AVOID_THE_QUEEN, say("duck-queen", top=top))
    if QUEEN in play.higher and now.ducks(QUEEN):
        return because(Theme.GUARD_THE_QUEEN, say("queen-held-back", winner=now.trick.winner))
    if ducks := [other for other in play.higher if now.ducks(other)]:
        return _either(play, top, ducks[-1])
    if not play.higher:
        return because(Theme.SHED_HIGH_CARDS, say("duck-all", top=top, lower=play.own[0]))
    return _declining(play, top)


def _as_good(play: Play, card: Card) -> bool:
    """Whether a review would find no fault with another card."""
    option = next(other.option for other in play.others if card in other.option.cards)
    return judge(option)[0] is Grade.FINE


def _either(play: Play, top: Card, higher: Card) -> Reason:
    """A higher card would lose too, and the usual habit is to play that one."""
    if not _as_good(play, higher):
        return because(Theme.COUNT, say("duck-keep-higher", top=top, higher=higher))
    if higher in GUARDS and play.now.took(QUEEN) is None:
        return because(Theme.DUCK, say("duck-any-spade", top=top, higher=higher))
    winner = not play.now.above(higher) and play.now.out[play.suit] and higher != QUEEN
    said = say("duck-keep-winner" if winner else "duck-either", top=top, higher=higher)
    return because(Theme.DUCK, said)


def _declining(play: Play, top: Card) -> Reason:
    """Why the highest card that loses, when a higher one could go over."""
    now, over = play.now, play.higher[-1]
    if QUEEN in play.higher:
        return because(Theme.GUARD_THE_QUEEN, say("duck-with-guard", top=top))
    if over in CATCHERS and queen_may_fall(play):
        return because(Theme.AVOID_THE_QUEEN, say("duck-catcher", higher=over))
    void = dropper(play)
    if void is not None and now.queen_out and void in now.holders(QUEEN):
        warning = say("duck-void-queen", top=top, void=void, suit=play.suit)
        return because(Theme.AVOID_THE_QUEEN, warning)
    if now.stake:
        key = say("duck-points-highest", top=top, stake=now.stake)
        return because(
            Theme.DUCK, key if play.lower else say("duck-points", top=top, stake=now.stake)
        )
    if void is not None:
        return because(Theme.DUCK, say("duck-void", top=top, void=void, suit=play.suit))
    if play.suit is Suit.SPADES and now.queen_out and over in GUARDS:
        return because(Theme.DUCK, say("duck-low-spades", higher=over))
    if now.behind:
        tempting = next(other for other in play.others if not other.ducks)
        if queen_may_fall(play) and (not play.searched or tempting.option.queen_now >= _REAL_RISK):
            return because(Theme.AVOID_THE_QUEEN, say("duck-queen-about", top=top, suit=play.suit))
        if (out := len(now.out[play.suit])) < _PLENTY:
            return because(Theme.COUNT, say("duck-thin", top=top, out=out, suit=play.suit))
    if not [card for card in hazards.exits(now) if card not in play.option.cards]:
        return because(Theme.KEEP_AN_EXIT, say("duck-no-exit", top=top))
    if play.lower and not now.is_high(play.lower[0]):
        return because(Theme.DUCK, say("duck-covered", top=top, higher=over, lower=play.lower[0]))
    return because(Theme.DUCK, say("duck-lead", top=top))


def _over_by_choice(play: Play) -> Reason:
    """Why to go over, when a lower card could have ducked."""
    now, card = play.now, play.card
    if card == QUEEN or QUEEN in now.table:
        return _with_the_queen(play)
    if card in CATCHERS and now.queen_out:
        if now.stake and not queen_may_fall(play):
            return because(Theme.AVOID_THE_QUEEN, say("catcher-cheap", stake=now.stake))
        said = say("catcher-gamble") if queen_may_fall(play) else say("catcher-clear")
        return because(Theme.AVOID_THE_QUEEN, said if now.behind else say("catcher-last"))
    if card in CATCHERS and QUEEN in now.hand:
        return because(Theme.GUARD_THE_QUEEN, say("catcher-own-queen"))
    if points := now.points_with(card):
        if play.win_chance < _LIKELY and not play.wins:
            return _may_be_beaten(play)
        return because(Theme.SHED_HIGH_CARDS, say("take-cheap", points=points, card=card))
    if not now.behind:
        return _free(play)
    if card in GUARDS and now.queen_out:
        return because(Theme.SHED_HIGH_CARDS, say("spade-below-queen", lower=play.own[0]))
    return _while_it_is_cheap(play)


def _free(play: Play) -> Reason:
    if play.higher or (play.card in GUARDS and play.now.took(QUEEN) is None):
        return because(Theme.SHED_HIGH_CARDS, say("last-free-lead"))
    return because(Theme.SHED_HIGH_CARDS, say("last-free", card=play.card))


def _while_it_is_cheap(play: Play) -> Reason:
    """A high card on a trick with no points yet, and players to come."""
    now = play.now
    exposed = dropper(play) is not None and queen_may_fall(play)
    if play.win_chance < _LIKELY and not play.wins and not exposed:
        return _may_be_beaten(play)
    out = len(now.out[play.suit])
    if out >= _PLENTY and dropper(play) is None:
        return because(Theme.SHED_HIGH_CARDS, say("high-early", out=out, suit=play.suit))
    if QUEEN in now.hand and play.lower:
        return because(Theme.SHED_HIGH_CARDS, say("high-own-queen", lower=play.own[0]))
    if not queen_may_fall(play):
        where = "gone" if QUEEN in now.board.played else "away"
        return because(Theme.SHED_HIGH_CARDS, say("high-no-queen", queen=where, card=play.card))
    if (void := dropper(play)) is not None and void in now.holders(QUEEN):
        return because(Theme.SHED_HIGH_CARDS, say("high-gamble-void", void=void, suit=play.suit))
    return because(Theme.SHED_HIGH_CARDS, say("high-gamble", card=play.card))


def _may_be_beaten(play: Play) -> Reason:
    above = play.now.above(play.card)
    if play.lower:
        message = say("over-beatable", above=above, suit=play.suit, lower=play.own[0])
        return because(Theme.DUCK, message)
    return because(Theme.DUCK, say("over-lowest", above=above, suit=play.suit))


def _with_the_queen(play: Play) -> Reason:
    if (
        play.wins
        and QUEEN in play.now.table
        and not play.now.ducks(play.own[0])
        and not play.higher
    ):
        return because(Theme.SHED_HIGH_CARDS, say("queen-anyway"))
    if play.wins or not play.now.above(play.card):
        return because(Theme.COUNT, say("queen-now"))
    if play.card == QUEEN:
        return because(Theme.GUARD_THE_QUEEN, say("queen-gamble"))
    return _may_be_beaten(play)


def _over_of_need(play: Play, top: Card) -> Reason:
    """Which card to go over with, when none can duck."""
    now, card = play.now, play.card
    if card == QUEEN or QUEEN in now.table:
        return _with_the_queen(play)
    if QUEEN in play.own:
        return because(Theme.GUARD_THE_QUEEN, say("over-not-queen", top=top))
    if now.queen_out and card in CATCHERS:
        return _over_by_choice(play)
    if now.queen_out and card in GUARDS:
        if now.catchers and queen_may_fall(play):
            return because(Theme.AVOID_THE_QUEEN, say("over-not-catcher", higher=now.catchers[-1]))
        if play.lower and now.behind:
            return because(Theme.SHED_HIGH_CARDS, say("spade-below-queen", lower=play.own[0]))
    if not play.higher:
        if now.taker(play.own[0]) is now.seat:
            return because(Theme.SHED_HIGH_CARDS, say("over-anyway", lower=play.own[0]))
        if not now.stake and len(now.out[play.suit]) >= _PLENTY and dropper(play) is None:
            return _while_it_is_cheap(play)
        if queen_may_fall(play):
            said = say("over-highest-queen", top=top, lower=play.own[0])
            return because(Theme.SHED_HIGH_CARDS, said)
        return because(Theme.SHED_HIGH_CARDS, say("over-highest", top=top, lower=play.own[0]))
    if play.wins:
        higher = play.higher[-1]
        said = say("over-either" if _as_good(play, higher) else "over-keep-higher", higher=higher)
        return because(Theme.COUNT, said)
    return _may_be_beaten(play)
