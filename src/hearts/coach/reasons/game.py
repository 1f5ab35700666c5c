"""Reasons that come from the game's score, when it overrules what is best for this deal."""

from collections.abc import Sequence

from hearts.coach import alerts
from hearts.coach.facts import Claim, Fact, Outcome
from hearts.coach.grades import shortfall
from hearts.coach.reason import Reason, Topic, because
from hearts.coach.reasons.play import Contrast, Play
from hearts.coach.situation import QUEEN, Situation
from hearts.coach.wording import capital, labels, points
from hearts.engine import Option

_CLEARLY = 0.04
"""The difference in chances that is worth a sentence."""
_BETTER_ODDS = 0.025
"""The least difference in the chance of winning that is worth quoting."""
_LOADED = 0.5
"""The difference in a seat's expected points that is worth one."""
_DEAR = 3.0
_MOON_RISK = 0.15
_HOPELESS = 0.1


def for_the_game(play: Play, rivals: Sequence[Option]) -> Reason | None:
    """What the best option does for the game that the cheapest one for this deal does not."""
    now, best = play.now, play.option
    worse = [rival for rival in rivals if best.win - rival.win > _BETTER_ODDS]
    cheapest = min(worse, key=lambda rival: rival.points, default=None)
    if cheapest is None or cheapest.points > best.points + _LOADED:
        return None
    pair = Contrast(Play(now, cheapest.cards[0], cheapest, searched=True), play)
    odds = f"it wins about {best.win:.0%} of games, against {cheapest.win:.0%} for"
    text = capital(f"{_price(pair)}{odds} {_name(now, cheapest)}.")
    verdict = pair.backed(Topic.GAME, text, Outcome.WIN_AT_LAST, now.holds(*cheapest.cards))
    return verdict if now.view.must_pass else _aim(pair).then(verdict)


def _name(now: Situation, option: Option) -> str:
    return (
        f"passing the {labels(option.cards)}"
        if now.view.must_pass
        else f"the {option.cards[0].label}"
    )


def _price(pair: Contrast) -> str:
    dearer = pair.better.option.points - pair.worse.option.points
    if dearer < _LOADED:
        return ""
    if pair.reversed.more_often(Outcome.OTHER_MOON, _MOON_RISK):
        return "it risks someone's moon, but "
    return f"it may cost you {'a little' if dearer < _DEAR else 'dearly in this hand'}, but "


def _aim(pair: Contrast) -> Reason:
    now = pair.better.now
    close, near = now.nearing(now.game_ender)
    if pair.reversed.more_often(Outcome.WIN_GAME, _CLEARLY):
        text = f"{capital(close)}, and this is the likeliest way to win now."
        return pair.backed(Topic.GAME, text, Outcome.WIN_GAME, near)
    leader = now.game_leader
    ahead = Fact(Claim.LEADS_GAME, seat=leader)
    if leader is now.seat:
        return because(Topic.GAME, "Nobody has fewer points than you, so play for the game.", ahead)
    gap, behind = now.trails(leader)
    trailing = f"you trail {now.names[leader]} by {points(gap)}"
    if pair.more_often(Outcome.END_GAME, _CLEARLY):
        text = f"{capital(close)} and {trailing}, so try to keep the game going."
        return pair.backed(Topic.GAME, text, Outcome.END_GAME, near, ahead, behind)
    return because(Topic.GAME, f"{capital(trailing)}.", ahead, behind).then(_way_back(pair))


def _way_back(pair: Contrast) -> Reason | None:
    """How the recommended card helps to catch the leader."""
    play, now = pair.better, pair.better.now
    leader = now.game_leader
    name = now.names[leader]
    taker = now.taker(QUEEN) if QUEEN in now.view.legal else None
    if pair.reversed.more_often(Outcome.OWN_MOON, _CLEARLY):
        return pair.backed(Topic.GAME, "This tries for the moon.", Outcome.OWN_MOON)
    if play.card == QUEEN and taker is leader:
        return because(Topic.GAME, f"This gives {name} the Q♠.", Fact(Claim.TAKES, (QUEEN,), taker))
    if play.option.scores[leader] - pair.worse.option.scores[leader] < _LOADED:
        return None
    if pair.worse.card == QUEEN and taker is not leader:
        return because(Topic.GAME, f"Save the Q♠ for {name}.", now.holds(QUEEN))
    return because(Topic.GAME, f"This tends to put more on {name}.")


def against_the_game(pair: Contrast) -> Reason | None:
    """Why not a card or a pass, when it trails by more than its points would explain."""
    now, option, best = pair.worse.now, pair.worse.option, pair.better.option
    points_explain_it = 2 * (option.points - best.points) > shortfall(option)
    if points_explain_it or best.win - option.win <= _BETTER_ODDS:
        return None
    better = "the best pass" if now.view.must_pass else _name(now, best)
    text = f"It wins about {option.win:.0%} of games, against {best.win:.0%} for {better}."
    odds = pair.backed(Topic.GAME, text, Outcome.WIN_AT_LAST)
    if pair.more_often(Outcome.END_GAME, _CLEARLY) and not pair.more_often(Outcome.WIN_GAME, 0.01):
        text = "It is more likely to end the game with you behind."
        return pair.backed(Topic.GAME, text, Outcome.END_GAME).then(odds)
    return odds


def losing_moon(now: Situation, option: Option, searched: bool) -> Reason | None:
    """What to add to talk of a moon that would end the game with another seat ahead."""
    if not alerts.moon_loses_game(now):
        return None
    if searched and option.win < _HOPELESS:
        return because(Topic.GAME, "A moon would lose the game, but it is all but lost anyway.")
    return because(Topic.GAME, "A moon would lose the game, so give away a point if you can.")
