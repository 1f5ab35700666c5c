"""Why to lead a card."""

from hearts.coach.facts import Claim, Fact, Outcome
from hearts.coach.reason import Reason, Topic, because
from hearts.coach.reasons.phrases import (
    exit_card,
    exposed_spade,
    make_a_void,
    suit_left,
    worst_card,
)
from hearts.coach.reasons.play import Play
from hearts.coach.reasons.stakes import Stake
from hearts.coach.situation import CATCHERS, GUARDS, QUEEN
from hearts.coach.wording import agreeing, capital, counted, labels
from hearts.rules.cards import Suit


def flush_the_queen(play: Play) -> Reason | None:
    now = play.now
    if play.card not in GUARDS or not now.queen_out:
        return None
    holders = now.holders(QUEEN)
    facts = [Fact(Claim.OUT, (QUEEN,))]
    push = "Spade leads help to force out the Q♠"
    if len(holders) == 1 and not now.board.unseen:
        push = f"Spade leads help to force the Q♠ out of {now.names[holders[0]]}'s hand"
        facts.append(Fact(Claim.HOLDS, (QUEEN,), holders[0]))
    if now.out[Suit.SPADES] == [QUEEN] and not now.board.unseen:
        text = "The Q♠ is the only spade still out, so whoever has her must play her and take 13."
        return because(
            Topic.FLUSH_SPADES, text, *facts, *suit_left(now, Suit.SPADES)[1], play.loses
        )
    if now.hand & CATCHERS:
        low, fact = now.guards()
        if low < 3:
            return None
        text = f"{push}, and you have {counted(low, 'low spade')} to play under her."
        return because(Topic.FLUSH_SPADES, text, *facts, fact)
    text = f"{push}, and you have no spade high enough to catch her."
    return because(Topic.FLUSH_SPADES, text, *facts, now.own_above(QUEEN))


def lead_the_queen(play: Play) -> Reason | None:
    now = play.now
    catchers = tuple(sorted(now.hidden & CATCHERS))
    if play.card != QUEEN or not catchers:
        return None
    facts = [Fact(Claim.OUT, catchers), now.out_below(QUEEN)]
    if below := now.below(QUEEN):
        text = (
            f"Whoever has the {labels(catchers, 'or')} may be forced to take her: there "
            f"{agreeing(below, 'is', 'are')} {counted(below, 'lower spade')} out to hide behind."
        )
    else:
        text = f"No lower spade is out, so whoever has the {labels(catchers, 'or')} must take her."
    return because(Topic.SHED_QUEEN, text, *facts)


def work_on_a_void(play: Play) -> Reason | None:
    now = play.now
    worst = worst_card(now, play.suit)
    length = len(play.own)
    if worst is None or not 2 <= length <= 3 or len(now.out[play.suit]) < 2 * length + 1:
        return None
    if worst.suit is not Suit.SPADES and length > 2:
        return None
    text = (
        f"You have only {counted(length, play.suit.singular)}. Once they are gone, "
        f"a {play.suit.singular} lead lets you throw away your {worst.label}."
    )
    return because(Topic.MAKE_VOID, text, now.length(play.suit), now.holds(worst))


def sure_exit(play: Play) -> Reason | None:
    now = play.now
    if not now.out[play.suit] or now.below(play.card):
        return None
    facts = [now.out_below(play.card), now.out_above(play.card)]
    what = "the points" if play.suit is Suit.HEARTS else "the lead"
    must = "should" if now.board.unseen else "must"
    text = (
        f"Every {play.suit.singular} still out is higher, "
        f"so someone else {must} take this trick and {what}."
    )
    return because(Topic.EXIT, text, *facts, *([] if now.board.unseen else [play.loses]))


def likely_exit(play: Play) -> Reason | None:
    now = play.now
    above, below = now.above(play.card), now.below(play.card)
    if play.win_chance() > 0.35 or not above or not below:
        return None
    suit = play.suit.singular
    if below <= 2:
        why = f"Only {counted(below, f'lower {suit}')} {agreeing(below, 'is', 'are')} still out"
    else:
        why = capital(
            f"{counted(above, f'higher {suit}')} {agreeing(above, 'is', 'are')} still out"
        )
    facts = [now.out_above(play.card), now.out_below(play.card)]
    text = f"{why}, so someone else will probably win this trick"
    if not play.bottom:
        text += f", and you keep the {play.own[0].label} for later"
        facts.append(now.holds(play.own[0]))
    return because(Topic.EXIT, f"{text}.", *facts, *play.expect(Outcome.WIN_TRICK))


def early_in_the_suit(play: Play) -> Reason | None:
    now = play.now
    if not play.high or play.suit is Suit.HEARTS or len(now.out[play.suit]) < 5:
        return None
    if now.void_in(play.suit, now.behind) or play.card == QUEEN:
        return None
    if play.card in CATCHERS and now.queen_out:
        return None
    left, facts = suit_left(now, play.suit)
    text = (
        f"{capital(left)}, so everyone can probably follow suit. "
        "Use it up now, while winning a trick is cheap."
    )
    return because(Topic.SHED_HIGH, text, *facts)


def long_spades(play: Play) -> Reason | None:
    now = play.now
    if play.suit is not Suit.SPADES or QUEEN not in now.hand or play.card == QUEEN:
        return None
    text = "You hold the Q♠ yourself, so nobody can drop her on this trick."
    return because(Topic.AVOID_QUEEN, text, now.holds(QUEEN))


def room_for_the_queen(play: Play) -> Reason | None:
    """A seat that holds a top spade wants a void above all."""
    return make_a_void(play) if exposed_spade(play.now) is not None else None


def pay_now(play: Play) -> Reason | None:
    now = play.now
    way_out = exit_card(now, play.card)
    if way_out is None or play.card == QUEEN or not now.below(play.card):
        return None
    text = (
        f"It could win more points if you left it to the end. If it wins now, "
        f"the {way_out.label} is low enough to lose the lead."
    )
    facts = [now.holds(way_out), now.out_below(way_out), now.out_below(play.card)]
    return because(Topic.EXIT, text, *facts)


def spare_the_guards(play: Play) -> Reason | None:
    now = play.now
    exposed = exposed_spade(now)
    low, fact = now.guards()
    if exposed is None or play.suit is Suit.SPADES or not 1 <= low <= 3:
        return None
    cover = f"only {counted(low, 'low spade')}"
    text = f"Stay away from spades: you have {cover} to protect your {exposed.label}."
    return because(Topic.GUARD_QUEEN, text, fact, now.holds(exposed))


def best_hope(play: Play) -> Reason | None:
    now = play.now
    above = now.above(play.card)
    if not above:
        return None
    higher = counted(above, f"higher {play.suit.singular}")
    text = f"With {higher} still out, someone else may take the trick and the lead."
    return because(Topic.EXIT, text, now.out_above(play.card))


def draw_a_suit(play: Play) -> Reason | None:
    now = play.now
    if not now.out[play.suit] or play.suit is Suit.HEARTS or play.card == QUEEN:
        return None
    left, facts = suit_left(now, play.suit)
    text = f"{capital(left)}, and anyone who holds one must follow instead of throwing you points."
    return because(Topic.SHED_HIGH, text, *facts)


MOTIVES = (
    (lead_the_queen, Stake.NOW | Stake.LATER),
    (flush_the_queen, Stake.QUEEN | Stake.HEARTS_LATER),
    (room_for_the_queen, Stake.QUEEN | Stake.HEARTS_LATER),
    (work_on_a_void, Stake.QUEEN),
    (sure_exit, Stake.NOW | Stake.LATER),
    (make_a_void, Stake.LATER),
    (likely_exit, Stake.NOW | Stake.LATER),
    (early_in_the_suit, Stake.LATER | Stake.HEARTS_NOW),
    (long_spades, Stake.QUEEN),
    (spare_the_guards, Stake.QUEEN),
    (pay_now, Stake.LATER),
    (best_hope, Stake.NOW | Stake.LATER),
    (draw_a_suit, Stake.NOW),
)
"""With the stakes that each accounts for, the most telling first."""
