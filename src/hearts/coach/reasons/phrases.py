"""Parts of sentences that several reasons share, each with the facts that it asserts."""

from hearts.coach.facts import Claim, Fact
from hearts.coach.reason import Reason, Topic, because
from hearts.coach.reasons.play import Play
from hearts.coach.reasons.stakes import Stake
from hearts.coach.situation import CATCHERS, GUARDS, JACK, QUEEN, Situation
from hearts.coach.wording import agreeing, counted, points
from hearts.rules.cards import Card, Suit
from hearts.rules.scoring import penalty

Phrase = tuple[str, list[Fact]]


def standing(play: Play) -> Phrase:
    """`only two clubs still out can beat it`: why a card tends to win."""
    now, suit = play.now, play.suit.singular
    above, below = now.above(play.card), now.below(play.card)
    if not above:
        return f"no {suit} still out can beat it", [now.out_above(play.card)]
    if above <= 3 and above < below:
        text = f"only {counted(above, suit)} still out can beat it"
        return text, [now.out_above(play.card)]
    text = f"{counted(below, f'lower {suit}')} {agreeing(below, 'is', 'are')} still out"
    return text, [now.out_below(play.card)]


def later_cost(play: Play) -> Phrase:
    """What the card could win if it were kept: `the Q♠`, when the play-outs fear her most."""
    now = play.now
    feared = play.worry is Stake.QUEEN_LATER or not now.out[Suit.HEARTS]
    if now.queen_out and feared and play.card not in GUARDS:
        return "the Q♠", [Fact(Claim.COULD_CATCH, (play.card,))]
    return "points", []


def haul(play: Play) -> Phrase:
    """`4 points`, `at least 2 points`: what winning the trick with this card would cost."""
    now = play.now
    total = now.stake + penalty(frozenset({play.card}))
    text = f"{'at least ' * bool(now.behind or now.blind)}{points(total)}"
    return text, [Fact(Claim.TRICK_POINTS, (play.card,), number=total)]


def leader_card(now: Situation) -> Phrase:
    """`East's J♦`: the card that is winning the trick."""
    assert now.best is not None
    if now.blind:
        return f"the {now.best.label}", [Fact(Claim.ON_TRICK, (now.best,))]
    winner = now.trick.winner
    return f"{now.names[winner]}'s {now.best.label}", [Fact(Claim.WINNING, (now.best,), winner)]


def suit_left(now: Situation, suit: Suit) -> Phrase:
    """`only two clubs are still out`."""
    number = len(now.out[suit])
    text = f"{'only ' * (0 < number <= 4)}{counted(number, suit.singular)}"
    fact = Fact(Claim.OUT_IN_SUIT, suit=suit, number=number)
    return f"{text} {agreeing(number, 'is', 'are')} still out", [fact]


def discarder(now: Situation, suit: Suit) -> tuple[Phrase, bool] | None:
    """A later seat that is out of the suit and may throw points, and whether that is the queen."""
    void = [] if now.clean_trick else now.void_in(suit, now.behind)
    hearts = now.out[Suit.HEARTS]
    for cards, threat in (([QUEEN], "drop the Q♠"), (hearts, "throw a heart")):
        for seat in void:
            if held := [card for card in cards if seat in now.holders(card)]:
                facts = [
                    Fact(Claim.LENGTH, seat=seat, suit=suit, number=0),
                    Fact(Claim.PLAYS_LATER, seat=seat),
                    Fact(Claim.MAY_HOLD, (held[0],), seat),
                ]
                text = f"{now.names[seat]} is out of {suit.plural} and may {threat}"
                return (text, facts), held == [QUEEN]
    return None


def queen_behind(now: Situation) -> Phrase | None:
    """`West has yet to play and may hold the Q♠`, when a later seat may."""
    holders = now.holders(QUEEN)
    later = [seat for seat in now.behind if seat in holders]
    if not later:
        return None
    facts = [Fact(Claim.PLAYS_LATER, seat=later[0]), Fact(Claim.MAY_HOLD, (QUEEN,), later[0])]
    if len(later) > 1 and not now.trick.cards:
        return "the Q♠ is still out", [Fact(Claim.OUT, (QUEEN,))]
    if len(later) > 1:
        return "someone still to play may hold the Q♠", facts
    if len(holders) == 1 and not now.board.unseen:
        facts.append(Fact(Claim.HOLDS, (QUEEN,), later[0]))
        return f"{now.names[later[0]]} has the Q♠ and is still to play", facts
    return f"{now.names[later[0]]} is still to play and may hold the Q♠", facts


def exposed_spade(now: Situation) -> Card | None:
    """The own spade that low spades protect: the queen, or else one that could catch her."""
    if QUEEN in now.hand:
        return QUEEN
    return min(now.hand & CATCHERS, default=None) if now.queen_out else None


def worst_card(now: Situation, outside: Suit) -> Card | None:
    """The card of another suit that the seat would most like to throw away."""
    spade = exposed_spade(now)
    if spade is not None and outside is not Suit.SPADES:
        return spade
    tops = [own[-1] for own in now.own if own and own[-1].suit is not outside]
    prize = JACK if now.rules.jack_of_diamonds else None
    return max(
        (card for card in tops if now.is_high(card) and card != prize),
        key=lambda card: (card.suit is Suit.HEARTS, -now.above(card)),
        default=None,
    )


def emptying(now: Situation, card: Card) -> Phrase | None:
    """`is your last club, so the next club lead lets you throw away your Q♠`."""
    suit, worst = card.suit.singular, worst_card(now, card.suit)
    if len(now.own[card.suit]) > 1 or worst is None:
        return None
    if len(now.out[card.suit]) < (2 if now.trick.cards else 4):
        return None
    text = f"is your last {suit}, so the next {suit} lead lets you throw away your {worst.label}"
    return text, [now.length(card.suit), now.holds(card, worst)]


def make_a_void(play: Play) -> Reason | None:
    phrase = emptying(play.now, play.card)
    return None if phrase is None else because(Topic.MAKE_VOID, f"It {phrase[0]}.", *phrase[1])


def exit_card(now: Situation, besides: Card) -> Card | None:
    """An own card that every card out in its suit beats, and that could be led next."""
    for suit in Suit:
        own = [card for card in now.own[suit] if card != besides]
        may_lead = suit is not Suit.HEARTS or now.board.hearts_broken
        if may_lead and own and own[0] != QUEEN and now.out[suit] and not now.below(own[0]):
            return own[0]
    return None
