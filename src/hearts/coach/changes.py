"""Why one plan gave way to another."""

from hearts.coach import endings, hazards, moons
from hearts.coach.aims import Aim
from hearts.coach.situation import CATCHERS, JACK, QUEEN, Situation, ordered
from hearts.coach.themes import Theme
from hearts.messages import Message, say
from hearts.rules.cards import Suit
from hearts.rules.seats import Seat

_ABOUT_THE_QUEEN = (Theme.GUARD_THE_QUEEN, Theme.AVOID_THE_QUEEN, Theme.FLUSH_THE_QUEEN)


def cause(now: Situation, old: Aim | None, new: Aim) -> Message | None:
    """What has changed the plan; None if it is the same."""
    if old is None or new.same_as(old):
        return None
    if new.kind is Theme.PLAY_FOR_THE_GAME:
        return say("change-game-at-stake")
    if old.kind is Theme.SHOOT_THE_MOON:
        return _moon_off(now, now.seat)
    if old.kind is Theme.STOP_THE_MOON and old.seat is not None:
        return _moon_off(now, old.seat)
    if new.kind is Theme.STOP_THE_MOON and new.seat is not None:
        return say("change-moon-threat", rival=new.seat)
    if new.kind is Theme.SHOOT_THE_MOON:
        return say("change-moon-chance")
    if old.passing:
        return _exchange(now, old)
    if new.kind is old.kind and old.suit is not None:
        return _suit_abandoned(now, old.suit)
    return _outlived(now, old, new)


def _moon_off(now: Situation, shooter: Seat) -> Message:
    if now.board.shooter is not None:
        return say("change-moon-shot", shooter=now.board.shooter)
    spoiler = next((seat for seat in now.scorers if seat is not shooter), None)
    if spoiler is not None:
        what = "queen" if QUEEN in now.board.taken[spoiler] else "heart"
        return say("change-moon-spoiled", scorer=spoiler, what=what)
    if not moons.possible(now, shooter):
        return say("change-moon-lost-trick", shooter=shooter)
    return say("change-moon-unlikely")


def _exchange(now: Situation, old: Aim) -> Message:
    view = now.view
    tops = CATCHERS | {QUEEN}
    if (got := view.received & tops) and old.kind is not Theme.GUARD_THE_QUEEN:
        return say("change-received", received=ordered(got))
    if (gone := view.passed & tops) and old.kind in _ABOUT_THE_QUEEN:
        return say("change-passed", passed=ordered(gone))
    if view.received:
        return say("change-received", received=ordered(view.received))
    return say("change-passed", passed=ordered(view.passed))


def _suit_abandoned(now: Situation, suit: Suit) -> Message:
    thin = not hazards.can_empty(now, suit)
    return say("change-suit-thin" if thin else "change-suit-needed", suit=suit)


def _outlived(now: Situation, old: Aim, new: Aim) -> Message:
    if not endings.points_left(now):
        return say("change-points-gone")
    if old.kind is Theme.PLAY_FOR_THE_GAME and old.seat is not None:
        if endings.needed(now, near := endings.nearest(now)) <= 0:
            return say("change-game-reached", near=near)
        if near is now.seat:
            return say("change-game-yours")
        return say("change-game-eased", near=old.seat)
    if QUEEN in now.board.played and (
        old.kind in _ABOUT_THE_QUEEN or new.kind is Theme.WIN_THE_JACK
    ):
        taker = now.took(QUEEN)
        return say("change-queen-played") if taker is None else say("change-queen", taker=taker)
    if old.kind is Theme.AVOID_THE_QUEEN:
        return say("change-catchers-gone")
    if old.kind is Theme.FLUSH_THE_QUEEN and not now.guards:
        return say("change-no-spades")
    if old.kind is Theme.WIN_THE_JACK:
        return say("change-jack-played" if JACK in now.board.played else "change-jack-out-of-reach")
    if new.kind is Theme.FLUSH_THE_QUEEN:
        return say("change-dangers-gone")
    if new.kind is Theme.WIN_THE_JACK:
        return say("change-jack-in-reach")
    if new.kind is Theme.DUCK:
        return say("change-dangers-gone")
    if old.kind is Theme.DUCK:
        return say("change-exposed", danger=hazards.dangers(now)[0])
    if old.suit is not None and not hazards.can_empty(now, old.suit):
        return say("change-suit-thin", suit=old.suit)
    return say("change-danger-moved", danger=hazards.dangers(now)[0])
