"""Reasons that overrule the usual ones: a moon, and the jack of diamonds."""

from collections.abc import Iterable

from hearts.coach import alerts
from hearts.coach.facts import Claim, Fact, Forecast, Outcome
from hearts.coach.reason import Reason, Topic, because
from hearts.coach.reasons.phrases import leader_card
from hearts.coach.reasons.play import Contrast, Play
from hearts.coach.reasons.stakes import Stake
from hearts.coach.situation import JACK, QUEEN
from hearts.engine import Option
from hearts.rules.cards import PENALTY_CARDS, Suit

SHOOTING = 0.3
"""From this chance of a moon, a play is explained as part of one."""
_OUTSIDE_CHANCE = 0.1
_LETTING_GO = 0.3
_ALONE = "you alone would pay, while a moon sets the other two back as well."
_DECISIVE = 0.5
"""Points. A plan is named over the usual reasons only when it is worth this much."""


def plan(play: Play, stakes: dict[Stake, float]) -> Reason | None:
    """The larger aim behind a play, if the play-outs, or else the plain facts, show one."""
    now = play.now
    if not play.searched:
        shooting = alerts.can_shoot(now) and _grabs(play)
        return (
            (_shoot(play, likely=True) if shooting else None)
            or (_stop(play) if alerts.threat(now) is not None else None)
            or _jack(play)
        )
    moon = play.option.moon[now.seat]
    if _shooting(play, stakes):
        return _shoot(play, likely=moon >= SHOOTING)
    if _stopping(play, stakes) and (stop := _stop(play) or _keep_watch(play)):
        return stop
    kept_back = JACK in now.view.legal and play.suit is now.led and play.ducks
    return _jack(play) if play.worry is Stake.JACK or kept_back else None


def _shooting(play: Play, stakes: dict[Stake, float]) -> bool:
    """Whether the seat's own moon is what the card is about."""
    moon = play.option.moon[play.now.seat]
    decisive = play.worry is Stake.OWN_MOON and stakes[Stake.OWN_MOON] >= 2 * _DECISIVE
    return moon >= SHOOTING or (decisive and moon >= _OUTSIDE_CHANCE)


def _stopping(play: Play, stakes: dict[Stake, float]) -> bool:
    """Whether another seat's moon is."""
    worth = stakes.get(Stake.OTHER_MOON, 0.0)
    if play.worry is not Stake.OTHER_MOON:
        return worth >= 4 * _DECISIVE
    return worth >= _DECISIVE or alerts.threat(play.now) is not None


def _grabs(play: Play) -> bool:
    """Whether the card looks like part of a moon: a winner, or a weak card thrown away."""
    return not play.high and play.card not in PENALTY_CARDS if play.ducks else play.high


def _shoot(play: Play, *, likely: bool) -> Reason:
    now = play.now
    facts: list[Fact | Forecast] = [now.all_points(now.seat), *play.expect(Outcome.OWN_MOON)]
    standing = "You have every point so far" if now.scorers else "Nobody has a point yet"
    aim = "so go for the moon" if likely else "and a moon is just possible"
    if not now.scorers and likely:
        aim = "and your hand is strong enough to try for the moon"
    if play.wins and now.stake:
        how = "This takes the points on the trick."
        facts += [play.takes, Fact(Claim.TRICK_POINTS, number=now.stake)]
    elif play.wins:
        how = f"This is sure to win, and {'gives you' if now.trick.cards else 'keeps'} the lead."
        facts.append(play.takes)
    elif play.ducks:
        how = "Let this card go and keep your winners."
        facts.append(play.loses)
    elif play.win_chance() >= 0.5:
        how = "This has a good chance of winning the trick."
        facts += play.expect(Outcome.WIN_TRICK)
    elif play.card in PENALTY_CARDS or now.stake:
        how = "It can be beaten, but you have to risk it at some point."
    elif now.best is not None:
        how = "It tops the trick so far but can be beaten, so risk it while no points are on it."
        facts += [play.overtakes, Fact(Claim.TRICK_POINTS, number=0)]
    else:
        how = "This card may well lose, so play it now, while the trick may be free of points."
    return because(Topic.SHOOT_MOON, f"{standing}, {aim}. {how}", *facts)


def _stop(play: Play) -> Reason | None:
    """A play that does something direct about the one seat that has every point."""
    now = play.now
    rival = now.lone_rival
    if rival is None:
        return None
    scoring = bool(now.stake) or play.card in PENALTY_CARDS
    stopper = alerts.stopper(now)
    facts = []
    if scoring and play.wins:
        how, facts = "Winning this trick costs you points, but ends that.", [play.takes]
    elif scoring and not play.ducks and play.win_chance() > 0.3:
        how = "If this wins the trick, the moon is off."
    elif play.card in PENALTY_CARDS and now.best is not None and now.trick.winner is not rival:
        target, facts = leader_card(now)
        how = f"If {target} wins this {'heart' if play.card != QUEEN else 'queen'}, that is over."
        if not play.ducks:
            return None
    elif stopper is not None and stopper not in play.option.cards:
        how, facts = f"This keeps your {stopper.label} to win a heart.", [now.holds(stopper)]
    else:
        return None
    text = f"{now.names[rival]} has every point so far and could shoot the moon. {how}"
    return because(
        Topic.STOP_MOON, text, now.all_points(rival), *facts, *play.expect(Outcome.OTHER_MOON)
    )


def _keep_watch(play: Play) -> Reason | None:
    """A play that makes another seat's moon less likely in the play-outs."""
    now = play.now
    rival = now.lone_rival
    grounds: list[Fact | Forecast] = [*play.expect(Outcome.OTHER_MOON)]
    if rival is None:
        return None
    danger = f"{now.names[rival]} has every point so far and could shoot the moon."
    grounds.append(now.all_points(rival))
    kept = [card for card in sorted(now.view.legal) if card not in play.option.cards]
    keeper = max(kept, key=lambda card: (now.below(card) - now.above(card), card.rank))
    if not play.ducks and play.win_chance() >= 0.5:
        how = "Winning this trick gives you a chance to take a point and stop it."
        grounds += play.expect(Outcome.WIN_TRICK)
    elif now.is_high(keeper) and keeper != QUEEN:
        how = f"This keeps your {keeper.label}, which may win the trick that stops it."
        grounds += [now.holds(keeper), now.out_below(keeper)]
    elif play.ducks and now.own[Suit.HEARTS] and play.suit is not Suit.HEARTS:
        how = "Keep your hearts for a trick that someone else wins."
        grounds.append(now.length(Suit.HEARTS))
    else:
        how = "This gives the best chance that someone else takes a point."
    return because(Topic.STOP_MOON, f"{danger} {how}", *grounds)


def _stops_too_dearly(pair: Contrast) -> bool:
    """Whether the card stops a moon that the better one lets go, though at a lower own score."""
    cheaper = pair.worse.searched and pair.worse.option.points < pair.better.option.points
    return cheaper and pair.reversed.more_often(Outcome.OTHER_MOON, _LETTING_GO)


def lets_a_moon_go(play: Play, rivals: Iterable[Option]) -> Reason | None:
    """Why the recommended card does not stop a moon that a worse card might."""
    now = play.now
    if (shooter := now.lone_rival) is None:
        return None
    for rival in rivals:
        pair = Contrast(Play(now, rival.cards[0], rival, play.searched), play)
        if rival.loss > play.option.loss and _stops_too_dearly(pair):
            text = f"{now.names[shooter]} may shoot the moon, but stopping it costs too much: "
            all_points = now.all_points(shooter)
            return pair.backed(Topic.STOP_MOON, text + _ALONE, Outcome.OTHER_MOON, all_points)
    return None


def _jack(play: Play) -> Reason | None:
    now = play.now
    if not now.rules.jack_of_diamonds:
        return None
    prize = "which takes 10 points off your score"
    facts: list[Fact | Forecast] = [*play.expect(Outcome.TAKE_JACK)]
    top = max(now.own[Suit.DIAMONDS], default=JACK)
    if (JACK in now.table or play.card == JACK) and not play.ducks:
        text = f"It {'wins' if play.wins else 'may win'} the trick and the jack, {prize}."
        where = now.holds(JACK) if play.card == JACK else Fact(Claim.ON_TRICK, (JACK,))
        facts += [where, play.takes if play.wins else now.out_above(play.card)]
    elif not play.searched:
        return None
    elif JACK in now.hand and play.card != JACK:
        text = "Save the J♦ for a trick that it can win: it takes 10 points off your score."
        if play.suit is Suit.DIAMONDS and now.above(JACK) and not now.trick.cards:
            text = "It helps to draw out the diamonds above your J♦, so that it can win later."
        facts += [now.holds(JACK), now.out_above(JACK)]
    elif JACK in now.hidden and top > JACK:
        text = f"It keeps your {top.label} to catch the J♦, {prize}."
        if play.card.suit is Suit.DIAMONDS and play.card > JACK:
            text = f"It may catch the J♦, {prize}."
        facts += [now.holds(top), Fact(Claim.OUT, (JACK,))]
    else:
        return None
    return because(Topic.JACK, text, *facts)


def spoils_a_plan(pair: Contrast, stakes: dict[Stake, float]) -> Reason | None:
    """What a card does to a moon or to the jack, when that is the main thing wrong with it."""
    if _shooting(pair.better, stakes):
        return _gives_up_a_moon(pair)
    if _stops_too_dearly(pair):
        return pair.backed(Topic.DUCK, f"It may stop a moon, but {_ALONE}", Outcome.OTHER_MOON)
    if _stopping(pair.better, stakes):
        return _allows_a_moon(pair)
    jack = pair.worse.worry is Stake.JACK or (pair.worse.card == JACK and Stake.JACK in stakes)
    return _misses_the_jack(pair) if jack else None


def _gives_up_a_moon(pair: Contrast) -> Reason | None:
    play, now = pair.worse, pair.worse.now
    if not pair.reversed.more_often(Outcome.OWN_MOON):
        return None
    scoring = bool(now.stake) or play.card in PENALTY_CARDS
    facts = [Fact(Claim.TRICK_POINTS, number=now.stake)]
    if scoring and play.ducks:
        text = "It lets someone else take a point, which ends your chance to shoot the moon."
        facts.append(play.loses)
    elif scoring and not play.wins and now.above(play.card):
        text = "It can be beaten, and losing one point would end your chance to shoot the moon."
        facts = [now.out_above(play.card), now.all_points(now.seat)]
    elif play.ducks and play.high:
        text = "It gives up a winner that you need in order to shoot the moon."
        facts = [play.loses, now.out_below(play.card)]
    else:
        text = f"The {pair.better.card.label} gives you a better chance to shoot the moon."
    return pair.backed(Topic.SHOOT_MOON, text, Outcome.OWN_MOON, *facts)


def _allows_a_moon(pair: Contrast) -> Reason | None:
    now = pair.worse.now
    if not pair.more_often(Outcome.OTHER_MOON):
        return None
    rival = now.lone_rival
    spends = alerts.stopper(now) in pair.worse.option.cards and pair.worse.ducks
    act = "It throws away the heart that could stop" if spends else "It makes it harder to stop"
    if rival is None:
        return pair.backed(Topic.STOP_MOON, f"{act} someone shooting the moon.", Outcome.OTHER_MOON)
    if now.trick.cards and now.taker(pair.worse.card) is rival and pair.better.wins:
        act = f"It lets {now.names[rival]} win another trick, when you could stand in the way of"
        text = f"{act} a moon."
        grounds = [Fact(Claim.TAKES, (pair.worse.card,), rival), pair.better.takes]
        return pair.backed(Topic.STOP_MOON, text, Outcome.OTHER_MOON, *grounds)
    text = f"{act} a moon, and {now.names[rival]} has every point so far."
    return pair.backed(Topic.STOP_MOON, text, Outcome.OTHER_MOON, now.all_points(rival))


def _misses_the_jack(pair: Contrast) -> Reason | None:
    play, better, now = pair.worse, pair.better, pair.worse.now
    if not pair.reversed.more_often(Outcome.TAKE_JACK):
        return None
    facts = []
    if play.card == JACK and play.ducks:
        text, facts = "It hands the jack's 10-point bonus to someone else.", [play.loses]
    elif play.card == JACK and not play.wins:
        text = "A higher diamond could beat it and take the jack's 10-point bonus."
        facts = [now.out_above(JACK)]
    elif better.wins and (better.card == JACK or JACK in now.table):
        text, facts = "It passes up a sure win of the J♦ and its 10-point bonus.", [better.takes]
    elif JACK in now.hidden and play.suit is Suit.DIAMONDS and play.card > JACK:
        text = "It spends a diamond that could catch the J♦ and its 10-point bonus."
        facts = [Fact(Claim.OUT, (JACK,))]
    else:
        text = "It makes you less likely to win the J♦ and its 10-point bonus."
    return pair.backed(Topic.JACK, text, Outcome.TAKE_JACK, *facts)
