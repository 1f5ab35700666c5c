"""Why to pass three cards, and why not."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from hearts.coach.facts import Fact, Outcome
from hearts.coach.grades import Grade, judge
from hearts.coach.reason import Reason, Topic, because
from hearts.coach.reasons.play import forecast
from hearts.coach.reasons.stakes import Stake
from hearts.coach.situation import CATCHERS, GUARDS, JACK, QUEEN, Situation
from hearts.coach.wording import agreeing, capital, counted, labels, listing
from hearts.engine import Option
from hearts.rules.cards import HEARTS, SUIT_CARDS, TWO_OF_CLUBS, Card, Hand, Suit

_SHOOTING = 0.25
_SAFE_GUARDS = 4
_HONOUR = 12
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
    kept, fact = now.guards(passed)
    return kept, f"{'only ' * (0 < kept < _SAFE_GUARDS)}{counted(kept, 'low spade')}", fact


def _spade_job(now: Situation, passed: Hand) -> _Job | None:
    low, cover, fact = _cover(now, passed)
    tops = passed & (CATCHERS | {QUEEN})
    if not tops or QUEEN in now.hand - passed:
        return None
    the = f"the {labels(tops)}"
    if QUEEN in passed and low >= _SAFE_GUARDS:
        full = "The Q♠ becomes someone else's problem, and you know who has her."
    elif QUEEN in passed:
        full = f"With {cover} to play instead, {the} could cost you 13 points."
    elif low < _SAFE_GUARDS:
        full = f"With {cover} to play instead, {the} could catch the Q♠."
    else:
        full = f"{capital(the)} could catch the Q♠."
    return _Job(Topic.SHED_QUEEN, tops, full, f"{the} could cost 13", (fact,))


def _shortening(now: Situation, cards: Hand, passed: Hand) -> _Job:
    """The job of cards that leave one or more suits shorter."""
    suits = sorted({card.suit for card in cards})
    left, facts = zip(*(now.left(suit, passed) for suit in suits), strict=True)
    effect = f"shortens your {listing(suit.plural for suit in suits)}"
    gain = "so you can throw away bad cards sooner"
    if not any(left):
        effect = f"leaves you no {listing((suit.plural for suit in suits), 'or')}"
        gain = "so you can throw away bad cards when they are led"
    elif left == (1,):
        effect = f"leaves you just one {suits[0].singular}"
    brief = f"passing the {labels(cards)} {effect}"
    full = f"{'That ' + effect if len(cards) == 3 else capital(brief)}, {gain}."
    return _Job(Topic.MAKE_VOID, cards, full, brief, facts)


def _emptied(now: Situation, passed: Hand) -> Hand:
    """The passed cards that leave a suit empty. A lone high heart has a better reason to go."""
    hearts = now.own[Suit.HEARTS]
    suits = [*_SIDE_SUITS, *([Suit.HEARTS] if hearts and hearts[0].rank < _HIGH - 1 else [])]
    return frozenset(
        card for card in passed if card.suit in suits and passed.issuperset(now.own[card.suit])
    )


def _jobs(now: Situation, passed: Hand) -> Iterator[_Job]:
    """One job for each card that has any, the most telling first."""
    rest = passed
    if (spades := _spade_job(now, passed)) is not None:
        rest -= spades.cards
        yield spades
    if emptied := _emptied(now, passed):
        rest -= emptied
        yield _shortening(now, emptied, passed)
    if hearts := frozenset(card for card in rest & HEARTS if card.rank >= _HIGH - 1):
        rest -= hearts
        brief = f"the {labels(hearts)} could win a trick full of hearts"
        yield _Job(Topic.SHED_HIGH, hearts, f"{capital(brief)}.", brief)
    # A high card goes with the low ones of its suit when together they nearly empty it.
    thinned = {
        card.suit for card in rest if card.rank < _HIGH and now.left(card.suit, passed)[0] <= 1
    }
    high = frozenset(
        card for card in rest - GUARDS if card.rank >= _HIGH and card.suit not in thinned
    )
    if high:
        rest -= high
        wins = agreeing(len(high), "is likely to win a trick", "are likely to win tricks")
        brief = f"the {labels(high)} {wins}"
        yield _Job(Topic.SHED_HIGH, high, f"{capital(brief)} that you don't want.", brief)
    if rest == {TWO_OF_CLUBS}:
        brief = "the 2♣ would waste your safe first trick"
        yield _Job(Topic.SHED_HIGH, rest, f"{capital(brief)}.", brief)
    elif rest:
        yield _shortening(now, rest, passed)


def merit(now: Situation, option: Option, searched: bool) -> Reason:
    passed = frozenset(option.cards)
    held = now.holds(*option.cards)
    if searched and option.moon[now.seat] >= _SHOOTING:
        tops = sorted(now.hand - passed, key=lambda card: (card.rank, card in HEARTS, card))[-3:]
        text = (
            f"With your {labels(tops)} you could shoot the moon by winning every point. "
            "These three would get in the way."
        )
        chance = forecast(now, option, Outcome.OWN_MOON)
        return because(Topic.SHOOT_MOON, text, held, now.holds(*tops), chance)
    jobs = list(_jobs(now, passed))
    facts = [held, *(fact for job in jobs for fact in job.facts)]
    topic, opening, rest = jobs[0].topic, jobs[0].full, jobs[1:]
    low, cover, fact = _cover(now, passed)
    if QUEEN in now.hand - passed and low >= _SAFE_GUARDS - 1:
        opening = f"Keep the Q♠: you have {cover.removeprefix('only ')} to protect her."
        facts, rest = [*facts, fact, now.holds(QUEEN)], jobs
    more = f" {capital(_clauses([job.brief for job in rest]))}." if rest else ""
    return because(topic, opening + more, *facts)


def _clauses(briefs: list[str]) -> str:
    """Clauses have lists of cards inside them, so a bare "and" would not keep them apart."""
    return ", and ".join(briefs) if len(briefs) <= 2 else listing(briefs)


def swap(now: Situation, best: Option, close: Sequence[Option]) -> Reason | None:
    """That one card of the best pass could as well be another."""
    for option in close:
        match [*set(option.cards) - set(best.cards), *set(best.cards) - set(option.cards)]:
            case [other, card]:
                text = f"The {other.label} could go instead of the {card.label}."
                return because(Topic.EQUAL, text, now.holds(other, card))
    return None


def drawback(
    now: Situation, option: Option, best: Option, stakes: dict[Stake, float]
) -> Reason | None:
    """What a pass gives away that the best one keeps, and the other way round."""
    top = next(iter(stakes), None)
    passed, better = frozenset(option.cards), frozenset(best.cards)
    shooting = _SHOOTING / 2 if top is Stake.OWN_MOON else _SHOOTING
    if Stake.OWN_MOON in stakes and best.moon[now.seat] >= shooting:
        cards = [card for card in passed - better if card.rank >= _HONOUR]
        text = "It gives up the {}, which would help you to shoot the moon."
        if not cards:
            cards, text = list(better - passed), "It keeps the {}, which could spoil a moon."
        chances = (forecast(now, one, Outcome.OWN_MOON) for one in (option, best))
        return because(Topic.SHOOT_MOON, text.format(labels(cards)), now.holds(*cards), *chances)
    kept, given = _wrongly_kept(now, passed, better), _wrongly_given(now, passed, better)
    if kept is None or (option.loss_error and judge(option)[0] is Grade.FINE):
        return kept or given
    return kept.then(given)


def _wrongly_kept(now: Situation, passed: Hand, better: Hand) -> Reason | None:
    kept = better - passed
    low, cover, fact = _cover(now, passed)
    if QUEEN in kept:
        text = f"It keeps the Q♠, with {cover} to protect her."
        text = text if low < _SAFE_GUARDS else "It keeps the Q♠ and the risk of her 13 points."
        return because(Topic.SHED_QUEEN, text, fact, now.holds(QUEEN))
    catchers = kept & CATCHERS
    if len(catchers) > len((passed - better) & CATCHERS) and QUEEN not in now.hand - passed:
        text = f"It keeps the {labels(catchers)}, which could catch the Q♠."
        return because(Topic.SHED_QUEEN, text, now.holds(*catchers))
    for suit in Suit:
        if cards := kept & SUIT_CARDS[suit] & _emptied(now, better):
            text = f"It keeps the {labels(cards)}, when you could pass away all your {suit.plural}."
            return because(Topic.MAKE_VOID, text, now.holds(*cards), now.length(suit))
    if high := sorted(one for one in kept if one.rank >= _HIGH - 1 and not _outranked(one, passed)):
        card = max(high, key=lambda card: (card in HEARTS, card.rank))
        what = "a trick full of hearts" if card in HEARTS else "a trick that you don't want"
        return because(
            Topic.SHED_HIGH, f"It keeps the {card.label}, which could win {what}.", now.holds(card)
        )
    return None


def _outranked(card: Card, passed: Hand) -> bool:
    return any(other.suit is card.suit and other > card for other in passed)


def _wrongly_given(now: Situation, passed: Hand, better: Hand) -> Reason | None:
    given = passed - better
    low, cover, fact = _cover(now, better)
    if now.rules.jack_of_diamonds and JACK in given:
        return because(Topic.JACK, "It gives up the J♦ and its 10-point bonus.", now.holds(JACK))
    if QUEEN in given and low >= _SAFE_GUARDS - 1:
        text = f"With {cover.removeprefix('only ')}, the Q♠ is safer in your hand than in another."
        return because(Topic.GUARD_QUEEN, text, fact, now.holds(QUEEN))
    if spades := given & GUARDS:
        text = f"It gives up the {labels(spades)}: spades below the queen are your shield from her."
        return because(Topic.GUARD_QUEEN, text, now.holds(*spades))
    if small := [card for card in given if card.rank <= _LOW and card != TWO_OF_CLUBS]:
        text = f"It gives up the {labels(small)}, which would help you to lose tricks."
        return because(Topic.EXIT, text, now.holds(*small))
    return None
