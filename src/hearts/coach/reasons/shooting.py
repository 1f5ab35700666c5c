"""Reasons that come from a moon, one's own or another's."""

from hearts.coach import hazards, moons
from hearts.coach.reasons import game
from hearts.coach.reasons.play import Footing, Play, Reason, because, despite, percent
from hearts.coach.reasons.stakes import Stake, main_stake
from hearts.coach.situation import GUARDS, QUEEN
from hearts.coach.themes import Theme
from hearts.engine.endgame import moon_loses
from hearts.messages import Message, say
from hearts.rules.cards import HEARTS, PENALTY_CARDS, Card, Suit
from hearts.rules.seats import Seat

REAL = 0.1
"""A chance of a moon, or a difference in chances, that is worth speaking of."""
UNLIKELY = 0.2
"""Under this, another's moon is no reason to leave the plan."""
_LIKELY = 0.4
_DECISIVE = 0.4
"""The loss of the usual card, from which a long shot is why it is not played."""
_HOPELESS = 0.9
_CERTAIN = 0.99
_ENOUGH_SAMPLES = 16


def strays(play: Play) -> bool:
    """Whether the play-outs see a moon in an option where the plan sees none, or the reverse."""
    return moon_served(play) is not (play.plan.kind if play.plan.about_a_moon else None)


def moon_served(play: Play, usual: Play | None = None, *, odd: bool = False) -> Theme | None:
    """The kind of moon that explains an option, or sets it above the `usual` one.

    A smaller chance will do for one that is `odd`, and has no usual one to be set beside.
    """
    now, kind, rival = play.now, play.plan.kind, play.now.lone_rival
    if kind is Theme.STOP_THE_MOON or now.board.shooter is not None:
        return kind if play.plan.about_a_moon else None
    shooter = now.seat if rival is None else rival
    if not moons.possible(now, shooter) or (kind is Theme.PLAY_FOR_THE_GAME and game.reason(play)):
        return None
    spoils = now.view.must_play and moons.spoils(now, play.card, shooter)
    if play.analysis.samples < _ENOUGH_SAMPLES:
        return kind if kind is Theme.SHOOT_THE_MOON and not spoils else None
    stake = main_stake(play, usual) if usual and usual.option.loss >= _DECISIVE else None
    if rival is not None:
        worst = max(other.other_moon for other in (play, *play.others))
        averts = worst >= _LIKELY and worst - play.other_moon >= REAL
        urgent = play.other_moon >= _LIKELY or averts or (spoils and worst >= UNLIKELY)
        decisive = stake is Stake.OTHER_MOON and worst >= UNLIKELY
        return Theme.STOP_THE_MOON if urgent or decisive or insures(play) else None
    least = _LIKELY / 2 if odd and usual is None else _LIKELY
    least = REAL if kind is Theme.SHOOT_THE_MOON or stake is Stake.OWN_MOON else least
    if kind is not Theme.SHOOT_THE_MOON and moon_loses(now.board, now.seat):
        return None
    return Theme.SHOOT_THE_MOON if play.own_moon >= least and not spoils else None


def insures(play: Play) -> bool:
    """Whether the best card takes points from a lone rival who has the queen, ending a moon."""
    now, rival = play.now, play.now.lone_rival
    if rival is None or now.took(QUEEN) is not rival or not now.trick.cards:
        return False
    return not (play.ducks or play.option.loss) and moons.spoils(now, play.card, rival)


def declined(play: Play) -> Play | None:
    """The best of the cards that would stop a moon which this one lets go."""
    return next((other for other in play.others if _too_dear(other, play)), None)


def unstoppable(play: Play) -> bool:
    """Whether another's moon comes off in all but a stray play-out, whatever this card keeps."""
    return play.other_moon >= _CERTAIN


def reason(play: Play) -> Reason | None:
    """A moon is a reason only while it is the plan."""
    now, plan = play.now, play.plan
    if now.board.shooter is not None:
        return None
    if plan.kind is Theme.STOP_THE_MOON and plan.aim.seat is not None:
        return _stopping(play, plan.aim.seat)
    if plan.kind is not Theme.SHOOT_THE_MOON or moons.spoils(now, play.card, now.seat):
        return None
    if moon_loses(now.board, now.seat):
        outlook = "shoots" if play.own_moon >= 0.5 else "open" if play.wins else "breaks"
        return because(Theme.SHOOT_THE_MOON, say("shoot-loses-game", outlook=outlook))
    said = because(Theme.SHOOT_THE_MOON, _shooting(play)).then(_in_the_way(play))
    if play.ducks and QUEEN in now.legal and now.ducks(QUEEN):
        said = said.first.then(say("moon-needs-queen"))
    # A card that is lost on purpose should be the weakest of its suit.
    return said.then(None, Footing.ODD) if play.ducks and play.lower else said


def _in_the_way(play: Play) -> Message | None:
    """The heart that can still stop a moon, when a card stakes the queen on it."""
    out, own = play.now.out[Suit.HEARTS], play.now.own[Suit.HEARTS]
    beaten = play.card == QUEEN and out and own and out[-1] > own[-1]
    return say("moon-in-the-way", threat=out[-1]) if beaten else None


def _shooting(play: Play) -> Message:
    now, card, suit = play.now, play.card, play.suit
    above = now.above(card)
    if now.trick.cards and not play.ducks and now.points_with(card):
        return say("shoot-take" if play.wins else "shoot-try")
    if now.trick.cards:
        if play.wins or (play.win_chance >= 0.5 and not play.higher):
            return say("shoot-get-lead")
        if not play.ducks and now.is_high(card):
            return say("shoot-draw", suit=suit)
        if not play.ducks:
            return say("shoot-weak-follow")
        return say("shoot-lose-weak" if above and not play.lower else "shoot-lose-spare")
    if not now.out[suit] and card != QUEEN:
        return say("shoot-run", suit=suit)
    if not above:
        if card == QUEEN:
            return say("shoot-queen")
        return say("shoot-top-heart") if card in HEARTS else say("shoot-top", suit=suit)
    # Losing the trick is cheap only if no point is likely on it, and a winner is left.
    costly = card in PENALTY_CARDS or not play.all_follow or all(map(now.above, now.hand))
    if costly and now.below(card):
        return say("shoot-gamble", above=above, suit=suit)
    if play.higher and not now.above(play.higher[-1]):
        return say("shoot-low-first", higher=play.higher[-1])
    return say("shoot-weak-first", above=above, suit=suit)


def _stopping(play: Play, rival: Seat) -> Reason | None:
    """For a card that stops a moon, or is chosen with that in mind. Others keep their reasons."""
    now, card, theme = play.now, play.card, Theme.STOP_THE_MOON
    if moons.spoils(now, card, rival):
        key = say("stop-take" if play.win_chance >= 0.5 else "stop-over", rival=rival)
        return because(theme, say("stop-give", rival=rival) if play.ducks else key)
    if heart := moons.heart_to_cash(now, card):
        return because(theme, say("stop-cash", rival=rival, kept=heart))
    if dear := declined(play):
        fails = say("moon-may-fail", chance=percent(1 - play.other_moon))
        takes, cost = _price(dear)
        price = say("stop-costs", rival=rival, other=dear.card, takes=takes, cost=cost)
        said = despite(theme, price)
        return said.then(fails if play.other_moon < _HOPELESS else None)
    taking = (other.card for other in play.others if not other.ducks)
    sure = [other for other in taking if moons.spoils(now, other, rival)]
    if sure and play.searched and now.trick.cards and play.other_moon < 3 * REAL:
        return despite(theme, say("stop-not-yet", rival=rival, other=sure[0]))
    for other in play.others if play.ducks and play.other_moon < 3 * REAL else ():
        if heart := moons.heart_to_cash(now, other.card):
            return despite(theme, say("stop-no-hurry", rival=rival, other=other.card, kept=heart))
    if not play.ducks and now.points_with(card) and play.win_chance >= 0.3:
        return because(theme, say("stop-try", rival=rival))
    if now.discarding and card in HEARTS and now.trick.winner is not rival:
        return because(theme, say("stop-feed", rival=rival, winner=now.trick.winner))
    remote = play.searched and max(one.other_moon for one in (play, *play.others)) < REAL
    if remote and not (play.ducks and moons.keeper(now) in set(play.option.cards) - {card}):
        return None
    if not play.ducks and play.win_chance >= 0.5 and play.other_moon < _HOPELESS:
        said = because(theme, say("stop-lead" if now.behind else "stop-get-lead", rival=rival))
        return said.then(say("risk-queen") if play.queen_may_fall and card not in GUARDS else None)
    if not play.ducks:
        return None
    if min(one.other_moon for one in (play, *play.others)) >= _HOPELESS - REAL / 2:
        return _last_hope(play, rival)
    return _saving(play, rival)


def _price(stop: Play) -> tuple[str, int]:
    """What a seat takes by stopping a moon, and the score that it ends with."""
    takes = "queen" if stop.option.queen[stop.now.seat] >= 0.5 else "hearts"
    return takes, max(2, round(stop.option.points))


def _last_hope(play: Play, rival: Seat) -> Reason:
    """What to keep against a moon that no card is likely to stop."""
    now, keeper = play.now, moons.keeper(play.now)
    if unstoppable(play):
        # Only a slip in the suit that the rival is running is left to hope for.
        running = () if now.led is None or now.trick.leader is not rival else now.own[now.led]
        keeper = next((card for card in running[-1:] if now.below(card)), None)
    if keeper not in (None, play.card):
        return because(Theme.STOP_THE_MOON, say("stop-last-hope", rival=rival, kept=keeper))
    said = say("stop-hopeless", rival=rival)
    return (because if keeper is None else despite)(Theme.STOP_THE_MOON, said)


def _saving(play: Play, rival: Seat) -> Reason | None:
    """What a card that loses this trick keeps for the trick that stops a moon, or fails to."""
    now, card, theme = play.now, play.card, Theme.STOP_THE_MOON
    keeper, needed = moons.keeper(now), _needed(play)
    best_heart = card in HEARTS and now.discarding and now.is_high(card) and not play.higher
    if needed is None and (card == keeper or (keeper is None and best_heart)):
        if equal := [other for other in play.option.cards if other != card]:
            return because(theme, say("stop-keep-equal", rival=rival, kept=max(equal)))
        chance = percent(play.other_moon)
        return despite(theme, say("stop-spend", rival=rival, suit=play.suit, chance=chance))
    if card == QUEEN and now.trick.winner is rival:
        return because(theme, say("stop-shed-queen", rival=rival))
    choices = (needed, keeper, *play.higher[-1:])
    kept = next((one for one in choices if one in now.legal and moons.may_stop(now, one)), None)
    if kept is not None and keeper not in (None, card, kept):
        return because(theme, say("stop-keep-both", rival=rival, kept=kept, keep=keeper))
    if kept is not None:
        key = say("stop-keep-heart" if kept in HEARTS else "stop-keep", rival=rival, kept=kept)
        small = card in HEARTS and kept not in HEARTS and not now.is_high(card)
        return because(theme, key).then(say("stop-heart-too-low") if small else None)
    if card not in HEARTS and not now.legal.isdisjoint(HEARTS):
        return because(theme, say("stop-hold-hearts", rival=rival))
    return None


def _needed(play: Play) -> Card | None:
    """The top card of a suit without which, in the play-outs, the moon is likeliest."""
    tops = (one for one in play.others if one.ducks and not one.higher and one.now.below(one.card))
    worst = max(tops, key=lambda one: one.other_moon, default=None)
    if worst is None or worst.other_moon - play.other_moon < REAL:
        return None
    return worst.own[-1] if moons.may_stop(play.now, worst.own[-1]) else None


def _too_dear(worse: Play, better: Play) -> bool:
    """Whether a card would stop a moon that the better one lets go, at a higher price."""
    return better.other_moon - worse.other_moon >= 3 * REAL and worse.option.loss > 0


def drawback(worse: Play, better: Play) -> Reason | None:
    """What a card does to a moon, when that is the main thing wrong with it."""
    now, kind, stake = worse.now, worse.plan.kind, main_stake(better, worse)
    if now.board.shooter is not None:
        return None
    lost = better.own_moon - worse.own_moon
    if kind is not Theme.SHOOT_THE_MOON and stake is Stake.OWN_MOON and lost >= REAL / 2:
        return odds(worse, better)
    if kind is Theme.SHOOT_THE_MOON:
        said = None if moon_loses(now.board, now.seat) else _giving_up(worse, better)
        if said is not None:
            return because(Theme.SHOOT_THE_MOON, said)
        return odds(worse, better) if lost >= REAL / 2 else None
    rival = now.lone_rival
    if rival is not None and _too_dear(worse, better):
        takes, cost = _price(worse)
        return because(Theme.COUNT, say("against-stop-costs", rival=rival, takes=takes, cost=cost))
    if rival is not None and (heart := moons.heart_to_cash(now, worse.card)):
        said = say("against-stop-early", rival=rival, kept=heart)
        return (
            because(Theme.COUNT, said)
            if kind is Theme.STOP_THE_MOON or stake is Stake.OTHER_MOON
            else None
        )
    stops = rival is not None and moons.spoils(now, better.card, rival)
    real = worse.other_moon - better.other_moon >= (REAL if rival is None else REAL / 2)
    if (real and stake is Stake.OTHER_MOON) or (
        not worse.searched and kind is Theme.STOP_THE_MOON and stops
    ):
        if rival is None:
            return odds(worse, better)
        return because(Theme.STOP_THE_MOON, _allowing(worse, better, rival))
    return None


def differ(one: Play, other: Play) -> bool:
    """Whether two cards give anyone's moon a clearly different chance."""
    return max(abs(one.own_moon - other.own_moon), abs(one.other_moon - other.other_moon)) >= REAL


def odds(worse: Play, better: Play) -> Reason | None:
    """The chances of a moon, when they are what sets two cards apart and nothing says why."""
    stake, card = main_stake(better, worse), better.card
    if stake is Stake.OWN_MOON:
        chance, instead = percent(worse.own_moon), percent(better.own_moon)
        planned = worse.plan.kind is Theme.SHOOT_THE_MOON
        said = say(
            "against-shoot-odds" if planned else "against-long-shot",
            chance=chance,
            instead=instead,
            better=card,
        )
        return because(Theme.SHOOT_THE_MOON, said)
    if stake is Stake.OTHER_MOON:
        chance, instead = percent(worse.other_moon), percent(better.other_moon)
        said = say("against-stop-odds", chance=chance, instead=instead, better=card)
        return because(Theme.STOP_THE_MOON, said)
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
    return None


def _allowing(worse: Play, better: Play, rival: Seat) -> Message:
    now, card = worse.now, worse.card
    if moons.spoils(now, better.card, rival) and not moons.spoils(now, card, rival):
        return say("against-stop-misses", rival=rival, better=better.card)
    if hazards.stopper(now) in worse.option.cards or (worse.ducks and now.is_high(card)):
        return say("against-stop-spends", rival=rival)
    if now.points_with(card) and now.taker(card) is rival:
        return say("against-stop-feeds", rival=rival)
    return say("against-stop-harder", rival=rival)
