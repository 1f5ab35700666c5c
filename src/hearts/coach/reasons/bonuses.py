"""Reasons that come from house rules: the jack of diamonds, the sun, and taking no trick."""

from hearts.coach import endings
from hearts.coach.reasons.play import Play, Reason, because
from hearts.coach.reasons.stakes import Stake, decides, main_stake
from hearts.coach.situation import JACK
from hearts.coach.themes import Theme
from hearts.messages import Message, say
from hearts.rules.cards import Suit

_DECISIVE = 0.5
"""Points."""


def reason(play: Play) -> Reason | None:
    now = play.now
    if now.jack_live and (said := _for_the_jack(play)) is not None:
        return because(Theme.WIN_THE_JACK, said)
    if now.seat in now.board.trickless and any(
        other.win_chance - play.win_chance >= 0.5 and not now.stake for other in play.others
    ):
        return because(Theme.DUCK, say("no-tricks-duck"))
    if endings.points_left(now):
        return None
    if now.board.sun and now.board.shooter is now.seat:
        return because(Theme.SHOOT_THE_MOON, say("sun-shoot"))
    if now.board.sun:
        return because(Theme.STOP_THE_MOON, say("sun-stop"))
    if now.jack_live:
        return because(Theme.WIN_THE_JACK, say("jack-only"))
    own = now.seat in now.board.trickless
    return because(Theme.DUCK, say("no-tricks-shed" if own else "no-tricks-spoil"))


def _for_the_jack(play: Play) -> Message | None:
    now, card = play.now, play.card
    if (card == JACK or JACK in now.table) and not play.ducks:
        return say("jack-win" if play.wins else "jack-try")
    if card == JACK:
        return say("jack-let-go")
    diamonds = play.suit is Suit.DIAMONDS
    top = max((JACK, *now.own[Suit.DIAMONDS]))
    saved = JACK if JACK in now.hand else top
    spared = saved in now.legal and saved not in play.option.cards and JACK not in now.table
    if not (diamonds and spared) and not decides(play, Stake.JACK, _DECISIVE):
        return None
    if JACK in now.hand:
        drawing = diamonds and not now.trick.cards and now.above(JACK)
        return say("jack-draw" if drawing else "jack-save")
    if diamonds and card > JACK and not play.ducks and now.behind:
        return say("jack-fish")
    return say("jack-keep-catcher", kept=top) if spared else None


def drawback(worse: Play, better: Play) -> Reason | None:
    now = worse.now
    if now.jack_live and (said := _against_the_jack(worse, better)) is not None:
        return because(Theme.WIN_THE_JACK, said)
    wins_more = worse.win_chance - better.win_chance
    if now.seat in now.board.trickless and wins_more >= 0.3 and not now.stake:
        return because(Theme.DUCK, say("against-no-tricks"))
    if now.board.sun and now.board.shooter is not None:
        own = now.board.shooter is now.seat
        return because(Theme.SHOOT_THE_MOON if own else Theme.STOP_THE_MOON, say("against-sun"))
    return None


def _against_the_jack(worse: Play, better: Play) -> Message | None:
    now, card = worse.now, worse.card
    if worse.searched and main_stake(better, worse) is not Stake.JACK:
        return None
    if card == JACK and not worse.wins:
        return say("against-jack-gives" if worse.ducks else "against-jack-beatable")
    if better.wins and not worse.wins and (better.card == JACK or JACK in now.table):
        return say("against-jack-misses", better=better.card)
    if JACK in now.hidden and worse.suit is Suit.DIAMONDS and card > JACK:
        return say("against-jack-spends")
    return say("against-jack-harder", better=better.card) if worse.searched else None
