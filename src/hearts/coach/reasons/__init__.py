"""Choosing what to say about an option.

The play-outs show what is at stake between the options. Each motive is a sentence that applies to
certain facts, and accounts for certain stakes. The one said is the first that applies and accounts
for the largest stake. Without search, it is simply the first that applies.
"""

from hearts.coach import alerts
from hearts.coach.facts import Claim, Fact
from hearts.coach.grades import Grade, judge, shortfall
from hearts.coach.reason import Reason, Topic, because
from hearts.coach.reasons import discarding, drawbacks, following, game, leading, passing, plans
from hearts.coach.reasons.play import Contrast, Play, first_apt
from hearts.coach.reasons.stakes import advantages
from hearts.coach.situation import QUEEN, Situation
from hearts.coach.wording import labels
from hearts.engine import Analysis, Option
from hearts.rules.cards import Card, Suit
from hearts.rules.legality import Bar, restriction
from hearts.rules.scoring import scoring_cards

_CLOSE = 0.15
"""Points. An option that trails by less is called about as good."""
_SAME = 0.05
_STILL_SHOOTING = 0.5
"""With this chance of a moon after a card, taking points is no drawback of it."""
_LATE = 5
"""Cards in hand. Earlier than this, even a tie has a reason worth learning."""


def no_choice(now: Situation) -> Reason | None:
    """Why there is nothing to decide, when there is not."""
    if now.view.must_pass:
        return None
    legal, bar = restriction(now.board, now.hand)
    cards = tuple(sorted(legal))
    only = Fact(Claim.LEGAL, cards)
    if len(cards) == 1:
        suit = cards[0].suit
        text = {
            None: "It is your last card.",
            Bar.OPENING_LEAD: "The first trick always starts with it.",
            Bar.FOLLOW_SUIT: f"You must follow suit, and it is your only {suit.singular}.",
            Bar.FIRST_TRICK: "Your other cards are all points, which the first trick bars.",
            Bar.HEARTS_UNBROKEN: "Your other cards are hearts, and hearts are not broken yet.",
        }[bar]
        return because(Topic.FORCED, text, only, now.length(suit))
    if not now.board.points_remain:
        text = "Every point has been taken, so any card will do."
        return because(Topic.EQUAL, text, Fact(Claim.NO_POINTS_LEFT))
    if _equivalent(now, cards):
        text = f"Your {labels(cards)} are equal: no card still in play lies between them."
        return because(Topic.EQUAL, text, only, Fact(Claim.EQUIVALENT, cards))
    if not now.trick.cards and not any(now.above(card) for card in now.hand):
        text = "Nobody can beat any of your cards, so you take the remaining tricks in any order."
        return because(Topic.EQUAL, text, *map(now.out_above, sorted(now.hand)))
    return None


def _equivalent(now: Situation, cards: tuple[Card, ...]) -> bool:
    low, high = min(cards), max(cards)
    special = scoring_cards(now.rules).intersection(cards) if low.suit is not Suit.HEARTS else ()
    between = (low < card < high for card in now.hidden | now.table)
    return low.suit is high.suit and not special and not any(between)


def why(now: Situation, analysis: Analysis, option: Option, card: Card | None = None) -> Reason:
    """The case for an option; for a play, for its first card or else for `card`."""
    reason = _case(now, analysis, option, option.cards[0] if card is None else card)
    if reason.topic is Topic.SHOOT_MOON:
        return reason.then(game.losing_moon(now, option, analysis.samples > 0))
    return reason


def _case(now: Situation, analysis: Analysis, option: Option, card: Card) -> Reason:
    searched = analysis.samples > 0
    rivals = [other for other in analysis.options if other is not option]
    aim = None
    if analysis.for_the_game and option is analysis.options[0]:
        aim = game.for_the_game(Play(now, card, option, searched), rivals)
    if now.view.must_pass:
        return passing.merit(now, option, searched).then(aim)
    if (now.led is None and now.trick.cards) or not rivals:
        return _generic(searched)
    stakes = advantages(now, option, rivals) if searched else {}
    play = Play(now, card, option, searched, next(iter(stakes), None))
    kind = leading if now.led is None else following if play.suit is now.led else discarding
    return (
        aim
        or _no_difference(now, analysis)
        or plans.lets_a_moon_go(play, rivals)
        or plans.plan(play, stakes)
        or first_apt(kind.MOTIVES, play, stakes)
        or _generic(searched)
    )


def _no_difference(now: Situation, analysis: Analysis) -> Reason | None:
    """That late in a deal, every card came to the same thing in the play-outs."""
    best = analysis.options[0]
    gaps = (max(one.loss, abs(one.points - best.points)) for one in analysis.options)
    if not analysis.samples or len(now.hand) > _LATE or max(gaps) >= _SAME:
        return None
    if QUEEN in now.view.legal and now.ducks(QUEEN):
        # Even when she can no longer hurt, dropping the queen is the habit to teach.
        return None
    if abs(best.points - now.board.points[now.seat]) < _SAME:
        return because(Topic.EQUAL, "Any card will do: you are unlikely to take any more points.")
    return because(Topic.EQUAL, "Any card will do: each comes to about the same score.")


def _generic(searched: bool) -> Reason:
    if searched:
        return because(Topic.GENERIC, "It does best when the rest of the hand is played out.")
    return because(Topic.GENERIC, "It looks the safest choice for the rest of the hand.")


def why_not(now: Situation, analysis: Analysis, option: Option) -> Reason:
    """The case against an option; or that there is little or none, when it is inside the noise."""
    best, searched = analysis.options[0], analysis.samples > 0
    name = "the best pass" if now.view.must_pass else f"the {best.cards[0].label}"
    drawback = _drawback(now, analysis, option)
    if not searched or judge(option)[0] is not Grade.FINE:
        text = f"It {'does' if searched else 'looks'} worse than {name} over the rest of the hand."
        return drawback or because(Topic.GENERIC, text)
    if drawback is not None and shortfall(option) >= _CLOSE:
        small = shortfall(option) < 1
        text = "The difference is small." if small else "I can't be sure that it matters."
        return drawback.then(because(Topic.EQUAL, text))
    if shortfall(option) >= 1:
        return because(Topic.EQUAL, f"It may be worse than {name}, but I can't be sure.")
    close = because(Topic.EQUAL, f"It is about as good as {name}.")
    if now.view.must_pass or option.cards[0].suit is best.cards[0].suit:
        return close
    merit = why(now, analysis, option)
    return close if merit.topic in (Topic.GENERIC, Topic.EQUAL) else close.then(merit)


def _drawback(now: Situation, analysis: Analysis, option: Option) -> Reason | None:
    best, searched = analysis.options[0], analysis.samples > 0
    stakes = advantages(now, best, [option]) if searched else {}
    worry = next(iter(stakes), None)
    pair = Contrast(*(Play(now, one.cards[0], one, searched, worry) for one in (option, best)))
    if analysis.for_the_game and (lost := game.against_the_game(pair)):
        return lost
    if now.view.must_pass:
        return passing.drawback(now, option, best, stakes)
    if now.led is None and now.trick.cards:
        return None
    spoiled = plans.spoils_a_plan(pair, stakes)
    if option.moon[now.seat] >= _STILL_SHOOTING:
        return spoiled
    return spoiled or first_apt(drawbacks.MOTIVES, pair, stakes)


def as_good(now: Situation, analysis: Analysis, said: Reason) -> Reason | None:
    """Which other options are equal to the best one, or as near as makes no difference."""
    best, *rest = analysis.options
    close = [one for one in rest if analysis.samples and shortfall(one) < _CLOSE]
    if now.view.must_pass:
        return passing.swap(now, best, close)
    if _no_difference(now, analysis) is not None:
        return None
    twins = best.cards[1:] if _equivalent(now, best.cards) else ()
    others = [card for option in close for card in option.cards]
    if any(card.label in said.text for card in others):
        # Naming a card as the one to save, and then as one to play, would only confuse.
        return because(Topic.EQUAL, "It is a close call.")
    if others and len(close) == len(rest) and len(others) + len(twins) > 2:
        return because(Topic.EQUAL, "Your other cards are about as good.")
    if others and len(cards := [*twins, *others]) <= 3:
        text = f"The {labels(cards, 'or')} is about as good."
        return because(Topic.EQUAL, text, now.holds(*cards))
    if twins:
        text = f"The {labels(twins, 'or')} is just as good."
        return because(Topic.EQUAL, text, Fact(Claim.EQUIVALENT, best.cards))
    return because(Topic.EQUAL, "Several other cards are about as good.") if others else None


def plain_blunder(now: Situation, best: Option, option: Option) -> bool:
    """Whether, without search, a card is seen to take the queen where the best one cannot."""
    card = option.cards[0]
    if now.view.must_pass or alerts.threat(now) is not None or alerts.can_shoot(now):
        return False
    queen_at_stake = card == QUEEN or QUEEN in now.table
    return queen_at_stake and now.taker(card) is now.seat and now.ducks(best.cards[0])
