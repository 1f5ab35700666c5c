"""Why not a card: what it risks or gives up, beside the recommended one."""

from hearts.coach.facts import Claim, Fact, Outcome
from hearts.coach.reason import Reason, Topic, because
from hearts.coach.reasons.phrases import (
    discarder,
    emptying,
    exposed_spade,
    haul,
    later_cost,
    leader_card,
    queen_behind,
    standing,
    suit_left,
)
from hearts.coach.reasons.play import Contrast
from hearts.coach.reasons.stakes import Stake
from hearts.coach.situation import CATCHERS, GUARDS, QUEEN
from hearts.coach.wording import capital
from hearts.rules.cards import Suit


def takes_the_queen(pair: Contrast) -> Reason | None:
    play, now = pair.worse, pair.worse.now
    if play.ducks or (play.card != QUEEN and QUEEN not in now.table):
        return None
    if QUEEN in now.table and pair.better.wins:
        return None
    would = "would" if play.wins else "could"
    sure = [play.takes] if play.wins else []
    if play.card == QUEEN:
        text = f"Your own queen {would} win this trick and cost you 13 points."
        return because(Topic.AVOID_QUEEN, text, now.holds(QUEEN), *sure)
    text = f"It {would} win this trick, and with it the Q♠ and her 13 points."
    return because(Topic.AVOID_QUEEN, text, Fact(Claim.ON_TRICK, (QUEEN,)), play.overtakes, *sure)


def invites_the_queen(pair: Contrast) -> Reason | None:
    play, now = pair.worse, pair.worse.now
    behind = queen_behind(now)
    if play.ducks or behind is None or now.clean_trick:
        return None
    if play.card in CATCHERS:
        text = f"{capital(behind[0])}, and this card is high enough to catch her: 13 points."
        return because(Topic.AVOID_QUEEN, text, *behind[1])
    if play.suit is Suit.SPADES or play.win_chance() < 0.1:
        return None
    danger = discarder(now, play.suit)
    if danger is not None and danger[1]:
        threat, facts = danger[0]
        return because(Topic.AVOID_QUEEN, f"It could win the trick, and {threat}.", *facts)
    if not play.searched or play.option.queen_now - pair.better.option.queen_now < 0.02:
        return None
    left, facts = suit_left(now, play.suit)
    text = f"It could win the trick. {capital(left)}, and anyone with none could drop the Q♠ on it."
    return because(Topic.AVOID_QUEEN, text, *facts, Fact(Claim.OUT, (QUEEN,)))


def takes_points(pair: Contrast) -> Reason | None:
    play, now = pair.worse, pair.worse.now
    if play.ducks or pair.better.wins or not (pair.better.ducks or play.win_chance() > 0.25):
        return None
    would = "would" if play.wins else "could"
    sure = [play.takes] if play.wins else []
    if now.stake and pair.better.ducks:
        target, facts = leader_card(now)
        price, more = haul(play)
        text = f"It beats {target}, so you {would} win the trick and take {price}."
        return because(Topic.DUCK, text, *facts, *more, play.overtakes, *sure)
    if not now.trick.cards and not now.out[play.suit]:
        text = f"Nobody else has {play.suit.plural}, so it wins whatever points they throw on it."
        return because(Topic.DUCK, text, *suit_left(now, play.suit)[1], play.takes)
    if play.suit is Suit.HEARTS and now.below(play.card):
        rank, facts = standing(play)
        text = f"{capital(rank)}, so it {would} win this trick of hearts."
        return because(Topic.DUCK, text, *facts, *sure)
    if (danger := discarder(now, play.suit)) is not None:
        threat, facts = danger[0]
        return because(Topic.DUCK, f"It {would} win the trick, and {threat}.", *facts, *sure)
    return None


def keeps_a_top_spade(pair: Contrast) -> Reason | None:
    now, shed = pair.better.now, pair.better.card
    if shed == QUEEN and pair.better.ducks:
        text = "It leaves the Q♠ in your hand, when you could safely be rid of her now."
        return because(Topic.SHED_QUEEN, text, now.holds(QUEEN), pair.better.loses)
    if shed in CATCHERS and now.queen_out:
        text = f"It leaves you with the {shed.label}, which may have to catch the Q♠ later."
        return because(Topic.SHED_QUEEN, text, now.holds(shed), Fact(Claim.OUT, (QUEEN,)))
    return None


def spends_a_guard(pair: Contrast) -> Reason | None:
    now = pair.worse.now
    exposed = exposed_spade(now)
    if exposed is None or pair.worse.card not in GUARDS or pair.better.card in GUARDS:
        return None
    if pair.better.card == exposed:
        return None
    text = f"It uses up a low spade, and you need those to protect your {exposed.label}."
    return because(Topic.GUARD_QUEEN, text, now.holds(exposed, pair.worse.card))


def spares_the_queen(pair: Contrast) -> Reason | None:
    now = pair.worse.now
    if now.trick.cards or not now.queen_out or pair.better.card not in GUARDS:
        return None
    if pair.worse.suit is Suit.SPADES:
        return None
    text = "It gives whoever has the Q♠ time to throw her on you. A spade lead hunts her instead."
    return because(Topic.FLUSH_SPADES, text, Fact(Claim.OUT, (QUEEN,)), now.holds(pair.better.card))


def misses_a_void(pair: Contrast) -> Reason | None:
    better = pair.better
    phrase = emptying(better.now, better.card)
    # Other reasons are plainer than a void here, unless a top spade needs one.
    plain = better.high if better.now.trick.cards else not better.now.below(better.card)
    plain = plain or better.card in GUARDS or pair.worse.wins
    if phrase is None or (plain and exposed_spade(better.now) is None):
        return None
    suit = better.suit
    text = f"It misses the chance to run out of {suit.plural}, and then to discard on them."
    return because(Topic.MAKE_VOID, text, *phrase[1])


def plays_too_low(pair: Contrast) -> Reason | None:
    play, better, now = pair.worse, pair.better, pair.worse.now
    kept = better.card
    if kept.suit is not play.suit or kept < play.card:
        return None
    cost, facts = later_cost(better)
    if now.clean_trick and play.suit is now.led:
        text = f"It wastes the first trick, your safest chance to be rid of the {kept.label}."
        facts = [Fact(Claim.TRICK_NUMBER, number=1)]
    elif better.ducks and play.suit is now.led:
        text = f"The {kept.label} loses this trick just as surely, and is the riskier one to keep."
        facts = [better.loses, play.loses]
    elif play.wins:
        text = f"You win this trick either way, so you may as well use up the {kept.label}."
        facts = [play.takes, better.takes]
    elif better.wins and not now.behind and not now.stake and kept != QUEEN:
        text = f"It wastes a free trick: you play last, so the {kept.label} would win no points."
        facts = [Fact(Claim.PLAYS_LAST), Fact(Claim.TRICK_POINTS, number=0)]
    elif play.ducks and play.suit is now.led:
        text = f"It is safe for now, but leaves you the {kept.label}, which could win {cost} later."
        facts.append(play.loses)
    else:
        text = f"It leaves you the {kept.label}, which is more likely to win {cost} later."
    return because(Topic.SHED_HIGH, text, now.holds(kept), *facts)


def keeps_a_winner(pair: Contrast) -> Reason | None:
    play, better, now = pair.worse, pair.better, pair.worse.now
    kept = better.card
    if kept.suit is play.suit or not now.below(kept) or (play.high and not play.ducks):
        return None
    if not better.high and not (better.ducks and now.below(kept) > now.below(play.card)):
        return None
    (rank, facts), (cost, more) = standing(better), later_cost(better)
    text = f"It leaves you the {kept.label}, which could win {cost} later: {rank}."
    return because(Topic.SHED_HIGH, text, now.holds(kept), *facts, *more)


def keeps_the_lead(pair: Contrast) -> Reason | None:
    play, better, now = pair.worse, pair.better, pair.worse.now
    if play.wins and not better.wins and not now.stake:
        text = "It is sure to win this trick, and then you have to lead to the next."
        return because(Topic.EXIT, text, play.takes)
    if not pair.more_often(Outcome.WIN_TRICK, 0.1):
        return None
    likelier = f"It is more likely than the {better.card.label} to win the trick"
    if now.stake:
        price, facts = haul(play)
        if play.wins:
            return because(Topic.DUCK, f"It wins this trick, and {price}.", play.takes, *facts)
        return pair.backed(Topic.DUCK, f"{likelier}, and take {price}.", Outcome.WIN_TRICK, *facts)
    return pair.backed(Topic.EXIT, f"{likelier} and leave you to lead.", Outcome.WIN_TRICK)


def spends_the_last_exit(pair: Contrast) -> Reason | None:
    play, now = pair.worse, pair.worse.now
    if play.suit is now.led or now.below(play.card) or not now.above(play.card):
        return None
    kept = (card for card in now.hand if card != play.card and now.out[card.suit])
    if not all(map(now.below, kept)):
        return None
    text = "It is your only card that is sure to lose a trick. Without it, you can get stuck."
    return because(Topic.EXIT, text, *map(now.out_below, sorted(now.hand)))


def spends_an_exit(pair: Contrast) -> Reason | None:
    play, now = pair.worse, pair.worse.now
    if play.suit is pair.better.suit and play.card > pair.better.card:
        return None
    if play.high or not play.bottom or now.below(play.card) > 1 or not now.above(play.card):
        return None
    text = f"It spends a low {play.suit.singular} that you will want later, to lose a trick with."
    return because(Topic.EXIT, text, now.out_below(play.card), now.out_above(play.card))


def queen_more_often(pair: Contrast) -> Reason | None:
    if not pair.more_often(Outcome.TAKE_QUEEN):
        return None
    better = pair.better.card
    topic = Topic.SHED_QUEEN if QUEEN in pair.worse.now.hand else Topic.AVOID_QUEEN
    text = f"You end up taking the Q♠ more often after it than after the {better.label}."
    return pair.backed(topic, text, Outcome.TAKE_QUEEN)


MOTIVES = (
    (takes_the_queen, Stake.QUEEN | Stake.HEARTS_NOW),
    (invites_the_queen, Stake.QUEEN_NOW),
    (keeps_a_top_spade, Stake.LATER),
    (takes_points, Stake.NOW),
    (spends_a_guard, Stake.QUEEN_LATER),
    (spares_the_queen, Stake.QUEEN),
    (spends_the_last_exit, Stake.LATER),
    (misses_a_void, Stake.LATER),
    (plays_too_low, Stake.LATER),
    (keeps_a_winner, Stake.LATER),
    (keeps_the_lead, Stake.NOW | Stake.LATER),
    (spends_an_exit, Stake.LATER),
    (queen_more_often, Stake.QUEEN),
)
"""With the stakes that each accounts for, the most telling first."""
