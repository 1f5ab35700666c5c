"""Choosing what to say about an option.

The play-outs show what is at stake between the options. Each motive is a sentence that applies to
certain facts, and accounts for certain stakes. The one said is the first that applies and accounts
for the largest stake. Without search, it is simply the first that applies.
"""

from hearts.coach import alerts
from hearts.coach.facts import Claim, Fact, Outcome
from hearts.coach.grades import Grade, judge
from hearts.coach.reason import Reason, Topic, because
from hearts.coach.reasons import discarding, drawbacks, following, leading, passing, plans
from hearts.coach.reasons.play import Play, first_apt, forecast
from hearts.coach.reasons.stakes import advantages
from hearts.coach.situation import QUEEN, Situation
from hearts.coach.wording import labels
from hearts.engine import Analysis, Option
from hearts.rules.cards import Card, Suit
from hearts.rules.legality import Bar, restriction
from hearts.rules.scoring import scoring_cards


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
        return because(Topic.EQUAL, text, *map(now.out_above, now.hand))
    return None


def _equivalent(now: Situation, cards: tuple[Card, ...]) -> bool:
    low, high = min(cards), max(cards)
    special = scoring_cards(now.rules).intersection(cards) if low.suit is not Suit.HEARTS else ()
    between = (low < card < high for card in now.hidden | now.table)
    return low.suit is high.suit and not special and not any(between)


def why(now: Situation, analysis: Analysis, option: Option, card: Card | None = None) -> Reason:
    """The case for an option; for a play, for its first card or else for `card`."""
    searched = analysis.samples > 0
    if now.view.must_pass:
        return passing.merit(now, option, searched) or _generic(searched)
    play = Play(now, option.cards[0] if card is None else card, option, searched)
    rivals = [other for other in analysis.options if other is not option]
    stakes = advantages(now, option, rivals) if searched else {}
    if analysis.for_the_game and option is analysis.options[0]:
        text = "This gives you the best chance of winning it."
        aim = because(Topic.GAME, text, *play.expect(Outcome.WIN_GAME))
        return plans.game_standing(now).then(aim)
    if (now.led is None and now.trick.cards) or not rivals:
        return _generic(searched)
    kind = leading if now.led is None else following if play.suit is now.led else discarding
    return plans.plan(play, stakes) or first_apt(kind.MOTIVES, play, stakes) or _generic(searched)


def _generic(searched: bool) -> Reason:
    if searched:
        return because(Topic.GENERIC, "It does best when the rest of the hand is played out.")
    return because(Topic.GENERIC, "It looks the safest choice for the rest of the hand.")


def why_not(now: Situation, analysis: Analysis, option: Option) -> Reason:
    """The case against an option; or that there is none, when it is inside the noise."""
    best, searched = analysis.options[0], analysis.samples > 0
    name = "the coach's pass" if now.view.must_pass else f"the {best.cards[0].label}"
    if searched and judge(option)[0] is Grade.FINE:
        close = because(Topic.EQUAL, f"It is about as good as {name}.")
        merit = why(now, analysis, option)
        return close if merit.topic is Topic.GENERIC else merit.then(close)
    stakes = advantages(now, best, [option]) if searched else {}
    if now.view.must_pass:
        reason = passing.drawback(now, option, best, stakes)
    elif analysis.for_the_game and option.points <= best.points:
        text = f"It is good for this hand, but {name} gives a better chance of winning the game."
        chances = (forecast(now, one, Outcome.WIN_GAME) for one in (option, best))
        reason = because(Topic.GAME, text, *chances)
    elif now.led is None and now.trick.cards:
        reason = None
    else:
        worse, better = (Play(now, one.cards[0], one, searched) for one in (option, best))
        reason = first_apt(drawbacks.MOTIVES, drawbacks.Contrast(worse, better), stakes)
    verb = "does" if searched else "looks"
    return reason or because(
        Topic.GENERIC, f"It {verb} worse than {name} over the rest of the hand."
    )


def as_good(now: Situation, analysis: Analysis) -> Reason | None:
    """That the best play has an equal, or that there is little between any of them."""
    best, *rest = analysis.options
    if now.view.must_pass:
        return None
    if len(best.cards) > 1 and _equivalent(now, best.cards):
        twins = best.cards[1:]
        text = f"The {labels(twins, 'or')} is just as good."
        return because(Topic.EQUAL, text, Fact(Claim.EQUIVALENT, best.cards))
    if analysis.samples and rest and all(abs(option.loss) < 0.25 for option in rest):
        return because(Topic.EQUAL, "It is a close call.")
    return None


def plain_blunder(now: Situation, best: Option, option: Option) -> bool:
    """Whether, without search, a card is seen to take the queen where the best one cannot."""
    card = option.cards[0]
    if now.view.must_pass or alerts.threat(now) is not None or alerts.can_shoot(now):
        return False
    queen_at_stake = card == QUEEN or QUEEN in now.table
    return queen_at_stake and now.taker(card) is now.seat and now.ducks(best.cards[0])
