"""Why to throw away a card, when the suit led cannot be followed."""

from hearts.coach import alerts
from hearts.coach.facts import Claim, Fact
from hearts.coach.reason import Reason, Topic, because
from hearts.coach.reasons.phrases import later_cost, make_a_void, standing, worst_card
from hearts.coach.reasons.play import Play
from hearts.coach.reasons.stakes import Stake
from hearts.coach.situation import CATCHERS, QUEEN
from hearts.coach.wording import capital, counted
from hearts.rules.cards import Suit


def _void(play: Play) -> tuple[str, Fact]:
    led = play.now.led
    assert led is not None
    return f"You have no {led.plural}", play.now.length(led)


def drop_the_queen(play: Play) -> Reason | None:
    if play.card != QUEEN:
        return None
    now = play.now
    void, fact = _void(play)
    taker = now.taker(QUEEN)
    if taker is None:
        text = f"{void}, so this is your chance to give her 13 points to someone else."
        return because(Topic.SHED_QUEEN, text, fact, play.loses)
    text = f"{void}, so you can give her 13 points to {now.names[taker]}."
    return because(Topic.SHED_QUEEN, text, fact, Fact(Claim.TAKES, (QUEEN,), taker))


def drop_a_catcher(play: Play) -> Reason | None:
    now = play.now
    if play.card not in CATCHERS or not now.queen_out:
        return None
    low, fact = now.guards()
    text = "The Q♠ is still out, and this card could end up catching her."
    if low <= 3:
        cover = f"{'only ' * (low > 0)}{counted(low, 'low spade')}"
        text = f"You have {cover} to play instead, so spade leads could make it catch the Q♠."
    return because(Topic.SHED_QUEEN, text, Fact(Claim.OUT, (QUEEN,)), fact)


def drop_a_high_heart(play: Play) -> Reason | None:
    if play.suit is not Suit.HEARTS or not play.high:
        return None
    (rank, facts), (cost, more) = standing(play), later_cost(play)
    risk = f"could win you {cost} if you kept it" if more else "is dangerous to keep"
    text = f"It hands someone else a point, and {risk}: {rank}."
    return because(Topic.SHED_HIGH, text, play.loses, *facts, *more)


def keep_a_stopper(play: Play) -> Reason | None:
    now = play.now
    stopper = alerts.stopper(now)
    if play.suit is not Suit.HEARTS or stopper is None or play.top or len(now.scorers) > 1:
        return None
    text = f"It hands someone else a point, and keeps your {stopper.label} to stop a moon."
    return because(Topic.STOP_MOON, text, play.loses, now.holds(stopper))


def drop_a_winner(play: Play) -> Reason | None:
    now = play.now
    if not play.high:
        return None
    (rank, facts), (cost, more) = standing(play), later_cost(play)
    if len(play.own) > 1 and now.is_high(play.own[0]) and now.below(play.own[0]) > 1:
        text = (
            f"Even your lowest {play.suit.singular} could win a trick, so thin them out "
            f"before they bring you {cost}."
        )
        return because(Topic.SHED_HIGH, text, now.out_below(play.own[0]), *more)
    text = f"{capital(rank)}, so throw it away before it wins you {cost}."
    return because(Topic.SHED_HIGH, text, *facts, *more)


def shorten_a_suit(play: Play) -> Reason | None:
    now = play.now
    left, fact = now.left(play.suit, [play.card])
    worst = worst_card(now, play.suit)
    if worst is None or not 1 <= left <= 2 or len(now.out[play.suit]) < left + 3:
        return None
    text = (
        f"It leaves you only {counted(left, play.suit.singular)}. Once you have none, "
        f"a {play.suit.singular} lead lets you throw away your {worst.label}."
    )
    return because(Topic.MAKE_VOID, text, fact, now.holds(worst))


def drop_a_risk(play: Play) -> Reason | None:
    now = play.now
    below = now.below(play.card)
    if not below:
        return None
    lower = counted(below, f"lower {play.suit.singular}")
    gift = " It also hands someone else a point." * (play.suit is Suit.HEARTS)
    text = f"With {lower} still out, it could win a trick later if you kept it.{gift}"
    return because(Topic.SHED_HIGH, text, now.out_below(play.card), play.loses)


def give_a_point(play: Play) -> Reason | None:
    if play.suit is not Suit.HEARTS:
        return None
    void, fact = _void(play)
    return because(Topic.SHED_HIGH, f"{void}, so hand someone else a point.", fact, play.loses)


def dead_suit(play: Play) -> Reason | None:
    if play.now.out[play.suit]:
        return None
    text = f"Nobody else has {play.suit.plural}, so it would win any trick that you led with it."
    return because(Topic.EXIT, text, Fact(Claim.OUT_IN_SUIT, suit=play.suit, number=0))


MOTIVES = (
    (drop_the_queen, Stake.LATER),
    (drop_a_catcher, Stake.LATER),
    (drop_a_high_heart, Stake.HEARTS_LATER),
    (keep_a_stopper, Stake.OTHER_MOON | Stake.LATER),
    (make_a_void, Stake.LATER),
    (drop_a_high_heart, Stake.QUEEN_LATER),
    (drop_a_winner, Stake.LATER),
    (shorten_a_suit, Stake.QUEEN_LATER),
    (drop_a_risk, Stake.LATER),
    (dead_suit, Stake.LATER),
    (give_a_point, Stake.HEARTS_LATER),
)
"""With the stakes that each accounts for, the most telling first."""
