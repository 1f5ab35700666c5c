"""Why not a card: what it risks or gives up, beside the recommended one."""

from dataclasses import dataclass

from hearts.coach import alerts
from hearts.coach.facts import Claim, Fact, Outcome
from hearts.coach.reason import Reason, Topic, because
from hearts.coach.reasons.play import (
    Play,
    discarder,
    emptying,
    exposed_spade,
    leader_card,
    queen_behind,
    suit_left,
)
from hearts.coach.reasons.stakes import Stake
from hearts.coach.situation import CATCHERS, GUARDS, JACK, QUEEN
from hearts.coach.wording import capital, points
from hearts.rules.cards import Suit


@dataclass(frozen=True, slots=True)
class Contrast:
    worse: Play
    better: Play

    def more_often(self, outcome: Outcome, margin: float = 0.03) -> bool:
        """Whether the outcome followed the worse card clearly more often in the play-outs."""
        pairs = zip(self.worse.expect(outcome), self.better.expect(outcome), strict=True)
        return any(worse.chance - better.chance >= margin for worse, better in pairs)

    def backed(self, topic: Topic, text: str, outcome: Outcome, *facts: Fact) -> Reason:
        return because(
            topic, text, *facts, *self.worse.expect(outcome), *self.better.expect(outcome)
        )

    @property
    def reversed(self) -> "Contrast":
        return Contrast(self.better, self.worse)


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
    text = f"The Q♠ is on this trick, and it {would} win her: 13 points."
    return because(Topic.AVOID_QUEEN, text, Fact(Claim.ON_TRICK, (QUEEN,)), play.overtakes, *sure)


def invites_the_queen(pair: Contrast) -> Reason | None:
    play, now = pair.worse, pair.worse.now
    behind = queen_behind(now)
    if play.ducks or behind is None or now.clean_trick:
        return None
    if play.card in CATCHERS:
        text = f"{capital(behind[0])}. Played under this card, she would cost you 13 points."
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
        text = f"It beats {target}, so you {would} take the {points(now.stake)} on this trick."
        facts += [play.overtakes, Fact(Claim.TRICK_POINTS, number=now.stake)]
        return because(Topic.DUCK, text, *facts, *sure)
    if play.suit is Suit.HEARTS:
        out, facts = play.rank_out()
        return because(Topic.DUCK, f"It {would} win a trick of hearts: {out}.", *facts, *sure)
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
    text = f"It uses up a low spade, and you need those to protect your {exposed.label}."
    return because(Topic.GUARD_QUEEN, text, now.holds(exposed, pair.worse.card))


def spares_the_queen(pair: Contrast) -> Reason | None:
    now = pair.worse.now
    if now.trick.cards or not now.queen_out or pair.better.card not in GUARDS:
        return None
    if pair.worse.suit is Suit.SPADES:
        return None
    text = "It gives the holder of the Q♠ time to throw her on you. A low spade hunts her instead."
    return because(Topic.FLUSH_SPADES, text, Fact(Claim.OUT, (QUEEN,)), now.holds(pair.better.card))


def misses_a_void(pair: Contrast) -> Reason | None:
    better = pair.better
    phrase = emptying(better.now, better.card)
    if phrase is None:
        return None
    text = f"The {better.card.label} does more: it {phrase[0]}."
    return because(Topic.MAKE_VOID, text, *phrase[1])


def keeps_a_winner(pair: Contrast) -> Reason | None:
    play, better, now = pair.worse, pair.better, pair.worse.now
    kept = better.card
    if kept.suit is play.suit and kept > play.card:
        text = (
            f"It spends a lower {kept.suit.singular} and leaves you the {kept.label}, "
            "which is harder to lose a trick with later."
        )
        return because(Topic.SHED_HIGH, text, now.holds(kept, play.card))
    if kept.suit is play.suit or not better.high or (play.high and not play.ducks):
        return None
    out, facts = better.rank_out()
    text = f"It leaves you the {kept.label}, which could win points later: {out}."
    return because(Topic.SHED_HIGH, text, now.holds(kept), *facts)


def keeps_the_lead(pair: Contrast) -> Reason | None:
    play, better, now = pair.worse, pair.better, pair.worse.now
    if play.wins and not better.wins:
        text = "It is sure to win this trick, and then you have to lead to the next."
        return because(Topic.EXIT, text, play.takes)
    if not pair.more_often(Outcome.WIN_TRICK, 0.15):
        return None
    text = f"It is more likely than the {better.card.label} to win the trick and leave you to lead."
    return pair.backed(Topic.EXIT, text, Outcome.WIN_TRICK, now.holds(better.card))


def spends_an_exit(pair: Contrast) -> Reason | None:
    play, now = pair.worse, pair.worse.now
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


def gives_up_a_moon(pair: Contrast) -> Reason | None:
    if not pair.reversed.more_often(Outcome.OWN_MOON):
        return None
    how = "throws away" if pair.worse.option.moon[pair.worse.now.seat] < 0.02 else "hurts"
    text = f"It {how} your chance to shoot the moon, which the {pair.better.card.label} keeps."
    return pair.backed(Topic.SHOOT_MOON, text, Outcome.OWN_MOON)


def allows_a_moon(pair: Contrast) -> Reason | None:
    now = pair.worse.now
    if not pair.more_often(Outcome.OTHER_MOON):
        return None
    rival = now.lone_rival
    spends = pair.worse.card == alerts.stopper(now) and pair.worse.ducks
    act = "It throws away the heart that could stop" if spends else "It makes it harder to stop"
    if rival is None:
        return pair.backed(Topic.STOP_MOON, f"{act} someone shooting the moon.", Outcome.OTHER_MOON)
    text = f"{act} a moon, and {now.names[rival]} has every point so far."
    return pair.backed(Topic.STOP_MOON, text, Outcome.OTHER_MOON, now.all_points(rival))


def misses_the_jack(pair: Contrast) -> Reason | None:
    now = pair.worse.now
    if not now.rules.jack_of_diamonds or not pair.reversed.more_often(Outcome.TAKE_JACK):
        return None
    text = (
        f"It makes you less likely to win the {JACK.label}, which takes 10 points off your score."
    )
    return pair.backed(Topic.JACK, text, Outcome.TAKE_JACK)


MOTIVES = (
    (takes_the_queen, Stake.QUEEN | Stake.HEARTS_NOW),
    (invites_the_queen, Stake.QUEEN_NOW),
    (keeps_a_top_spade, Stake.LATER),
    (takes_points, Stake.NOW),
    (spends_a_guard, Stake.QUEEN_LATER),
    (spares_the_queen, Stake.QUEEN),
    (misses_a_void, Stake.LATER),
    (keeps_a_winner, Stake.LATER),
    (keeps_the_lead, Stake.NOW | Stake.LATER),
    (spends_an_exit, Stake.LATER),
    (queen_more_often, Stake.QUEEN),
    (gives_up_a_moon, Stake.OWN_MOON),
    (allows_a_moon, Stake.OTHER_MOON),
    (misses_the_jack, Stake.JACK),
)
"""With the stakes that each accounts for, the most telling first."""
