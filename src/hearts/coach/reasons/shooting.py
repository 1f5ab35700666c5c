"""Reasons that come from a moon, one's own or another's."""

from hearts.coach import endings, hazards, moons
from hearts.coach.reasons import discarding
from hearts.coach.reasons.play import Play, Reason, because, percent
from hearts.coach.reasons.stakes import Stake, decides, main_stake
from hearts.coach.situation import QUEEN
from hearts.coach.themes import Theme
from hearts.messages import Message, say
from hearts.rules.cards import HEARTS, Card, Suit
from hearts.rules.seats import Seat

_DECISIVE = 1.0
"""Points. Outside the plan, a moon explains a card only if it is worth this much."""
_REAL = 0.1
"""A chance of a moon, or a difference in chances, that is worth speaking of."""
_OUTSIDE_CHANCE = 0.25
_HOPELESS = 0.9


def reason(play: Play) -> Reason | None:
    now, plan = play.now, play.plan
    if now.board.shooter is not None:
        return None
    if plan.kind is Theme.SHOOT_THE_MOON and not moons.spoils(now, play.card, now.seat):
        if endings.moon_loses(now):
            return because(Theme.SHOOT_THE_MOON, say("shoot-loses-game"))
        return because(Theme.SHOOT_THE_MOON, _shooting(play)).then(_in_the_way(play))
    greedy = play.win_chance >= 0.5 and (now.points_with(play.card) or not now.out[play.suit])
    decisive = play.own_moon >= _OUTSIDE_CHANCE and decides(play, Stake.OWN_MOON, _DECISIVE)
    # Play-outs let more moons through than good players do, so the card must look the part.
    plausible = greedy or (moons.promising(now) and (play.wins or not now.above(play.card)))
    if plausible and (decisive or play.own_moon >= (_REAL if greedy else 0.5)):
        if endings.moon_loses(now):
            return because(Theme.SHOOT_THE_MOON, say("shoot-loses-game"))
        return because(Theme.SHOOT_THE_MOON, say("moon-open"), _shooting(play))
    rival = now.lone_rival
    # No ordinary reason holds while a moon is likelier than not.
    said = say("moon-likely") if play.other_moon >= 0.5 else None
    if said and play.ducks and play.suit is not now.led and rival is None:
        return discarding.reason(play).first.then(say("moon-watch"))
    if rival is not None and moons.possible(now, rival):
        looming = max(other.other_moon for other in play.others) >= 1.5 * _REAL
        decisive = looming and decides(play, Stake.OTHER_MOON, 0)
        if plan.kind is Theme.STOP_THE_MOON or decisive or said:
            said = _stopping(play, rival) or said
    return None if said is None else because(Theme.STOP_THE_MOON, said)


def _in_the_way(play: Play) -> Message | None:
    """The heart that can still stop a moon, when a card stakes the queen on it."""
    out, own = play.now.out[Suit.HEARTS], play.now.own[Suit.HEARTS]
    beaten = play.card == QUEEN and out and own and out[-1] > own[-1]
    return say("moon-in-the-way", threat=out[-1]) if beaten else None


def _shooting(play: Play) -> Message:
    now, card = play.now, play.card
    if play.ducks:
        return say("shoot-lose-cheaply")
    if now.trick.cards:
        if now.points_with(card):
            return say("shoot-take" if play.wins else "shoot-try")
        likely = play.wins or (play.win_chance >= 0.5 and now.is_high(card))
        if not likely and now.is_high(card):
            return say("shoot-draw", suit=play.suit)
        return say("shoot-get-lead" if likely else "shoot-lose-cheaply")
    if not now.out[play.suit]:
        return say("shoot-run", suit=play.suit)
    if not now.above(card):
        if card == QUEEN:
            return say("shoot-queen")
        return say("shoot-top-heart") if card in HEARTS else say("shoot-top", suit=play.suit)
    if card in HEARTS or now.voids_behind(play.suit):
        return say("shoot-gamble")
    if play.higher and not now.above(play.higher[-1]):
        return say("shoot-low-first", higher=play.higher[-1])
    return say("shoot-weak-first", above=now.above(card), suit=play.suit)


def _stopping(play: Play, rival: Seat) -> Message | None:
    now, card = play.now, play.card
    if moons.spoils(now, card, rival):
        if play.ducks:
            return say("stop-give", rival=rival)
        return say("stop-take", rival=rival) if play.wins else say("stop-over", rival=rival)
    if any(_too_dear(other, play) for other in play.others):
        return say("stop-too-dear", rival=rival)
    if not play.ducks and now.points_with(card) and play.win_chance >= 0.3:
        return say("stop-try", rival=rival)
    if play.ducks and card in HEARTS and now.trick.winner is not rival and play.suit is not now.led:
        return say("stop-feed", rival=rival, winner=now.trick.winner)
    if not play.ducks and play.win_chance >= 0.5 and play.other_moon < _HOPELESS:
        return say("stop-lead", rival=rival)
    if play.searched and max(one.other_moon for one in (play, *play.others)) < _REAL:
        return None
    if play.ducks and hazards.stopper(now) in play.option.cards:
        if equal := [other for other in play.option.cards if other != card]:
            return say("stop-keep-equal", rival=rival, kept=equal[0])
        return say("stop-spend", rival=rival, chance=percent(play.other_moon))
    if (keeper := _keeper(play)) is not None:
        return say("stop-keep-heart" if keeper in HEARTS else "stop-keep", rival=rival, kept=keeper)
    if play.ducks and card == QUEEN and now.trick.winner is rival:
        return say("stop-shed-queen", rival=rival)
    if play.ducks and card not in HEARTS and not now.legal.isdisjoint(HEARTS):
        return say("stop-hold-hearts", rival=rival)
    if play.other_moon >= _HOPELESS:
        return say("stop-hopeless", rival=rival)
    helpless = play.other_moon >= 3 * _REAL and not any(map(now.is_high, now.hand))
    if helpless:
        return say("stop-elsewhere", rival=rival)
    waiting = all(map(now.ducks, now.legal)) and play.other_moon >= 2 * _REAL
    return say("stop-wait", rival=rival) if waiting else None


def _keeper(play: Play) -> Card | None:
    """A card that could have been played, and is saved to win the trick that stops a moon."""
    now = play.now
    spared = now.legal.difference(play.option.cards, {QUEEN})
    if (heart := hazards.stopper(now)) in spared:
        return heart
    highs = [card for card in sorted(spared) if now.is_high(card)]
    best = max(highs, key=lambda card: (-now.above(card), now.below(card), card), default=None)
    if best is None:
        return None
    declined = play.ducks and not now.ducks(best)
    lower = declined or now.above(play.card) > now.above(best) or not now.out[play.suit]
    return best if lower else None


def _too_dear(worse: Play, better: Play) -> bool:
    """Whether a card would stop a moon that the better one lets go, at a higher price."""
    return better.other_moon - worse.other_moon >= 3 * _REAL and worse.option.loss > 0


def drawback(worse: Play, better: Play) -> Reason | None:
    """What a card does to a moon, when that is the main thing wrong with it."""
    now, kind, stake = worse.now, worse.plan.kind, main_stake(better, worse)
    if now.board.shooter is not None:
        return None
    lost = better.own_moon - worse.own_moon
    if kind is Theme.SHOOT_THE_MOON or (stake is Stake.OWN_MOON and lost >= _REAL / 2):
        said = None if endings.moon_loses(now) else _giving_up(worse, better)
        return None if said is None else because(Theme.SHOOT_THE_MOON, said)
    rival = now.lone_rival
    if rival is not None and _too_dear(worse, better):
        return because(Theme.COUNT, say("against-stop-too-dear", rival=rival))
    stops = rival is not None and moons.spoils(now, better.card, rival)
    if stake is Stake.OTHER_MOON or (not worse.searched and kind is Theme.STOP_THE_MOON and stops):
        said = _allowing(worse, better, rival)
        return None if said is None else because(Theme.STOP_THE_MOON, said)
    return None


def _giving_up(worse: Play, better: Play) -> Message | None:
    now, card = worse.now, worse.card
    if moons.spoils(now, card, now.seat):
        return say("against-shoot-gives-point")
    if worse.searched and better.own_moon <= worse.own_moon:
        return None
    if not worse.ducks and now.points_with(card) and not worse.wins:
        return say("against-shoot-beatable")
    if worse.ducks and now.is_high(card):
        return say("against-shoot-spends-winner")
    if better.win_chance - worse.win_chance >= 0.3:
        return say("against-shoot-loses-lead")
    if now.above(better.card) > now.above(card) and better.card not in HEARTS:
        return say("against-shoot-keeps-loser", better=better.card)
    if not worse.searched:
        return None
    chances = percent(worse.own_moon), percent(better.own_moon)
    return say("against-shoot-odds", chance=chances[0], instead=chances[1], better=better.card)


def _allowing(worse: Play, better: Play, rival: Seat | None) -> Message | None:
    now, card = worse.now, worse.card
    if rival is None:
        chances = percent(worse.other_moon), percent(better.other_moon)
        if chances[0] - chances[1] < 3:
            return None
        return say("against-stop-odds", chance=chances[0], instead=chances[1], better=better.card)
    if moons.spoils(now, better.card, rival) and not moons.spoils(now, card, rival):
        return say("against-stop-misses", rival=rival, better=better.card)
    if hazards.stopper(now) in worse.option.cards or (worse.ducks and now.is_high(card)):
        return say("against-stop-spends", rival=rival)
    if now.points_with(card) and now.taker(card) is rival:
        return say("against-stop-feeds", rival=rival)
    return say("against-stop-harder", rival=rival)
