"""Points for cards, scores for a deal, and the end of a game."""

from collections.abc import Sequence

from hearts.rules.cards import HEARTS, JACK_OF_DIAMONDS, PENALTY_CARDS, QUEEN_OF_SPADES, Hand
from hearts.rules.house import HouseRules, MoonWay
from hearts.rules.seats import NO_SCORES, SEATS, Scores, Seat

MOON = 26
SUN = 52
QUEEN_POINTS = 13
JACK_POINTS = -10
NO_TRICKS_POINTS = -5


def penalty(cards: Hand) -> int:
    """Points for the hearts and the queen among these cards."""
    return len(cards & HEARTS) + QUEEN_POINTS * (QUEEN_OF_SPADES in cards)


def bonus(cards: Hand, rules: HouseRules) -> int:
    """Points for the jack of diamonds, where it counts."""
    return JACK_POINTS if rules.jack_of_diamonds and JACK_OF_DIAMONDS in cards else 0


def scoring_cards(rules: HouseRules) -> Hand:
    return PENALTY_CARDS | {JACK_OF_DIAMONDS} if rules.jack_of_diamonds else PENALTY_CARDS


def shooter(taken: Sequence[Hand]) -> Seat | None:
    """The seat that took every heart and the queen, if any."""
    return next((seat for seat in SEATS if taken[seat] >= PENALTY_CARDS), None)


def is_sun(taken: Sequence[Hand], rules: HouseRules) -> bool:
    """Whether the sun counts, and every trick so far has gone to one seat."""
    return rules.shoot_the_sun and sum(map(bool, taken)) <= 1


def trickless(taken: Sequence[Hand], rules: HouseRules) -> tuple[Seat, ...]:
    """The seats that have taken no trick so far, where that earns a bonus."""
    return tuple(seat for seat in SEATS if rules.no_tricks_bonus and not taken[seat])


def moon_scores(
    shot_by: Seat, rules: HouseRules, way: MoonWay = "add", worth: int = MOON
) -> Scores:
    """What a moon or a sun scores, before any bonus. `way` matters only if the shooter chooses."""
    adds = (way if rules.moon == "choose" else rules.moon) == "add"
    own, others = (0, worth) if adds else (-worth, 0)
    return tuple(own if seat is shot_by else others for seat in SEATS)


def deal_scores(
    taken: Sequence[Hand], rules: HouseRules, way: MoonWay = "add", *, finished: bool = True
) -> Scores:
    """Each seat's score for a deal in which it took these cards.

    `way` matters only if the shooter may choose. A sun and the bonus for taking no trick count
    only in a `finished` deal.
    """
    shot_by = shooter(taken)
    if shot_by is None:
        base = tuple(map(penalty, taken))
    else:
        worth = SUN if finished and is_sun(taken, rules) else MOON
        base = moon_scores(shot_by, rules, way, worth)
    spared = trickless(taken, rules) if finished else ()
    return tuple(
        base[seat] + bonus(taken[seat], rules) + NO_TRICKS_POINTS * (seat in spared)
        for seat in SEATS
    )


def default_way(
    shot_by: Seat, rules: HouseRules, totals: Scores = NO_SCORES, added: Scores | None = None
) -> MoonWay:
    """How a moon is scored if nobody says. Given the choice, add unless that loses the game.

    `totals` are from before the deal. `added` are its scores if the moon is added, by default
    those of a plain moon.
    """
    if rules.moon != "choose":
        return rules.moon
    won_by = winners(totals_after(totals, added or moon_scores(shot_by, rules), rules), rules)
    return "subtract" if won_by and shot_by not in won_by else "add"


def add_scores(one: Scores, other: Scores) -> Scores:
    """A plain sum. A game's totals come from `totals_after`."""
    return tuple(map(sum, zip(one, other, strict=True)))


def totals_after(totals: Scores, scores: Scores, rules: HouseRules) -> Scores:
    """The game's totals once a deal's scores are in, and any exactly on the target are cut."""
    cut = {"ends": rules.target, "halves": rules.target // 2, "resets": 0}[rules.exact_target]
    return tuple(cut if total == rules.target else total for total in add_scores(totals, scores))


def landed(totals: Scores, scores: Scores, rules: HouseRules) -> tuple[Seat, ...]:
    """The seats whose total is cut for landing exactly on the target with these scores."""
    after = totals_after(totals, scores, rules)
    return tuple(seat for seat in SEATS if after[seat] != totals[seat] + scores[seat])


def leaders(totals: Scores) -> tuple[Seat, ...]:
    """The seats with the lowest total."""
    return tuple(seat for seat in SEATS if totals[seat] == min(totals))


def playing_on(totals: Scores, rules: HouseRules) -> bool:
    """Whether the game would be over but for a tie."""
    return rules.tie == "play_on" and max(totals) >= rules.target and len(leaders(totals)) > 1


def winners(totals: Scores, rules: HouseRules) -> tuple[Seat, ...]:
    """Who has won with these totals; nobody while the game goes on."""
    return () if max(totals) < rules.target or playing_on(totals, rules) else leaders(totals)
