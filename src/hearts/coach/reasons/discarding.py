"""Why to throw away a card, when the suit led cannot be followed."""

from hearts.coach.facts import Claim, Fact
from hearts.coach.reason import Reason, Topic, because
from hearts.coach.reasons.play import Play, guards, make_a_void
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
    low, fact = guards(now)
    cover = f": you have {'only ' * (low > 0)}{counted(low, 'low spade')} to play instead"
    text = f"The Q♠ is still out, and this card could be forced to catch her{cover * (low <= 3)}."
    return because(Topic.SHED_QUEEN, text, Fact(Claim.OUT, (QUEEN,)), fact)


def drop_a_high_heart(play: Play) -> Reason | None:
    if play.suit is not Suit.HEARTS or not play.high:
        return None
    out, facts = play.rank_out()
    text = f"It gives away a point, and kept it could win you a trick of hearts: {out}."
    return because(Topic.SHED_HIGH, text, play.loses, *facts)


def drop_a_winner(play: Play) -> Reason | None:
    if not play.high:
        return None
    void, fact = _void(play)
    out, facts = play.rank_out()
    text = f"{void}, so throw a card that could win you points later: {out}."
    return because(Topic.SHED_HIGH, text, fact, *facts)


def shorten_a_suit(play: Play) -> Reason | None:
    now = play.now
    left = len(play.own) - 1
    if not 1 <= left <= 2 or len(now.out[play.suit]) < left + 3 or play.suit is Suit.HEARTS:
        return None
    text = (
        f"It leaves you only {counted(left, play.suit.singular)}. "
        "Once that suit is gone, you can throw bad cards on it too."
    )
    return because(Topic.MAKE_VOID, text, now.length(play.suit))


def drop_a_risk(play: Play) -> Reason | None:
    now = play.now
    below = now.below(play.card)
    if not below or not play.top:
        return None
    lower = counted(below, f"lower {play.suit.singular}")
    gift = " It also gives away a point." * (play.suit is Suit.HEARTS)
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
    text = f"nobody else has {play.suit.plural}, so it could never help you to lose the lead."
    return because(Topic.EXIT, capital(text), Fact(Claim.OUT_IN_SUIT, suit=play.suit, number=0))


MOTIVES = (
    (drop_the_queen, Stake.LATER),
    (drop_a_catcher, Stake.LATER),
    (drop_a_high_heart, Stake.HEARTS_LATER),
    (make_a_void, Stake.LATER),
    (drop_a_high_heart, Stake.QUEEN_LATER),
    (drop_a_winner, Stake.LATER),
    (shorten_a_suit, Stake.QUEEN_LATER),
    (drop_a_risk, Stake.LATER),
    (give_a_point, Stake.HEARTS_LATER),
    (dead_suit, Stake.LATER),
)
"""With the stakes that each accounts for, the most telling first."""
