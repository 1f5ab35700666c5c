"""The story of a hand: where the points came from, where it turned, and how much was luck."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from hearts import coach
from hearts.formats.record import Record
from hearts.history.last_chance import Hindsight, look_back
from hearts.messages import Message, Speech, say
from hearts.rules import scoring
from hearts.rules.cards import HEARTS, JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Card, Hand
from hearts.rules.seats import Seat
from hearts.rules.trick import Trick

_WORTH_TELLING = 4
"""Points. With fewer, a hand turned on where the queen went."""
_LUCK = 2
"""Points between the score and its expectation, below which luck is not mentioned."""


@dataclass(frozen=True, slots=True)
class Story:
    speech: Speech
    trick: int | None = None
    """Where the hand turned, from 1."""
    place: int | None = None
    """After another's moon, the seat's last play that could have stopped it."""
    stopper: Card | None = None


def tell(record: Record, seat: Seat, graded: Sequence[coach.Graded]) -> Story:
    """The hand as `seat` lived it, given its graded decisions. After a moon, this searches."""
    board = record.board
    if board.points_remain or board.result != record.result:
        return Story((say("story-unseen", score=record.result[seat]), say("story-no-telling")))
    shooter = board.shooter
    if shooter is not None and shooter is not seat:
        advised = frozenset((one.trick, card) for one in graded for card in one.best)
        hindsight = look_back(record, seat, shooter, advised)
        speech = (_moon(record, seat, shooter), _defence(hindsight), *_blame(graded, hindsight))
        if (chance := hindsight.chance) is None:
            return Story(speech)
        return Story(speech, chance.place // 4 + 1, chance.place, chance.card)
    if shooter is None:
        points, (trick, turn) = _points(record, seat), _turn(record, seat)
    else:
        scored = [n for n, one in enumerate(board.tricks, 1) if scoring.penalty(_cards(one))]
        points, trick = _moon(record, seat, seat), scored[-1]
        turn = say("story-moon-made", first=scored[0], last=trick)
    return Story((points, turn, *_luck(record.result[seat], graded)), trick)


def _cards(trick: Trick) -> Hand:
    return frozenset(card for _, card in trick.plays)


def _trick_of(record: Record, card: Card) -> int:
    return next(n for n, trick in enumerate(record.board.tricks, 1) if card in trick.cards)


def _extra(record: Record, seat: Seat) -> str:
    """The minus points that the seat earned. A seat with the jack has taken a trick."""
    board = record.board
    if scoring.bonus(board.taken[seat], board.rules):
        return "jack"
    return "no-trick" if seat in board.trickless else "none"


def _points(record: Record, seat: Seat) -> Message:
    taken, score, extra = record.board.taken[seat], record.result[seat], _extra(record, seat)
    hearts = len(taken & HEARTS)
    if QUEEN_OF_SPADES in taken:
        queen = _trick_of(record, QUEEN_OF_SPADES)
        return say("story-queen", score=score, trick=queen, hearts=hearts, extra=extra)
    if not hearts:
        return say("story-clean", extra=extra)
    tricks = {_trick_of(record, card) for card in taken & HEARTS}
    if len(tricks) == 1:
        return say("story-hearts-once", score=score, hearts=hearts, trick=min(tricks), extra=extra)
    return say("story-hearts", score=score, hearts=hearts, tricks=len(tricks), extra=extra)


def _moon(record: Record, seat: Seat, shooter: Seat) -> Message:
    board, score, extra = record.board, record.result[seat], _extra(record, seat)
    feat, worth = ("sun", scoring.SUN) if board.sun else ("moon", scoring.MOON)
    way = board.moon_way or "add"
    if shooter is seat:
        return say("story-own-moon", feat=feat, way=way, worth=worth, extra=extra, score=score)
    return say(
        "story-moon", seat=shooter, feat=feat, way=way, worth=worth, extra=extra, score=score
    )


def _turn(record: Record, seat: Seat) -> tuple[int, Message]:
    """The trick that did most to settle the seat's score, in a hand with no moon."""
    tricks = record.board.tricks
    cost = {n: scoring.penalty(_cards(trick)) for n, trick in enumerate(tricks, 1)}
    runs = [list(run) for by, run in groupby(cost, lambda n: tricks[n - 1].winner) if by is seat]
    run = max(runs, key=lambda run: sum(map(cost.__getitem__, run)), default=[])
    dear = [n for n in run if cost[n]]
    points, queen = sum(cost[n] for n in dear), _trick_of(record, QUEEN_OF_SPADES)

    def own(number: int) -> Card:
        return dict(tricks[number - 1].plays)[seat]

    if _extra(record, seat) == "jack" and points < -scoring.JACK_POINTS:
        jack = _trick_of(record, JACK_OF_DIAMONDS)
        return jack, say("story-won-jack", trick=jack, card=own(jack))
    if points < _WORTH_TELLING:
        taker = tricks[queen - 1].winner
        held = own(queen) == QUEEN_OF_SPADES
        return queen, say("story-shed" if held else "story-spared", trick=queen, seat=taker)
    if len(dear) > 1 and (queen not in run or queen > dear[0]):
        first = dear[0]
        count = dear[-1] - first + 1
        return first, say("story-run", trick=first, card=own(first), tricks=count, points=points)
    if queen in run:
        return queen, _caught(record, seat, queen)
    return dear[0], say("story-won-hearts", trick=dear[0], card=own(dear[0]), hearts=points)


def _caught(record: Record, seat: Seat, number: int) -> Message:
    """How the seat came to take the queen."""
    plays = record.board.tricks[number - 1].plays
    order, card = [by for by, _ in plays], dict(plays)[seat]
    holder = next(by for by, played in plays if played == QUEEN_OF_SPADES)
    if holder is seat:
        made = [one for one in record.decisions(seat) if one.play is not None and card in one.cards]
        forced = any(len(one.view.legal) == 1 for one in made)
        return say("story-queen-forced" if forced else "story-own-queen", trick=number)
    dropped = order.index(holder) > order.index(seat)
    return say(
        "story-dropped" if dropped else "story-overtook", trick=number, seat=holder, card=card
    )


def _defence(hindsight: Hindsight) -> Message:
    chance, since = hindsight.chance, hindsight.since
    if chance is None:
        if since is None:
            return say("story-chance-unknown")
        return say("story-no-chance") if since == 1 else say("story-no-late-chance", trick=since)
    trick, card, played = chance.place // 4 + 1, chance.card, chance.played
    if since is None:
        return say("story-chance-seen", trick=trick, card=card, played=played)
    return say(
        "story-last-chance" if chance.at_once else "story-last-chance-later",
        trick=trick,
        card=card,
        played=played,
    )


def _blame(graded: Sequence[coach.Graded], hindsight: Hindsight) -> Speech:
    """Whether the seat's own choices had a part in another's moon."""
    if all(one.forced for one in graded):
        return ()
    chance = hindsight.chance and hindsight.chance.place // 4 + 1
    slips = [one for one in graded if one.lost]
    to_blame = [
        one for one in slips if one.trick == chance or one.mistake is coach.Theme.STOP_THE_MOON
    ]
    if to_blame:
        return (say("story-moon-play", trick=max(to_blame, key=lambda one: one.lost).trick),)
    return (say("story-moon-other-slips" if slips else "story-moon-luck"),)


def _luck(score: int, graded: Sequence[coach.Graded]) -> Speech:
    """The score, as what good play expects from the cards, what slips added, and the rest."""
    if all(one.forced for one in graded):
        return ()
    start = "deal" if graded[0].trick <= 1 else "later"
    par = round(graded[0].expected_best)
    slips = [one for one in graded if one.lost]
    play = round(sum(one.expected - one.expected_best for one in slips))
    luck = score - par - max(play, 0)
    fortune = "bad" if luck >= _LUCK else "good" if luck <= -_LUCK else "even"
    if not slips:
        return (say("story-luck", start=start, par=par, fortune=fortune, luck=abs(luck)),)
    if play < 1:
        return (say("story-slips-aside", start=start, par=par, fortune=fortune, luck=abs(luck)),)
    if par + play > scoring.MOON and fortune == "good":
        # A chance missed on several turns counts each time, so the sum is no longer a score.
        return (say("story-many-slips", start=start, par=par),)
    return (say("story-slips", start=start, par=par, play=play, fortune=fortune, luck=abs(luck)),)
