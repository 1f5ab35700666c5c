"""Reasons that come from the game's score, when it overrules what is best for this deal."""

from hearts.coach.facts import Claim, Fact, Outcome
from hearts.coach.grades import Grade, judge
from hearts.coach.reason import Reason, Topic, because
from hearts.coach.reasons.play import Contrast
from hearts.coach.situation import QUEEN
from hearts.coach.wording import points

_CLEARLY = 0.04
"""The difference in chances that is worth a sentence."""
_LOADED = 0.5
"""The difference in a seat's expected points that is worth one."""


def for_the_game(pair: Contrast) -> Reason | None:
    """What the recommended card does for the game that the cheapest one for this deal does not."""
    play, now = pair.better, pair.better.now
    ender, leader = now.game_ender, now.game_leader
    needed, near = now.from_target(ender)
    who = "You are" if ender is now.seat else f"{now.names[ender]} is"
    close = f"{who} {points(needed)} from ending the game"
    ahead = Fact(Claim.LEADS_GAME, seat=leader)
    if pair.reversed.more_often(Outcome.WIN_GAME, _CLEARLY):
        text = f"{close}. This may cost you a little, but is the likeliest way to win it now."
        return pair.backed(Topic.GAME, text, Outcome.WIN_GAME, near)
    if leader is now.seat:
        return _better_chance(pair, "You are winning", ahead)
    gap, behind = now.trails(leader)
    if pair.more_often(Outcome.END_GAME, _CLEARLY):
        how = "This is the likeliest to keep it going."
        facts = []
        if pair.worse.card == QUEEN and now.taker(QUEEN) is ender:
            how = f"Hold the Q♠, which would go to {now.names[ender]}."
            facts = [Fact(Claim.TAKES, (QUEEN,), ender)]
        text = f"{close}, with {now.names[leader]} winning. {how}"
        return pair.backed(Topic.GAME, text, Outcome.END_GAME, near, ahead, *facts)
    if play.option.scores[leader] - pair.worse.option.scores[leader] >= _LOADED:
        name = now.names[leader]
        text = f"It is late in the game, and you trail {name} by {points(gap)}. "
        return because(Topic.GAME, f"{text}This tends to put more on {name}.", near, ahead, behind)
    return _better_chance(pair, "It is late in the game")


def _better_chance(pair: Contrast, standing: str, *facts: Fact) -> Reason | None:
    """That the card is dearer for this deal but better for the game, with no more to say."""
    if pair.better.option.points - pair.worse.option.points < _LOADED:
        return None
    text = f"{standing}. This may cost you a little in this hand, but is your best chance to win."
    return because(Topic.GAME, text, *facts)


def against_the_game(pair: Contrast) -> Reason | None:
    """Why not a card, or a pass, that is no worse for this deal alone."""
    if pair.more_often(Outcome.END_GAME, _CLEARLY) and not pair.more_often(Outcome.WIN_GAME, 0.01):
        text = "It is fine for this hand, but more likely to end the game with you behind."
        return pair.backed(Topic.GAME, text, Outcome.END_GAME)
    if judge(pair.worse.option)[0] is Grade.FINE:
        return None
    better = "best pass" if pair.better.now.view.must_pass else pair.better.card.label
    text = f"It is fine for this hand, but the {better} gives a better chance of winning the game."
    return because(Topic.GAME, text)
