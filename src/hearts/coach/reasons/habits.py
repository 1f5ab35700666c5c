"""Cards that go against the plan or a sound habit, and what the play-outs have to say for them."""

from hearts.coach.reasons.play import Play, Reason, percent
from hearts.coach.reasons.stakes import Stake, savings
from hearts.coach.situation import QUEEN
from hearts.messages import Message, say

_KEEPS_A_HIGHER_CARD = {
    "duck-either",
    "duck-any-spade",
    "duck-keep-higher",
    "duck-keep-winner",
    "first-high",
    "first-no-lead",
    "over-either",
    "over-keep-higher",
}
_WINS_BY_CHOICE = {"lead-dead", "lead-top-heart", "lead-winner", "lead-cash", "take-cheap"}
_KEEPS_THE_DANGER = {"queen-can-wait", "throw-next", "throw-flusher"}
_ABOUT_A_MOON = {
    "moon-open",
    "shoot-loses-game",
    "stop-shed-queen",
    "stop-hopeless",
    "stop-spend",
    "stop-wait",
    "throw-stopper",
}
_PUZZLING = _KEEPS_A_HIGHER_CARD | _WINS_BY_CHOICE | _KEEPS_THE_DANGER
_UNUSUAL = _PUZZLING | _ABOUT_A_MOON | {"covered-can-wait", "lead-high-heart", "lead-hope"}
_VISIBLE = 0.03
"""The least difference in chances that is worth giving."""


def unusual(play: Play, said: Reason) -> bool:
    """Whether a teacher would rather have another card to recommend."""
    keys = {message.key for message in said.speech}
    leaves_a_higher = bool(play.higher) and not keys.isdisjoint({"throw-high", "throw-heart"})
    false_alarm = "stop-keep" in keys and not play.plan.about_a_moon
    return leaves_a_higher or false_alarm or not keys.isdisjoint(_UNUSUAL)


def puzzling(said: Reason) -> bool:
    """Whether a learner would ask why not the usual card, and has not been told."""
    return any(message.key in _PUZZLING for message in said.speech)


def edge(play: Play, usual: Play) -> Message | None:
    """Where the play-outs put a card ahead of the usual one."""
    seat, other = play.now.seat, usual.card
    for stake in savings(play, usual):
        chance, instead = play.option.queen[seat], usual.option.queen[seat]
        if stake is Stake.QUEEN and instead - chance >= _VISIBLE and other != QUEEN:
            return say("edge-queen", other=other, chance=percent(chance), instead=percent(instead))
        if stake is Stake.OWN_MOON and play.own_moon - usual.own_moon >= _VISIBLE:
            return say("edge-own-moon", other=other)
        if stake is Stake.OTHER_MOON and usual.other_moon - play.other_moon >= _VISIBLE:
            return say("edge-other-moon", other=other)
        if stake is Stake.HEARTS:
            return say("edge-hearts", other=other)
    return None
