"""The rules, each told in a sentence or two at the moment that the table calls for it.

A lesson is offered only while it applies, and never says which card to play: that is the hint's
job. Which ones a player has learned is the client's to keep.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from hearts.coach.plans import Plan
from hearts.coach.situation import JACK, QUEEN, Situation, ordered
from hearts.messages import Message, say
from hearts.rules import scoring
from hearts.rules.cards import HEARTS, Card, Suit
from hearts.rules.seats import SEATS, Direction, Seat


@dataclass(frozen=True, slots=True)
class Lesson:
    id: str
    """Stable across releases: browsers store it."""
    text: Message

    @property
    def title(self) -> Message:
        return say("lesson-title", lesson=self.id)


def lessons(now: Situation, plan: Plan | None) -> tuple[Lesson, ...]:
    """The lessons that apply now, the most pressing first."""
    if now.board.finished:
        return tuple(_at_the_end(now))
    if not now.board.opened:
        return tuple(_at_the_pass(now))
    return (*_queen_falls(now), *_this_turn(now), *_lately(now), *_in_passing(now, plan))


def _at_the_pass(now: Situation) -> Iterator[Lesson]:
    if now.view.must_pass:
        yield Lesson("goal", say("lesson-goal-pass"))
        yield Lesson("passing", say("lesson-passing", recipient=now.view.recipient))


def _latest(now: Situation, wanted: Callable[[Card], bool]) -> tuple[Seat, Card] | None:
    """The first play of such a card, if the seat has not played again since."""
    plays = now.board.plays
    for place, (seat, card) in enumerate(plays):
        if wanted(card):
            since = (later for later, _ in plays[place + 1 :])
            return None if now.seat in since else (seat, card)
    return None


def _queen_falls(now: Situation) -> Iterator[Lesson]:
    if QUEEN in now.table:
        yield Lesson("queen", say("lesson-queen-down"))
    elif (taker := now.took(QUEEN)) is not None and QUEEN in now.board.tricks[-1].cards:
        lesson = "queen-taken" if taker is now.seat else "queen"
        yield Lesson(lesson, say("lesson-queen-taken", taker=taker))


def _this_turn(now: Situation) -> Iterator[Lesson]:
    """The rule that says which cards may be played."""
    board, led = now.board, now.led
    if not now.view.must_play:
        return
    if not board.tricks and not now.view.passed:
        yield Lesson("goal", say("lesson-goal"))
    if not now.shown:
        yield Lesson("two-of-clubs", say("lesson-two-of-clubs"))
    elif led is not None and not now.own[led]:
        text = say("lesson-discarding-first" if now.clean_trick else "lesson-discarding", suit=led)
        yield Lesson("discarding", text)
    elif led is not None and board.tricks:
        yield Lesson("follow-suit", say("lesson-follow", led_by=now.trick.leader, suit=led))
    elif led is not None:
        yield Lesson("follow-suit", say("lesson-follow-first", led_by=now.trick.leader))
    elif not now.trick.cards and now.legal != now.hand:
        breaker = "queen" if now.rules.queen_breaks_hearts else "heart"
        yield Lesson("hearts-unbroken", say("lesson-unbroken", breaker=breaker))


def _lately(now: Situation) -> Iterator[Lesson]:
    """What the table has just shown."""
    board, by_queen = now.board, now.rules.queen_breaks_hearts
    if play := _latest(now, lambda card: card in HEARTS or (by_queen and card == QUEEN)):
        seat, card = play
        yield Lesson("hearts-broken", say("lesson-broken", player=seat, played=card))
    if board.tricks and None not in (trick := board.tricks[-1]).cards and trick.best is not None:
        text = say("lesson-winner", took=trick.winner, played=trick.best)
        yield Lesson("trick-winner", text)
    if board.hearts_broken and now.view.must_play and not now.table.isdisjoint(HEARTS):
        yield Lesson("hearts-broken", say("lesson-hearts"))


def _in_passing(now: Situation, plan: Plan | None) -> Iterator[Lesson]:
    """What can wait for a turn with nothing more pressing."""
    board, view = now.board, now.view
    if not view.must_play:
        return
    moon = plan is not None and plan.about_a_moon
    if moon and board.shooter is None:
        yield Lesson("moon", say("lesson-moon", way=now.rules.moon))
    if not board.tricks:
        if view.received:
            text = say("lesson-received", giver=view.giver, received=ordered(view.received))
            yield Lesson("received", text)
        if board.direction is Direction.NONE and now.rules.passing == "rotate":
            yield Lesson("no-pass", say("lesson-no-pass"))
        if now.clean_trick:
            yield Lesson("first-trick", say("lesson-first-trick"))
        return
    if QUEEN in now.hand and not moon:
        yield Lesson("queen-held", say("lesson-queen-held"))
    if now.jack_live and (now.led is Suit.DIAMONDS or JACK in now.hand):
        yield Lesson("jack", say("lesson-jack"))
    if now.seat in board.trickless:
        yield Lesson("no-tricks", say("lesson-no-tricks"))
    if now.best is not None and not moon and now.own[now.best.suit]:
        choice = {now.ducks(card) for card in now.legal} == {True, False}
        if choice and (now.stake or now.voids_behind(now.best.suit)):
            yield Lesson("ducking", say("lesson-ducking", top=now.best))


def _at_the_end(now: Situation) -> Iterator[Lesson]:
    board, rules, totals = now.board, now.rules, now.board.totals
    if board.chooser is not None:
        return
    if board.shooter is not None:
        text = say("lesson-scoring-moon", shooter=board.shooter, target=rules.target)
        yield Lesson("scoring", text)
        moon = say("lesson-moon-shot", shooter=board.shooter, way=rules.moon)
        yield Lesson("moon", say("lesson-sun", shooter=board.shooter) if board.sun else moon)
    else:
        won = board.taken[now.seat]
        queen = "queen" if QUEEN in won else "none"
        text = say("lesson-scoring", hearts=len(won & HEARTS), queen=queen, target=rules.target)
        yield Lesson("scoring", text)
    if scoring.winners(totals, rules):
        near = max(SEATS, key=totals.__getitem__)
        yield Lesson("game-over", say("lesson-game-over", near=near, target=rules.target))
    if board.shooter is None:
        yield Lesson("moon", say("lesson-moon", way=rules.moon))
