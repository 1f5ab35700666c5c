"""Reasons that come from the game's score, when it overrules what is best for this deal."""

from hearts.coach import endings
from hearts.coach.grades import Grade, judge, shortfall
from hearts.coach.reasons.play import Play, Reason, because, despite, percent
from hearts.coach.situation import QUEEN
from hearts.coach.themes import Theme
from hearts.engine import Fate
from hearts.messages import Message, say

_CLEARLY = 0.04
"""The difference in chances that is worth a sentence."""
_LOADED = 0.5
"""The difference in a seat's expected points that is worth one."""
_MOON_RISK = 0.3
"""The difference in the chance of another's moon that is."""


def reason(play: Play) -> Reason | None:
    said = _settled(play) or _fated(play)
    return None if said is None else because(Theme.PLAY_FOR_THE_GAME, said)


def excuse(play: Play) -> Reason | None:
    """For a card that the hand alone would not call for, when the game's chances do."""
    said = _likely(play)
    return None if said is None else despite(Theme.PLAY_FOR_THE_GAME, said)


def _settled(play: Play) -> Message | None:
    """Where arithmetic says that this card, or another, ends the game."""
    now, card, target = play.now, play.card, play.now.rules.target
    if (near := endings.wins_by(now, card)) is not None:
        if all(endings.wins_by(now, other.card) is near for other in play.others):
            return say("game-lost-anyway", near=near, target=target)
        return say("game-finish", near=near, target=target)
    losing = [(endings.loses_by(now, other.card), other.card) for other in play.others]
    if (near := endings.loses_by(now, card)) is not None:
        if all(seat is not None for seat, _ in losing):
            return say("game-lost-anyway", near=near, target=target)
        return say("game-concede", near=near, target=target)
    for near, other in losing:
        if near is now.seat:
            return say("game-spare-self", other=other, target=target)
        if near is not None and not play.ducks:
            return say("game-take", near=near, target=target)
        if near is not None:
            return say("game-withhold", near=near, other=other, target=target)
    return None


def _fated(play: Play) -> Message | None:
    """Where the engine has found that some cards settle the game, if not on this trick."""
    fate = play.option.fate
    if fate is Fate.WON and any(other.option.fate is not fate for other in play.others):
        return say("game-sure-win")
    # A card that nobody would play is no reason for this one.
    tempting = max(play.others, key=lambda other: other.option.prior)
    saved = tempting.option.fate is Fate.LOST and fate is not Fate.LOST
    return say("game-sure-loss", other=tempting.card) if saved else None


def _likely(play: Play) -> Message | None:
    """What the best option does for the game that the cheapest one for this deal does not."""
    now, best = play.now, play.option
    if not play.analysis.for_the_game or best is not play.analysis.options[0]:
        return None
    beaten = [other for other in play.others if best.win - other.option.win > _CLEARLY]
    rival = min(beaten, key=lambda other: other.option.points, default=None)
    if rival is None or rival.option.points > best.points - _LOADED:
        return None
    leader, near, other = endings.leader(now), endings.nearest(now), rival.option
    pushed = best.scores[near] - other.scores[near]
    chance, instead, card = percent(best.win), percent(other.win), rival.card
    odds = say("game-odds", chance=chance, instead=instead, other=card)
    if play.other_moon - rival.other_moon >= _MOON_RISK:
        # The points that it seems to put on others are a moon's, and are the seat's too.
        shooter = play.plan.aim.seat if play.plan.kind is Theme.STOP_THE_MOON else None
        if shooter is None or shooter is not now.lone_rival:
            return odds
        return say("game-risk-moon", rival=shooter, chance=chance, instead=instead, other=card)
    if best.game_won - other.game_won >= _CLEARLY and near is not now.seat and pushed > 0:
        return say("game-press", near=near)
    if leader is not now.seat:
        if other.game_over - best.game_over >= _CLEARLY:
            if QUEEN in now.legal and now.ducks(QUEEN) and play.card != QUEEN and near != now.seat:
                return say("game-hold-queen", near=near, leader=leader)
            takes = now.points_with(play.card) and play.win_chance >= max(0.5, rival.win_chance)
            if takes and near is not now.seat:
                return say("game-absorb", near=near, leader=leader)
            if pushed < 0 or near is now.seat:
                return say("game-prolong", near=near, leader=leader)
        # Only a card that is thrown or held back can be seen to be aimed at someone.
        if play.ducks and best.scores[leader] - other.scores[leader] >= _LOADED:
            saved = rival.card == QUEEN and rival.ducks
            return say("game-save-queen" if saved else "game-load", leader=leader)
    return odds


def drawback(worse: Play, better: Play) -> Reason | None:
    said = _against(worse, better)
    return None if said is None else because(Theme.PLAY_FOR_THE_GAME, said)


def _against(worse: Play, better: Play) -> Message | None:
    now, option, best, target = worse.now, worse.option, better.option, worse.now.rules.target
    if (near := endings.loses_by(now, worse.card)) is not None:
        unavoidable = endings.loses_by(now, better.card) is not None
        return None if unavoidable else say("against-game-loses", near=near, target=target)
    near = endings.wins_by(now, better.card)
    if near is not None and endings.wins_by(now, worse.card) is None:
        return say("against-game-misses", near=near, target=target, better=better.card)
    if option.fate is not best.fate and option.fate is Fate.LOST:
        return say("against-game-sure-loss")
    if option.fate is not best.fate and best.fate is Fate.WON:
        return say("against-game-sure-win", better=better.card)
    points_explain_it = 2 * (option.points - best.points) > shortfall(option)
    noise = judge(option)[0] is Grade.FINE or best.win - option.win < 0.01
    if not worse.analysis.for_the_game or points_explain_it or noise:
        return None
    leader = endings.leader(now)
    if leader is not now.seat and option.game_over - best.game_over >= _CLEARLY:
        return say("against-game-hastens", leader=leader)
    if leader is not now.seat and best.scores[leader] - option.scores[leader] >= _LOADED:
        return say("against-game-spares", leader=leader)
    return say("against-game-odds", chance=percent(option.win), instead=percent(best.win))
