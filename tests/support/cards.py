"""Positions written as text, seeded random deals, and the stored cases."""

import json
from pathlib import Path
from random import Random

from hearts.formats.spelling import parse_cards
from hearts.rules.board import Board
from hearts.rules.cards import DECK, PENALTY_CARDS, codes
from hearts.rules.deal import Deal
from hearts.rules.house import RULES, STANDARD, HouseRules
from hearts.rules.legality import restriction
from hearts.rules.seats import Direction, Seat

CASES = Path(__file__).parent.parent / "cases"


def cases(name):
    lines = (CASES / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def cards(text):
    return frozenset(parse_cards(text))


def board_after(plays, **rules):
    """A no-pass board on which North led, and then these cards fell."""
    board = Board(Direction.NONE, HouseRules(**rules)).open(Seat.N)
    for card in parse_cards(plays):
        board = board.play(card)
    return board


def allowed(hand, after, **rules):
    """The legal part of a hand as text, and the rule that bars the rest."""
    legal, bar = restriction(board_after(after, **rules), cards(hand))
    return " ".join(codes(legal)), bar


def shuffled(chance):
    """A deck. Half are lopsided: nearly sorted by suit, or with the point cards together."""
    deck = chance.sample(DECK, 52)
    style = chance.randrange(4)
    if style < 2:
        return deck
    deck.sort(key=(lambda card: card.suit) if style == 2 else PENALTY_CARDS.__contains__)
    for _ in range(chance.choice((0, 1, 3, 8))):
        one, other = chance.randrange(52), chance.randrange(52)
        deck[one], deck[other] = deck[other], deck[one]
    cut = 13 * chance.randrange(4)
    return deck[cut:] + deck[:cut]


def random_rules(chance):
    switches = ("jack_of_diamonds", "points_on_first_trick", "queen_breaks_hearts")
    return HouseRules(**{name: chance.random() < 0.3 for name in switches})


def any_rules(chance):
    """Every rule drawn at random, but the target."""
    rules = {name: rule.metadata.get("choices", (False, True)) for name, rule in RULES.items()}
    del rules["target"]
    return HouseRules(**{name: chance.choice(list(values)) for name, values in rules.items()})


def random_play(seed, rules=None):
    """Every state of a seeded deal played at random, from the first to the last."""
    chance = Random(seed)
    board = Board(STANDARD.direction(seed), rules or random_rules(chance))
    deal = Deal.start(board, shuffled(chance))
    yield deal
    while deal.waiting_for:
        view = deal.view(deal.waiting_for[0])
        deal = deal.act(view.seat, chance.sample(sorted(view.legal), 3 if view.must_pass else 1))
        yield deal


def finished_deal(seed, rules=None):
    *_, deal = random_play(seed, rules)
    return deal


def random_views(seed, rules=None):
    """The view of the seat to act, at each decision of a random deal."""
    return [deal.view(deal.waiting_for[0]) for deal in random_play(seed, rules) if deal.waiting_for]
