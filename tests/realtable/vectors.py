"""Prints the cases against which `web/src/realtable/forecast.test.ts` checks the browser.

They are made afresh for every run, so they cannot go stale.
"""

import json
from dataclasses import asdict, replace
from itertools import product
from random import Random

from benchmarks.realtable.tapping import any_rules, set_up, tapped, taps_for
from hearts.formats.fields import write_by_seat
from hearts.realtable import ME, Stage
from hearts.realtable.scores import from_typed
from hearts.rules.board import Board
from hearts.rules.cards import DECK
from hearts.rules.deal import Deal
from hearts.rules.errors import HeartsError
from hearts.rules.house import MOON_WAYS, RULES, STANDARD, HouseRules
from hearts.rules.seats import SEATS
from hearts.wire.realtable import real_table
from tests.support.cards import shuffled

GAMES = 18
DEALS = 3


def played(board, chance):
    """A deal in which one seat often has the high cards and tries for every trick."""
    greedy = chance.choice([*SEATS, None, None, None])
    deck = shuffled(chance)
    if greedy is not None:
        deck = sorted(DECK, key=lambda card: card.rank + chance.uniform(0, 2.5), reverse=True)
        deck = deck[:13] + chance.sample(deck[13:], 39)
        deck = deck[-13 * greedy :] + deck[: -13 * greedy]
    deal = Deal.start(board, deck)
    while deal.waiting_for:
        view = deal.view(deal.waiting_for[0])
        cards = chance.sample(sorted(view.legal), len(view.legal))
        if greedy is not None:
            cards.sort(key=lambda card: card.rank, reverse=(view.seat is greedy) != view.must_pass)
        deal = deal.act(view.seat, cards[: 3 if view.must_pass else 1])
    return deal


class Game:
    """Taps that a player might make offline, and the server's table after each."""

    def __init__(self, rules, chance):
        self.chance, self.journal = chance, set_up(STANDARD)
        self.taps, self.tables = [], []
        self.look()
        self.tap(type="setup", rules=asdict(rules), names={"W": "Lena"})

    @property
    def game(self):
        return self.journal.game

    def look(self):
        self.tables.append(real_table(self.journal, coached=False).model_dump(mode="json"))

    def tap(self, **tap):
        self.journal = tapped(self.journal, tap)
        self.taps.append(tap)
        self.look()

    def sometimes(self, share):
        return self.chance.random() < share

    def deal(self):
        chance, entries = self.chance, self.game.entries
        if entries.rules.passing == "rotate" and self.sometimes(0.2):
            self.tap(type="setup", direction=chance.choice(["right", "across", "none"]))
        deal = played(Board(self.game.entries.direction, entries.rules), chance)
        if self.sometimes(0.5):
            self.near_the_end(deal.board.result)
        if self.sometimes(0.1):
            return self.penalty(self.game.opened, thrown_in=True)
        if self.sometimes(0.6):
            self.cards(deal.view(ME))
        if not self.game.row.state.over:
            scores = deal.board.result
            if deal.board.shooter is not None and not deal.board.sun and self.sometimes(0.5):
                bonuses = [-5 * (seat in deal.board.trickless) for seat in SEATS]
                scores = [sum(pair) for pair in zip(deal.board.points, bonuses, strict=True)]
            self.tap(type="scores", scores=write_by_seat(scores))
        if self.game.row.state.stage is Stage.MOON:
            self.tap(type="moon", way=chance.choice(MOON_WAYS))
        if self.sometimes(0.2):
            self.penalty(chance.randint(0, self.game.opened))
        if self.sometimes(0.15):
            rules = replace(any_rules(chance), target=entries.rules.target + 20)
            self.tap(type="setup", rules=asdict(rules), rescore=self.sometimes(0.4))
        return None

    def near_the_end(self, scores):
        """Totals from which this deal lands on the target or passes it, with a tie for lowest."""
        worst, target = scores.index(max(scores)), self.game.rules.target
        totals = [30 - score for score in scores]
        totals[worst] = target - scores[worst] + self.chance.choice((0, 0, 1))
        if min(totals) >= 0 and max(totals) < target and not self.game.winners:
            self.tap(type="setup", totals=write_by_seat(totals))

    def penalty(self, deal, thrown_in=False):
        points = write_by_seat(self.chance.sample([26, 0, 0, 0], 4))
        thrown_in = thrown_in or self.game.deals[deal].thrown_in
        self.tap(type="penalty", deal=deal, points=points, thrown_in=thrown_in)

    def cards(self, view):
        """Most cards go in by the line, to keep the cases few. Some are tapped, or slip."""
        if view.passed and self.sometimes(0.15):
            self.tap(type="skip-pass", skipped=True)
            held = (view.dealt - view.passed) | view.received
            view = replace(view, dealt=held, passed=frozenset(), received=frozenset())
        taps = taps_for(view)
        own = [tap["cards"][0] for tap in taps[:-52] if tap["type"] == "cards"]
        self.tap(type="typed", text=" ".join(own[:12]).lower().replace("t", "10"))
        self.tap(type="cards", cards=own[12:13])
        for at in range(13, len(own), 3):
            self.tap(type="cards", cards=own[at : at + 3])
        if taps[-53]["type"] == "leader":
            named = {"type": "typed", "text": self.game.names[view.board.tricks[0].leader]}
            self.tap(**self.chance.choice((taps[-53], named)))
        for number, trick in enumerate(view.board.tricks):
            if self.sometimes(0.02):
                return
            self.trick(number, trick)
            state = self.game.row.state
            if state.stage is Stage.PLAYS and state.result and self.sometimes(0.5):
                self.tap(type="end")
                return

    def trick(self, number, trick):
        codes = [card.code for card in trick.cards]
        place = self.chance.randrange(4)
        spot = {"part": "plays", "place": 4 * number + place}
        theirs = trick.leader.after(place) is not ME
        if number and theirs and self.sometimes(0.06):
            self.tap(type="typed", text=" ".join([*codes[:place], "?", *codes[place + 1 :]]))
            self.tap(type="taker", trick=number, seat=trick.winner.name)
            if self.sometimes(0.3):
                self.tap(type="change", spot=spot, card=codes[place])
        elif self.sometimes(0.9):
            implied = number == 0 and trick.leader is not ME
            self.tap(type="typed", text=", ".join(codes[implied:]))
        else:
            for code in codes:
                self.tap(type="cards", cards=[code])
            self.tap(type="undo")
            self.tap(type="cards", cards=codes[3:])
            self.tap(type="remove", spot=spot)
            typed = {"type": "typed", "text": codes[place], "spot": spot, "before": True}
            self.tap(
                **self.chance.choice(
                    (typed, {"type": "insert", "spot": spot, "card": codes[place]})
                )
            )


def games():
    """Each value of each house rule is in a game alone, and then in mixed ones."""
    chance = Random(1)
    alone = [
        HouseRules(**{key: value})
        for key, rule in RULES.items()
        for value in rule.metadata.get("choices", [60 if key == "target" else True])
        if value != rule.default
    ]
    mixed = [any_rules(chance) for _ in range(GAMES)]
    for rules in [*alone, *mixed, *(replace(rules, moon="choose") for rules in mixed[:8])]:
        game = Game(rules, chance)
        for _ in range(DEALS):
            game.deal()
            game.tap(type="next")
        yield {"taps": game.taps, "tables": game.tables}


def typed_scores():
    """Scores, mostly near to possible ones, with their result or the reason that they have none."""
    chance = Random(2)
    numbers = (0, 0, 0, -5, -5, -10, 3, 13, 16, 21, 26, 26, -26, 42, 47, 52, -52)
    for moon, *switches in product(RULES["moon"].metadata["choices"], *[(False, True)] * 3):
        keys = ("jack_of_diamonds", "shoot_the_sun", "no_tricks_bonus")
        rules = HouseRules(moon=moon, **dict(zip(keys, switches, strict=True)))
        for _ in range(300):
            own, other, total = *chance.choices(numbers, k=2), chance.choice((26, 21, 16, 11))
            three = chance.choices(numbers, k=3)
            scores = chance.choice(([own, other, other, other], [*three, total - sum(three)]))
            chance.shuffle(scores)
            way = chance.choice([None, *MOON_WAYS])
            try:
                result = from_typed(tuple(scores), rules, way)
                shooter = None if result.shooter is None else result.shooter.name
                expected = {
                    "scores": write_by_seat(result.scores),
                    "moon": shooter,
                    "sun": result.sun,
                    "trickless": [seat.name for seat in result.trickless],
                    "way": result.way,
                }
            except HeartsError as error:
                expected = error.message
            yield {
                "typed": write_by_seat(scores),
                "rules": asdict(rules),
                "way": way,
                "expected": expected,
            }


if __name__ == "__main__":
    print(json.dumps({"games": list(games()), "scores": list(typed_scores())}))
