"""Why to pass three cards, and why not."""

from collections.abc import Iterator
from dataclasses import dataclass

from hearts.coach.facts import Claim, Fact, Outcome
from hearts.coach.reason import Reason, Topic, because
from hearts.coach.reasons.play import forecast
from hearts.coach.reasons.stakes import Stake
from hearts.coach.situation import CATCHERS, GUARDS, JACK, QUEEN, Situation
from hearts.coach.wording import agreeing, capital, counted, labels, listing
from hearts.engine import Option
from hearts.rules.cards import HEARTS, SUIT_CARDS, TWO_OF_CLUBS, Hand, Suit

_SHOOTING = 0.25
_SAFE_GUARDS = 4
_HIGH = 10
_LOW = 6
_SIDE_SUITS = (Suit.CLUBS, Suit.DIAMONDS)


@dataclass(frozen=True, slots=True)
class _Job:
    """What some of the passed cards achieve."""

    topic: Topic
    cards: Hand
    full: str
    """A sentence, for the job that matters most."""
    brief: str
    """A clause, for the others."""
    facts: tuple[Fact, ...] = ()


def _cover(now: Situation, passed: Hand) -> tuple[int, str, Fact]:
    """The low spades that stay in hand: how many, in words, and as a fact."""
    kept = (now.hand & GUARDS) - passed
    words = f"{'only ' * (0 < len(kept) < _SAFE_GUARDS)}{counted(len(kept), 'low spade')}"
    return len(kept), words, now.own_below(QUEEN)


def _spade_job(now: Situation, passed: Hand) -> _Job | None:
    low, cover, fact = _cover(now, passed)
    tops = passed & (CATCHERS | {QUEEN})
    if not tops:
        return None
    the = f"the {labels(tops)}"
    if QUEEN in passed:
        full = f"With {cover} to protect {'them' if len(tops) > 1 else 'her'}, {the} could cost 13."
        if low >= _SAFE_GUARDS:
            full = "Passing the Q♠ makes her someone else's problem, and you know who has her."
            tops = frozenset({QUEEN})
        return _Job(Topic.SHED_QUEEN, tops, full, "the Q♠ could cost 13", (fact,))
    if QUEEN in now.hand:
        return None
    brief = f"{the} could catch the Q♠"
    full = f"{capital(brief)}{f', as you have {cover} to play instead' * (low < _SAFE_GUARDS)}."
    return _Job(Topic.SHED_QUEEN, tops, full, brief, (fact, Fact(Claim.OUT, (QUEEN,))))


def _jobs(now: Situation, passed: Hand) -> Iterator[_Job]:
    """The most telling first; a card may have several."""
    if (spades := _spade_job(now, passed)) is not None:
        yield spades
    for suit in (*_SIDE_SUITS, Suit.HEARTS):
        cards = passed & SUIT_CARDS[suit]
        if cards and len(cards) == len(now.own[suit]):
            are = agreeing(
                len(cards), f"is your only {suit.singular}", f"are all your {suit.plural}"
            )
            brief = f"the {labels(cards)} {are}"
            full = f"{capital(brief)}, and with none you can throw bad cards on that suit."
            yield _Job(Topic.MAKE_VOID, cards, full, brief, (now.length(suit),))
    if hearts := frozenset(card for card in passed & HEARTS if card.rank >= _HIGH - 1):
        brief = f"the {labels(hearts)} could win hearts"
        full = f"High hearts like the {labels(hearts)} win tricks that are full of points."
        yield _Job(Topic.SHED_HIGH, hearts, full, brief)
    for suit in _SIDE_SUITS:
        cards = passed & SUIT_CARDS[suit]
        left = len(now.own[suit]) - len(cards)
        if cards and left == 1:
            brief = f"losing the {labels(cards)} leaves you just one {suit.singular}"
            full = f"{capital(brief)}, so you can soon throw bad cards on that suit."
            yield _Job(Topic.MAKE_VOID, cards, full, brief, (now.length(suit),))
    high = frozenset(card for card in passed - HEARTS - GUARDS - {QUEEN} if card.rank >= _HIGH)
    for cards in (high, *(high & SUIT_CARDS[suit] for suit in Suit)):
        if cards:
            brief = f"the {labels(cards)} {agreeing(len(cards), 'is', 'are')} likely to win tricks"
            yield _Job(Topic.SHED_HIGH, cards, f"{capital(brief)} that you don't want.", brief)
    for suit in (*_SIDE_SUITS, Suit.HEARTS):
        cards = passed & SUIT_CARDS[suit]
        if cards and len(now.own[suit]) - len(cards) <= 3:
            brief = f"losing the {labels(cards)} shortens your {suit.plural}"
            full = f"{capital(brief)}, so you can throw bad cards on that suit sooner."
            yield _Job(Topic.MAKE_VOID, cards, full, brief, (now.length(suit),))
    if TWO_OF_CLUBS in passed:
        brief = "the 2♣ would waste your first turn"
        yield _Job(Topic.SHED_HIGH, frozenset({TWO_OF_CLUBS}), f"{capital(brief)}.", brief)


def merit(now: Situation, option: Option, searched: bool) -> Reason | None:
    passed = frozenset(option.cards)
    held = now.holds(*option.cards)
    if searched and option.moon[now.seat] >= _SHOOTING:
        text = "Your hand is strong enough to try for the moon, so pass cards that would spoil it."
        return because(Topic.SHOOT_MOON, text, held, forecast(now, option, Outcome.OWN_MOON))
    jobs: list[_Job] = []
    for job in _jobs(now, passed):
        if all(job.cards.isdisjoint(other.cards) for other in jobs):
            jobs.append(job)
    if not jobs:
        return None
    first, *rest = jobs
    facts = [held, *(fact for job in jobs for fact in job.facts)]
    more = f" {capital(listing(job.brief for job in rest))}." if rest else ""
    low, cover, fact = _cover(now, passed)
    if QUEEN in now.hand - passed and low >= _SAFE_GUARDS - 1:
        more = f" Keep the Q♠: you have {cover.removeprefix('only ')} to protect her."
        facts += [fact, now.holds(QUEEN)]
    return because(first.topic, first.full + more, *facts)


def drawback(
    now: Situation, option: Option, best: Option, stakes: dict[Stake, float]
) -> Reason | None:
    """What a pass gives away that the best one keeps, and the other way round."""
    top = next(iter(stakes), None)
    if top is Stake.OWN_MOON and best.moon[now.seat] >= _SHOOTING / 2:
        text = "This hand has a real chance to shoot the moon, and that pass weakens it."
        chances = (forecast(now, one, Outcome.OWN_MOON) for one in (option, best))
        return because(Topic.SHOOT_MOON, text, *chances)
    passed, better = frozenset(option.cards), frozenset(best.cards)
    kept, given = _wrongly_kept(now, passed, better), _wrongly_given(now, passed, better)
    return given if kept is None else kept.then(given)


def _wrongly_kept(now: Situation, passed: Hand, better: Hand) -> Reason | None:
    kept = better - passed
    low, cover, fact = _cover(now, passed)
    if QUEEN in kept:
        text = f"It keeps the Q♠, with {cover} to protect her."
        text = text if low < _SAFE_GUARDS else "It keeps the Q♠ and the risk of her 13 points."
        return because(Topic.SHED_QUEEN, text, fact, now.holds(QUEEN))
    if (catchers := kept & CATCHERS) and QUEEN not in now.hand - passed:
        text = f"It keeps the {labels(catchers)}, which could catch the Q♠."
        return because(Topic.SHED_QUEEN, text, now.holds(*catchers))
    for suit in _SIDE_SUITS:
        if (cards := kept & SUIT_CARDS[suit]) and better.issuperset(now.own[suit]):
            text = f"It keeps the {labels(cards)}, when you could pass away all your {suit.plural}."
            return because(Topic.MAKE_VOID, text, now.holds(*cards), now.length(suit))
    if high := [card for card in kept if card.rank >= _HIGH - 1]:
        card = max(high, key=lambda card: (card in HEARTS, card.rank))
        what = "hearts" if card in HEARTS else "a trick that you don't want"
        return because(
            Topic.SHED_HIGH, f"It keeps the {card.label}, which could win {what}.", now.holds(card)
        )
    return None


def _wrongly_given(now: Situation, passed: Hand, better: Hand) -> Reason | None:
    given = passed - better
    low, cover, fact = _cover(now, better)
    if now.rules.jack_of_diamonds and JACK in given:
        return because(Topic.JACK, "The J♦ could take 10 off your score.", now.holds(JACK))
    if QUEEN in given and low >= _SAFE_GUARDS - 1:
        text = f"With {cover.removeprefix('only ')}, the Q♠ is safer in your hand than in another."
        return because(Topic.GUARD_QUEEN, text, fact, now.holds(QUEEN))
    if spades := given & GUARDS:
        text = f"Low spades like the {labels(spades)} are your protection against the queen."
        return because(Topic.GUARD_QUEEN, text, now.holds(*spades))
    if small := [card for card in given if card.rank <= _LOW and card != TWO_OF_CLUBS]:
        text = f"The {labels(small)} would help you to lose tricks."
        return because(Topic.EXIT, text, now.holds(*small))
    return None
