"""A game as a whole: how it ended, the decisions that mattered most, and one thing to work on."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from hearts import coach
from hearts.formats.record import Record
from hearts.messages import Message, Speech, say
from hearts.rules import scoring
from hearts.rules.seats import Scores, Seat

KEY_DECISIONS = 3


@dataclass(frozen=True, slots=True)
class GameHand:
    number: int
    record: Record
    graded: Sequence[coach.Graded]


@dataclass(frozen=True, slots=True)
class KeyDecision:
    hand: GameHand
    graded: coach.Graded

    @property
    def speech(self) -> Speech:
        made, points = self.graded, max(1, round(self.graded.lost))
        return (
            say(
                "game-decision",
                hand=self.hand.number,
                trick=made.trick,
                chosen=made.chosen,
                best=made.best,
                points=points,
                stake=_stake(made.mistake),
            ),
        )


def _stake(mistake: coach.Theme | None) -> str:
    """A chance of winning is counted in points, but is not told as points that were scored."""
    return "game" if mistake is coach.Theme.PLAY_FOR_THE_GAME else "points"


def games_in(records: Sequence[Record]) -> Iterator[range]:
    """The runs of records in which each carries on the game of the one before."""
    start = 0
    for at, (before, record) in enumerate(pairwise(records), 1):
        restarted = not any(record.board.scores) and any(before.totals)
        if restarted or record.names != before.names or ends_game(before):
            yield range(start, at)
            start = at
    yield range(start, len(records))


def ends_game(record: Record) -> bool:
    return bool(scoring.winners(record.totals, record.board.rules))


def totals(hands: Sequence[GameHand]) -> dict[int, Scores]:
    """The totals after so many hands, wherever a record shows them."""
    before = {hand.number - 1: hand.record.board.scores for hand in hands}
    after = {hand.number: hand.record.totals for hand in hands}
    return dict(sorted((after | before).items()))


def result(hands: Sequence[GameHand], seat: Seat, final: Scores, *, over: bool) -> Speech:
    """Where the seat came or stands with these totals, and what house rules did to them."""
    leaders, own = scoring.leaders(final), final[seat]
    others = tuple(other for other in leaders if other is not seat)
    place = 1 + sum(total < own for total in final)
    if not over:
        standing = say("game-standing", place=place, total=own)
    elif seat not in leaders:
        standing = say("game-lost", place=place, total=own, winners=others, best=min(final))
    elif others:
        standing = say("game-shared", total=own, others=others)
    else:
        standing = say("game-won", total=own, margin=sorted(final)[1] - own)
    return (standing, *_twists(hands))


def _twists(hands: Sequence[GameHand]) -> Iterator[Message]:
    tied = False
    for hand in hands:
        record, rules = hand.record, hand.record.board.rules
        after = scoring.totals_after(record.board.scores, record.result, rules)
        for seat in scoring.landed(record.board.scores, record.result, rules):
            total = after[seat]
            yield say("game-cut", hand=hand.number, seat=seat, target=rules.target, total=total)
        if not tied and (tied := scoring.playing_on(record.totals, rules)):
            yield say("game-played-on", hand=hand.number)


def key_decisions(hands: Sequence[GameHand]) -> list[KeyDecision]:
    """The costliest first. A chance missed on several turns of a hand is shown once."""
    slips = [KeyDecision(hand, made) for hand in hands for made in hand.graded if made.lost]
    worst: dict[object, KeyDecision] = {}
    for slip in sorted(slips, key=lambda slip: -slip.graded.lost):
        worst.setdefault((slip.hand.number, slip.graded.mistake), slip)
    return list(worst.values())[:KEY_DECISIONS]


def to_work_on(hands: Sequence[GameHand]) -> tuple[coach.Theme | None, Speech]:
    """The kind of mistake that lost most, if there was any, and what to say of it."""
    choices = [made for hand in hands for made in hand.graded if not made.forced]
    losses = defaultdict(list)
    for made in choices:
        if made.mistake is not None:
            losses[made.mistake].append(made.lost)
    if not losses:
        return None, (say("game-flawless", choices=len(choices)),)
    # The catch-all is the vaguest advice, so it is chosen only when there is nothing else.
    theme = max(losses, key=lambda theme: (theme is not coach.Theme.COUNT, sum(losses[theme])))
    points = max(1, round(sum(losses[theme])))
    cost = say("game-habit", times=len(losses[theme]), points=points, stake=_stake(theme))
    return theme, (cost, theme.habit)
