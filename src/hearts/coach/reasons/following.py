"""Why to play a card of the suit led."""

from hearts.coach.facts import Claim, Fact, Outcome
from hearts.coach.reason import Reason, Topic, because
from hearts.coach.reasons.phrases import (
    Phrase,
    discarder,
    exit_card,
    haul,
    later_cost,
    leader_card,
    queen_behind,
    suit_left,
)
from hearts.coach.reasons.play import Play
from hearts.coach.reasons.stakes import Stake
from hearts.coach.situation import CATCHERS, GUARDS, QUEEN
from hearts.coach.wording import capital, labels
from hearts.rules.cards import Suit


def _under(play: Play) -> Phrase:
    """`It stays under East's J♦`, or that it is the highest of several that do."""
    now = play.now
    target, facts = leader_card(now)
    ducks = [card for card in play.own if now.ducks(card)]
    if len(ducks) > 1 and ducks[-1] == play.card:
        text = f"It is your highest {play.suit.singular} under {target}"
        return text, [*facts, play.loses, Fact(Claim.HIGHEST_DUCK, (play.card,))]
    return f"It stays under {target}", [*facts, play.loses]


def _stake(play: Play) -> Fact:
    return Fact(Claim.TRICK_POINTS, number=play.now.stake)


def _can_duck(play: Play) -> bool:
    return play.now.ducks(play.own[0])


def queen_under(play: Play) -> Reason | None:
    if play.card != QUEEN or not play.ducks:
        return None
    target, facts = leader_card(play.now)
    text = f"It can't win against {target}, so the queen's 13 points go to someone else."
    return because(Topic.SHED_QUEEN, text, *facts, play.loses)


def duck_the_queen(play: Play) -> Reason | None:
    if QUEEN not in play.now.table or not play.ducks:
        return None
    under, facts = _under(play)
    text = f"{under}, so the 13 points of the Q♠ on this trick go to someone else."
    if play.now.best == QUEEN:
        text = f"{under}, so you don't take her 13 points."
    return because(Topic.AVOID_QUEEN, text, *facts, Fact(Claim.ON_TRICK, (QUEEN,)))


def below_the_queen(play: Play) -> Reason | None:
    now = play.now
    catcher = max(now.hand & CATCHERS, default=None)
    behind = queen_behind(now)
    if play.card not in GUARDS or catcher is None or behind is None or now.ducks(catcher):
        return None
    text = f"{capital(behind[0])}, so stay below her: your {catcher.label} could catch 13 points."
    return because(Topic.AVOID_QUEEN, text, *behind[1], now.holds(catcher))


def hold_the_queen(play: Play) -> Reason | None:
    now = play.now
    if play.suit is not Suit.SPADES or QUEEN not in now.hand or play.card == QUEEN:
        return None
    if play.card in CATCHERS:
        text = "You hold the Q♠ yourself, so nobody can drop her on it."
        if now.hand & GUARDS:
            text = f"{text[:-1]}, and it saves a low spade to protect her."
        return because(Topic.GUARD_QUEEN, text, now.holds(QUEEN), now.own_below(QUEEN))
    if now.ducks(QUEEN):
        return None
    target, facts = leader_card(now)
    would = "could" if now.behind or now.blind else "would"
    text = f"Keep the Q♠ back: she beats {target}, so you {would} take her 13 points yourself."
    if play.ducks:
        text = f"It stays under {target}. Your Q♠ would not, and could bring you 13 points."
        facts.append(play.loses)
    return because(Topic.AVOID_QUEEN, text, *facts, Fact(Claim.OVERTAKES, (QUEEN,)))


def duck_a_discard(play: Play) -> Reason | None:
    danger = discarder(play.now, play.suit)
    if not play.ducks or danger is None:
        return None
    (threat, threat_facts), queen = danger
    under, facts = _under(play)
    topic = Topic.AVOID_QUEEN if queen else Topic.DUCK
    return because(topic, f"{under}, and {threat}.", *facts, *threat_facts)


def duck_points(play: Play) -> Reason | None:
    now = play.now
    if not play.ducks or not now.stake or play.now.ducks(play.own[-1]):
        return None
    under, facts = _under(play)
    what = "this trick of hearts"
    if play.suit is not Suit.HEARTS:
        what = f"the heart{'s' * (now.stake > 1)} on this trick"
    return because(Topic.DUCK, f"{under}, so someone else takes {what}.", *facts, _stake(play))


def duck_a_thin_suit(play: Play) -> Reason | None:
    now = play.now
    if not play.ducks or not now.behind or now.clean_trick or now.ducks(play.own[-1]):
        return None
    queen = queen_behind(now) is not None and play.suit is not Suit.SPADES
    if not queen and not now.out[Suit.HEARTS]:
        return None
    under, facts = _under(play)
    left, left_facts = suit_left(now, play.suit)
    threat = "the Q♠" if queen else "a heart"
    facts += [Fact(Claim.OUT, (QUEEN if queen else now.out[Suit.HEARTS][0],))]
    if len(now.out[play.suit]) > 6:
        text = (
            f"{under}, in case someone after you is out of {play.suit.plural} and throws {threat}."
        )
    else:
        text = f"{under}. {capital(left)}, so someone after you may have none and throw {threat}."
    return because(Topic.AVOID_QUEEN if queen else Topic.DUCK, text, *facts, *left_facts)


def shed_a_catcher(play: Play) -> Reason | None:
    now = play.now
    if play.card not in CATCHERS or not now.queen_out:
        return None
    out = Fact(Claim.OUT, (QUEEN,))
    gain = "a safe moment to be rid of a spade that could catch"
    if play.ducks:
        under, facts = _under(play)
        return because(Topic.SHED_QUEEN, f"{under}: {gain} the Q♠ later.", *facts, out)
    if not now.behind:
        text = f"You play last and the Q♠ is not on the trick: {gain} her later."
        return because(Topic.SHED_QUEEN, text, Fact(Claim.PLAYS_LAST), out)
    if queen_behind(now) is None:
        facts = [Fact(Claim.LACKS, (QUEEN,), seat) for seat in now.behind]
        return because(Topic.SHED_QUEEN, f"Nobody after you has the Q♠: {gain} her later.", *facts)
    if not now.hand & GUARDS or play.worry is not Stake.QUEEN_LATER:
        return None
    text = "It could catch the Q♠ now, but it is even more likely to if you keep it."
    return because(Topic.SHED_QUEEN, text, out, *play.expect(Outcome.TAKE_QUEEN))


def first_trick(play: Play) -> Reason | None:
    if not play.now.clean_trick or play.now.stake or play.bottom or (play.ducks and not play.top):
        return None
    low = play.own[0]
    text = (
        "Hearts and the Q♠ are barred on the first trick, so it is safe to play high "
        f"and save the {low.label}."
    )
    return because(Topic.SHED_HIGH, text, Fact(Claim.TRICK_NUMBER, number=1), play.now.holds(low))


def free_trick(play: Play) -> Reason | None:
    now = play.now
    if now.behind or now.stake or play.ducks or now.blind or play.card == QUEEN:
        return None
    facts = [Fact(Claim.PLAYS_LAST), _stake(play), play.takes]
    opening = "You play last and there are no points on the trick, so"
    way_out = exit_card(now, play.card)
    if not play.top:
        text = f"{opening} it is free to win, and you get to choose the next lead."
    elif way_out is not None and now.board.tricks:
        text = f"{opening} use up a high card for free. Then the {way_out.label} can lose the lead."
        facts += [now.holds(way_out), now.out_below(way_out)]
    else:
        text = f"{opening} win it for free and be rid of a high {play.suit.singular}."
    return because(Topic.SHED_HIGH, text, *facts)


def cannot_duck(play: Play) -> Reason | None:
    now = play.now
    if _can_duck(play) or play.card == QUEEN:
        return None
    target, facts = leader_card(now)
    facts.append(Fact(Claim.OVERTAKES, tuple(play.own)))
    if play.top and now.taker(play.own[0]) is now.seat:
        text = f"You win this trick with any of your {play.suit.plural}, so use up a high one."
        sure = (Fact(Claim.TAKES, (card,), now.seat) for card in play.own)
        return because(Topic.SHED_HIGH, text, *sure)
    if not play.bottom:
        low = play.own[0]
        text = f"You can't get under {target}, so use up a higher card and save the {low.label}."
        return because(Topic.SHED_HIGH, text, *facts, now.holds(low))
    if now.behind and not play.wins:
        text = f"You can't get under {target}, but this is the easiest card for others to beat."
        return because(Topic.DUCK, text, *facts, now.out_above(play.card))
    return None


def early_in_the_suit(play: Play) -> Reason | None:
    now = play.now
    out = len(now.out[play.suit])
    if play.ducks or now.stake or not now.behind or not play.top or play.card == QUEEN:
        return None
    if now.void_in(play.suit, now.behind) or out < len(now.behind) + 2:
        return None
    if play.suit is Suit.SPADES and now.queen_out:
        return None
    left, facts = suit_left(now, play.suit)
    text = (
        f"{capital(left.removeprefix('only '))}, so the others can probably follow suit: "
        "a good time to use up your highest."
    )
    return because(Topic.SHED_HIGH, text, *facts)


def safe_spade(play: Play) -> Reason | None:
    now = play.now
    if play.card not in GUARDS or not now.queen_out or play.ducks or play.bottom or now.stake:
        return None
    low = play.own[0]
    text = f"A spade below the Q♠ can't catch her, so use this one and save the {low.label}."
    return because(Topic.SHED_HIGH, text, Fact(Claim.OUT, (QUEEN,)), now.holds(low))


def shed_under(play: Play) -> Reason | None:
    ducks = [card for card in play.own if play.now.ducks(card)]
    if not play.ducks or ducks[-1] not in play.option.cards or ducks[0] in play.option.cards:
        return None
    under, facts = _under(play)
    text = f"{under}, so you lose the trick and save the {ducks[0].label}."
    return because(Topic.SHED_HIGH, text, *facts, play.now.holds(ducks[0]))


def cheap_points(play: Play) -> Reason | None:
    now = play.now
    if play.ducks or QUEEN in now.table or QUEEN in play.own or not _can_duck(play):
        return None
    low = play.own[0]
    (price, facts), (_, queen) = haul(play), later_cost(play)
    risk = f"It takes {price}" if now.stake and play.wins else "It may win this trick"
    worse = "keeping it until the Q♠ can fall on it" if queen else "winning with it later"
    text = f"{risk}, but that is cheaper than {worse}. It also saves the {low.label}."
    facts += [play.takes] if play.wins else []
    return because(Topic.EXIT, text, *facts, *queen, now.holds(low), play.overtakes)


def stay_off_lead(play: Play) -> Reason | None:
    now = play.now
    if not play.ducks:
        return None
    under, facts = _under(play)
    if not now.ducks(play.own[-1]):
        text = f"{under}, so someone else has to lead to the next trick."
        return because(Topic.EXIT, text, *facts)
    kept = play.own[-1]
    if play.top or not now.is_high(kept):
        text = f"None of your {play.suit.plural} can win this trick, so you are safe for now."
        return because(Topic.DUCK, text, Fact(Claim.LOSES, tuple(play.own)))
    text = f"{under}, and keeps your {kept.label} for winning a trick while that is still safe."
    return because(Topic.DUCK, text, *facts, now.holds(kept))


def queen_overtaken(play: Play) -> Reason | None:
    catchers = play.now.hidden & CATCHERS
    if play.card != QUEEN or play.ducks or play.wins or not catchers:
        return None
    text = f"A later player may have to cover her with the {labels(catchers, 'or')}."
    return because(Topic.SHED_QUEEN, text, Fact(Claim.OUT, tuple(sorted(catchers))))


MOTIVES = (
    (queen_under, Stake.QUEEN | Stake.HEARTS_LATER),
    (duck_the_queen, Stake.NOW | Stake.LATER),
    (below_the_queen, Stake.QUEEN),
    (shed_a_catcher, Stake.LATER),
    (hold_the_queen, Stake.NOW | Stake.LATER),
    (first_trick, Stake.LATER),
    (duck_a_discard, Stake.NOW),
    (duck_points, Stake.NOW | Stake.LATER),
    (free_trick, Stake.LATER),
    (early_in_the_suit, Stake.LATER),
    (safe_spade, Stake.LATER),
    (cannot_duck, Stake.NOW | Stake.LATER),
    (shed_under, Stake.LATER),
    (duck_a_thin_suit, Stake.NOW),
    (cheap_points, Stake.LATER),
    (stay_off_lead, Stake.LATER),
    (queen_overtaken, Stake.QUEEN),
)
"""With the stakes that each accounts for, the most telling first."""
