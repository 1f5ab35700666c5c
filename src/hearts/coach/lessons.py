"""The rules, each told in a sentence or two at the moment that the table calls for it.

A lesson is offered whenever it applies. Which ones a player has learned is the client's to keep.
"""

from collections.abc import Callable
from dataclasses import dataclass

from hearts.coach.situation import JACK, QUEEN, Situation
from hearts.coach.wording import labels, listing, points
from hearts.rules import scoring
from hearts.rules.cards import HEARTS, Card, Suit
from hearts.rules.seats import SEATS, Direction, Seat


@dataclass(frozen=True, slots=True)
class Lesson:
    id: str
    """Stable across releases: browsers store it."""
    title: str
    text: str
    at: int
    """How many cards of the deal must be on show before it makes sense."""
    at_end: bool = False
    """It belongs with the deal's scores."""


_Cue = tuple[int, str] | None
"""When a lesson applies, and its text."""

_OPENING_TRICKS = 3
"""Several lessons fall due on the first trick, so those about it stay on offer a little longer."""


def cards_shown(now: Situation) -> int:
    return 4 * len(now.board.tricks) + len(now.trick.cards)


def _who(now: Situation, seat: Seat) -> str:
    return "You" if seat is now.seat else now.names[seat]


def _first_played(now: Situation, wanted: Callable[[Card], bool]) -> tuple[int, Seat, Card] | None:
    """The first such card, if it fell in the last few tricks, and how many cards were then out."""
    tricks = now.board.all_tricks
    for number, trick in enumerate(tricks):
        for place, card in enumerate(trick.cards):
            if card is not None and wanted(card):
                recent = number >= len(tricks) - _OPENING_TRICKS
                return (4 * number + place + 1, trick.leader.after(place), card) if recent else None
    return None


def _goal(now: Situation) -> _Cue:
    if len(now.board.tricks) >= _OPENING_TRICKS:
        return None
    return 0, "Take as few points as you can. Each heart you win costs 1, and the Q♠ costs 13."


def _passing(now: Situation) -> _Cue:
    if not now.view.must_pass:
        return None
    risky = [card for card in now.hand if card.rank >= 12 and card.suit >= Suit.HEARTS]
    high = sorted(risky or now.hand, key=lambda card: (card.rank, card))[-2:]
    return 0, (
        f"Pick three cards to give to {now.names[now.view.recipient]}. High cards like your "
        f"{labels(high)} tend to win points, so they are the usual choice."
    )


def _no_pass(now: Situation) -> _Cue:
    if now.board.direction is not Direction.NONE or now.board.tricks:
        return None
    if now.rules.passing != "rotate":
        return None
    return 0, "Passing goes left, right, then across. Each fourth hand, like this, has no pass."


def _received(now: Situation) -> _Cue:
    if not now.view.received or now.board.tricks:
        return None
    return 0, (
        f"{now.names[now.view.giver]} passed you the {labels(now.view.received)}. "
        "Cards you were given are outlined, and you play them like any other."
    )


def _two_of_clubs(now: Situation) -> _Cue:
    if not now.board.opened or len(now.board.tricks) >= _OPENING_TRICKS:
        return None
    rule = "Everyone adds one card, going clockwise: that is a trick."
    if now.board.played:
        return (
            1,
            f"{_who(now, now.board.all_tricks[0].leader)} had the 2♣, which always starts. {rule}",
        )
    return (0, f"You have the 2♣, which always starts. {rule}") if now.view.must_play else None


def _follow_suit(now: Situation) -> _Cue:
    if not now.view.must_play or now.led is None or not (own := now.own[now.led]):
        return None
    choice = f"your {labels(own, 'or')}" if len(own) <= 3 else f"one of your {now.led.plural}"
    return cards_shown(now), (
        f"{now.names[now.trick.leader]} led a {now.led.singular}. "
        f"You must play the same suit when you can, so play {choice}."
    )


def _first_trick(now: Situation) -> _Cue:
    if not now.clean_trick or not now.view.must_play:
        return None
    text = "Hearts and the Q♠ are barred on the first trick"
    if now.led is not None and len(clubs := now.own[Suit.CLUBS]) > 1 and clubs[-1].rank >= 10:
        return cards_shown(now), f"{text}, so it is a safe time to use up your {clubs[-1].label}."
    return cards_shown(now), f"{text}, so nobody is handed points straight away."


def _trick_winner(now: Situation) -> _Cue:
    if not now.board.tricks or now.board.finished:
        return None
    trick = now.board.tricks[-1]
    if trick.best is None or None in trick.cards:
        return None
    return 4 * len(now.board.tricks), (
        f"{_who(now, trick.winner)} won that trick with the {trick.best.label}, the highest card "
        f"of the suit led ({trick.best.suit.plural}). The winner leads the next trick."
    )


def _discarding(now: Situation) -> _Cue:
    if not now.view.must_play or now.led is None or now.own[now.led]:
        return None
    legal = sorted(now.view.legal)
    worst = QUEEN if QUEEN in legal else max(legal, key=lambda card: (card.rank, card in HEARTS))
    return cards_shown(now), (
        f"You have no {now.led.plural}, so you may throw away another suit. It can't win the "
        f"trick: a chance to be rid of a card like your {worst.label}."
    )


def _hearts_unbroken(now: Situation) -> _Cue:
    leading = now.view.must_play and not now.trick.cards and bool(now.board.tricks)
    if not leading or now.board.hearts_broken or not 0 < len(now.own[Suit.HEARTS]) < len(now.hand):
        return None
    queen = ", or the Q♠ played" * now.rules.queen_breaks_hearts
    return cards_shown(now), (
        "It is your turn to start a trick. Hearts are greyed out: nobody may lead one until a "
        f"heart has been thrown away{queen or ' on another suit'}."
    )


def _hearts_broken(now: Situation) -> _Cue:
    by_queen = now.rules.queen_breaks_hearts
    play = _first_played(now, lambda card: card in HEARTS or (by_queen and card == QUEEN))
    if play is None:
        return None
    at, seat, card = play
    return at, (
        f"{_who(now, seat)} played the {card.label}, so hearts are “broken”. "
        "Until then nobody could choose to lead a heart; now anyone may."
    )


def _queen(now: Situation) -> _Cue:
    if QUEEN in now.hand:
        if not now.board.tricks or not now.view.must_play:
            return None
        return cards_shown(now), (
            "Your Q♠ costs 13 points to whoever wins it. Throw it away when you can't follow "
            "suit, or play it under the K♠ or A♠."
        )
    play = None if now.queen_out else _first_played(now, lambda card: card == QUEEN)
    if play is None:
        return None
    return play[0], (
        f"{_who(now, play[1])} played the Q♠. It costs the winner of that trick 13 points, "
        "as much as all the hearts together."
    )


def _ducking(now: Situation) -> _Cue:
    if not now.view.must_play or now.best is None or not now.board.tricks:
        return None
    own = now.own[now.best.suit]
    under = [card for card in own if card < now.best]
    if not under or len(own) < 2:
        return None
    return cards_shown(now), (
        f"Your {under[-1].label} is lower than {now.names[now.trick.winner]}'s {now.best.label}, "
        "so it can't win. Losing a trick on purpose is “ducking”: use your highest card that loses."
    )


def _jack(now: Situation) -> _Cue:
    if not now.rules.jack_of_diamonds or not now.view.must_play or JACK in now.board.played:
        return None
    if now.led is not Suit.DIAMONDS and JACK not in now.hand:
        return None
    return cards_shown(now), "At this table the J♦ is a prize: its winner takes off 10 points."


def _moon(now: Situation) -> _Cue:
    reward = "0 and the others 26 each" if now.rules.moon == "add" else "minus 26"
    rule = f"Whoever wins all 13 hearts and the Q♠ “shoots the moon”: they score {reward}."
    if len(now.scorers) == 1 and not now.board.finished:
        seat = now.scorers[0]
        if len(now.board.taken[seat] & HEARTS) >= 3:
            return 4 * len(now.board.tricks), f"{_who(now, seat)} took every point so far. {rule}"
    if not now.board.finished:
        return None
    shooter = now.board.shooter
    lead_in = "One twist:" if shooter is None else f"{_who(now, shooter)} took every point!"
    return 52, f"{lead_in} {rule}"


def _scoring(now: Situation) -> _Cue:
    if not now.board.finished or now.board.shooter is not None:
        return None
    won = now.board.taken[now.seat]
    hearts = len(won & HEARTS)
    parts = [f"{hearts} heart{'' if hearts == 1 else 's'}"] if hearts else []
    parts += ["the Q♠"] * (QUEEN in won) + ["the J♦"] * bool(scoring.bonus(won, now.rules))
    took = listing(parts) if parts else "no hearts and no Q♠"
    return 52, (
        f"You won {took}, so you score {points(now.board.result[now.seat])}. "
        "Each hand's points are added to your total."
    )


def _game_end(now: Situation) -> _Cue:
    if not now.board.finished:
        return None
    totals = scoring.add_scores(now.board.scores, now.board.result)
    if scoring.winners(totals, now.rules):
        return None
    return 52, (
        f"Hands go on until someone reaches {now.rules.target}. "
        f"Then the lowest total wins; yours is {totals[now.seat]}."
    )


def _game_over(now: Situation) -> _Cue:
    if not now.board.finished:
        return None
    totals = scoring.add_scores(now.board.scores, now.board.result)
    if not (winners := scoring.winners(totals, now.rules)):
        return None
    top = max(SEATS, key=totals.__getitem__)
    first = sorted(winners, key=lambda seat: seat is not now.seat)
    return 52, (
        f"{_who(now, top)} reached {totals[top]}, which ends a game to {now.rules.target}. "
        f"{listing(_who(now, seat) for seat in first)} won with the lowest total, {min(totals)}."
    )


SYLLABUS: tuple[tuple[str, str, Callable[[Situation], _Cue]], ...] = (
    ("goal", "The goal", _goal),
    ("passing", "Passing", _passing),
    ("no-pass", "No pass", _no_pass),
    ("received", "Your new cards", _received),
    ("two-of-clubs", "The first card", _two_of_clubs),
    ("follow-suit", "Following suit", _follow_suit),
    ("discarding", "Discarding", _discarding),
    ("first-trick", "The first trick", _first_trick),
    ("trick-winner", "Winning a trick", _trick_winner),
    ("hearts-unbroken", "Leading hearts", _hearts_unbroken),
    ("hearts-broken", "Hearts broken", _hearts_broken),
    ("queen", "The queen", _queen),
    ("ducking", "Ducking", _ducking),
    ("jack", "The jack", _jack),
    ("scoring", "Scoring", _scoring),
    ("game-end", "The game", _game_end),
    ("game-over", "Game over", _game_over),
    ("moon", "The moon", _moon),
)
"""Each lesson's id, title and cue, in the order of teaching when several are due together."""


def lessons(now: Situation) -> tuple[Lesson, ...]:
    """The lessons that apply now, or did so a moment ago."""
    return tuple(
        Lesson(name, title, cue[1], cue[0], at_end=cue[0] == 52)
        for name, title, find in SYLLABUS
        if (cue := find(now)) is not None
    )
