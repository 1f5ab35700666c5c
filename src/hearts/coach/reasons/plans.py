"""Reasons that overrule the usual ones: a moon, the jack of diamonds, and the game itself."""

from hearts.coach import alerts
from hearts.coach.facts import Claim, Fact, Forecast, Outcome
from hearts.coach.reason import Reason, Topic, because
from hearts.coach.reasons.play import Play, leader_card
from hearts.coach.reasons.stakes import Stake
from hearts.coach.situation import JACK, QUEEN, Situation
from hearts.coach.wording import points
from hearts.rules.cards import PENALTY_CARDS, Suit
from hearts.rules.seats import SEATS

SHOOTING = 0.3
"""From this chance of a moon, a play is explained as part of one."""
_OUTSIDE_CHANCE = 0.1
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
    top, worth = next(iter(stakes.items()), (None, 0.0))
    if moon >= SHOOTING or (top is Stake.OWN_MOON and moon >= _OUTSIDE_CHANCE):
        return _shoot(play, likely=moon >= SHOOTING)
    if top is Stake.OTHER_MOON and (worth >= _DECISIVE or alerts.threat(now) is not None):
        return _stop(play) or _keep_watch(play)
    return _jack(play) if top is Stake.JACK else None


def _grabs(play: Play) -> bool:
    """Whether the card looks like part of a moon: a winner, or a weak card thrown away."""
    return not play.high and play.card not in PENALTY_CARDS if play.ducks else play.high


def _shoot(play: Play, *, likely: bool) -> Reason:
    now = play.now
    facts: list[Fact | Forecast] = [now.all_points(now.seat), *play.expect(Outcome.OWN_MOON)]
    standing = "You have every point so far" if now.scorers else "Nobody has a point yet"
    aim = "so go for the moon" if likely else "so keep a moon in reach"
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
    elif play.suit is Suit.HEARTS or now.stake:
        how = "You need this card to win, or to clear the way for your others."
    else:
        how = "Lose this weak card now, while the trick may be free of points."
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
        danger = "Someone may be trying to shoot the moon."
    else:
        danger = f"{now.names[rival]} has every point so far and could shoot the moon."
        grounds.append(now.all_points(rival))
    kept = [card for card in now.view.legal if card not in play.option.cards]
    keeper = max(kept, key=lambda card: (now.below(card) - now.above(card), card.rank))
    if play.card in PENALTY_CARDS and play.ducks and rival is None:
        how = "Giving out a point now makes that harder."
    elif not play.ducks and play.win_chance() >= 0.5:
        how = "Winning this trick gives you a chance to take a point and stop it."
        grounds += play.expect(Outcome.WIN_TRICK)
    elif now.below(keeper) > now.above(keeper) and keeper != QUEEN:
        how = f"This keeps your {keeper.label}, which may win the trick that stops it."
        grounds += [now.holds(keeper), now.out_below(keeper)]
    elif play.ducks and now.own[Suit.HEARTS] and play.suit is not Suit.HEARTS:
        how = "Keep your hearts for a trick that someone else wins."
        grounds.append(now.length(Suit.HEARTS))
    else:
        how = "This gives the best chance that the points get split."
    return because(Topic.STOP_MOON, f"{danger} {how}", *grounds)


def _jack(play: Play) -> Reason | None:
    now = play.now
    if not now.rules.jack_of_diamonds:
        return None
    prize = "which takes 10 points off your score"
    facts: list[Fact | Forecast] = [*play.expect(Outcome.TAKE_JACK)]
    top = max(now.own[Suit.DIAMONDS], default=JACK)
    if (JACK in now.table or play.card == JACK) and not play.ducks:
        text = f"It {'wins' if play.wins else 'may win'} you the J♦, {prize}."
        where = now.holds(JACK) if play.card == JACK else Fact(Claim.ON_TRICK, (JACK,))
        facts += [where, play.takes if play.wins else now.out_above(play.card)]
    elif not play.searched:
        return None
    elif JACK in now.hand and play.card != JACK:
        text = f"It keeps your J♦, {prize}, for a trick that it can win."
        if play.suit is Suit.DIAMONDS and now.above(JACK):
            text = f"It helps to draw out the diamonds above your J♦, {prize} if it wins."
        facts += [now.holds(JACK), now.out_above(JACK)]
    elif JACK in now.hidden and top > JACK:
        text = f"It keeps your {top.label} to catch the J♦, {prize}."
        if play.card.suit is Suit.DIAMONDS and play.card > JACK:
            text = f"It may catch the J♦, {prize}."
        facts += [now.holds(top), Fact(Claim.OUT, (JACK,))]
    else:
        return None
    return because(Topic.JACK, text, *facts)


def game_standing(now: Situation) -> Reason:
    """Who is about to end the game, and who would win it."""
    totals = now.board.scores
    last = max(SEATS, key=totals.__getitem__)
    first = min(SEATS, key=lambda seat: (totals[seat], seat is not now.seat))
    near = "You are" if last is now.seat else f"{now.names[last]} is"
    ahead = "you have" if first is now.seat else f"{now.names[first]} has"
    text = (
        f"{near} {points(now.rules.target - totals[last])} from ending the game, "
        f"and {ahead} the lowest total."
    )
    return because(Topic.GAME, text, now.total(last), Fact(Claim.LEADS_GAME, seat=first))
