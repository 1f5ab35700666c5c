"""What each of the coach's messages asserts, as checks against the true deal.

An argument means the same in every message, so it is checked by its name. What a sentence asserts
beyond its arguments is listed by key.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fnmatch import fnmatch
from functools import cache
from operator import lt
from typing import Any

from benchmarks.coach.truth import Truth
from hearts.coach.situation import CATCHERS, GUARDS, JACK, QUEEN
from hearts.messages import Message
from hearts.rules.cards import HEARTS, PENALTY_CARDS, Card, Suit
from hearts.rules.scoring import penalty


@dataclass(frozen=True)
class Said:
    """A message, and the card or pass that it speaks of."""

    truth: Truth
    message: Message
    cards: tuple[Card, ...]

    def __getitem__(self, name: str) -> Any:
        return dict(self.message.arguments).get(name)

    def listed(self, name: str) -> set[Card]:
        return set(self[name]) if isinstance(self[name], tuple) else {self[name]}

    @property
    def card(self) -> Card:
        return self.cards[0]

    @property
    def playing(self) -> bool:
        return len(self.cards) == 1

    @property
    def kept(self) -> set[Card]:
        return set(self.truth.hand).difference(self.cards)

    def ducks(self, card: Card) -> bool:
        best = self.truth.trick.best
        return best is not None and (card.suit is not best.suit or card < best)

    def as_good_as_top(self, cards: list[Card]) -> bool:
        """Whether no card in play lies between this one and the highest of these."""
        return not any(self.card < one < max(cards) for one in self.truth.others | self.truth.table)


Check = Callable[[Said], object]


def _held(name: str) -> Check:
    return lambda s: s.listed(name) <= s.truth.hand


def _left(s: Said) -> bool:
    gone = {s["better"]} if s["better"] is not None else set(s.cards)
    return bool(s["left"] == len(set(s.truth.own(s["suit"])) - gone))


def _guards(s: Said) -> bool:
    spades = set(s.truth.own(Suit.SPADES)) - {QUEEN}
    counts = (spades, spades & GUARDS, spades & s.kept, spades & s.kept & GUARDS)
    return s["guards"] in map(len, counts)


def _cover(s: Said) -> bool:
    covered = s.card if s["kept"] is None else s["kept"]
    lows = [low for low in s.truth.own(s["suit"]) if low < covered and low in s.kept]
    if covered not in CATCHERS | {QUEEN}:
        # A low card is beaten by most of those out, and by one that the covered card would beat.
        above = s.truth.above
        lows = [low for low in lows if above(low) > max(s.truth.below(low), above(covered))]
    return bool(0 < s["cover"] <= len(lows))


BY_ARGUMENT: dict[str, Check] = {
    **{name: _held(name) for name in ("card", "cards", "better", "other", "danger", "keep")},
    "kept": lambda s: s.listed("kept") <= s.kept,
    "exit": lambda s: s["exit"] in s.kept and s.truth.above(s["exit"]) > s.truth.below(s["exit"]),
    "higher": lambda s: s["higher"] in s.kept and (not s.playing or s["higher"] > s.card),
    "lower": lambda s: s["lower"] in s.kept and s["lower"] < s.card,
    "top": lambda s: s["top"] == s.truth.trick.best,
    "winner": lambda s: s["winner"] is s.truth.trick.winner,
    "led_by": lambda s: s["led_by"] is s.truth.trick.leader,
    "took": lambda s: s["took"] is s.truth.board.tricks[-1].winner,
    "played": lambda s: s["played"] in s.truth.board.played,
    "player": lambda s: (s["player"], s["played"]) in s.truth.board.plays,
    "void": lambda s: (
        s["void"] in s.truth.later
        and all(card.suit is not s["suit"] for card in s.truth.deal.hand(s["void"]))
    ),
    "stake": lambda s: s["stake"] == penalty(s.truth.table) > 0,
    "points": lambda s: s["points"] == penalty(s.truth.table | {s.card}) > 0,
    "above": lambda s: s["above"] == s.truth.above(s.card) > 0,
    "below": lambda s: s["below"] == s.truth.below(s.card) > 0,
    "out": lambda s: s["out"] == len(s.truth.out(s.card.suit)),
    "later": lambda s: s["later"] == len(s.truth.later),
    "left": _left,
    "guards": _guards,
    "cover": _cover,
    "threat": lambda s: s["threat"] in s.truth.others,
    "holder": lambda s: QUEEN in s.truth.deal.hand(s["holder"]),
    "high": lambda s: all(map(lt, s.truth.own(s["suit"]), s.truth.out(s["suit"]))),
    "follower": lambda s: s.truth.deal.hand(s["follower"]).issuperset(s.truth.out(s["suit"])),
    "holders": lambda s: any(QUEEN in s.truth.deal.hand(seat) for seat in s["holders"]),
    "taker": lambda s: QUEEN in s.truth.board.taken[s["taker"]],
    "scorer": lambda s: s["scorer"] in s.truth.scorers,
    "rival": lambda s: s.truth.scorers == {s["rival"]},
    "received": lambda s: s.listed("received") <= s.truth.view.received,
    "passed": lambda s: s.listed("passed") <= s.truth.view.passed,
    "leader": lambda s: s.truth.totals[s["leader"]] == min(s.truth.totals),
    "needed": lambda s: s["needed"] == s["target"] - s.truth.totals[s["near"]] > 0,
}


def _puts_out(s: Said, card: Card) -> bool:
    near = s["near"] if s["near"] is not None else s.truth.seat
    totals = (end.board.scores[near] + end.board.points[near] for end in s.truth.ends(card))
    return all(total >= s["target"] for total in totals)


def _own(s: Said) -> list[Card]:
    return s.truth.own(s.card.suit)


def _queen_later(s: Said) -> bool:
    return any(QUEEN in s.truth.deal.hand(seat) for seat in s.truth.later)


_BY_CLAIM: tuple[tuple[Check, str], ...] = (
    (
        lambda s: s.truth.seat not in s.truth.takers(s.card),
        """queen-under catcher-under duck duck-* stop-no-hurry shoot-lose-* throw-* lead-sure
        lead-heart-sure lead-queen-sure stop-give stop-feed against-jack-gives
        against-shoot-spends-winner""",
    ),
    (
        lambda s: s.truth.takers(s.card) == {s.truth.seat},
        """over-keep-higher last-free* over-anyway queen-anyway lead-dead
        stop-cash against-stop-early shoot-take shoot-run shoot-top* jack-win against-own-queen
        against-takes-queen against-takes against-dead rest-are-yours""",
    ),
    (
        lambda s: not s.ducks(s.card),
        """over-* take take-* high-* shoot-try stop-take stop-try stop-over stop-lead jack-try
        jack-fish game-take against-*-maybe against-void* against-queen-about against-wins
        against-stuck against-lead against-catcher""",
    ),
    (
        lambda s: not s.ducks(_own(s)[0]),
        "over-lowest over-not-queen over-anyway over-highest* queen-anyway",
    ),
    (
        lambda s: s.as_good_as_top(_own(s)),
        """first-highest duck-all duck-top over-anyway over-highest* queen-anyway throw-highest
        throw-keep-low""",
    ),
    (
        lambda s: s.as_good_as_top([card for card in _own(s) if s.ducks(card)]),
        "duck-highest duck-covered",
    ),
    (lambda s: all(map(s.ducks, _own(s))), "duck-all duck-top"),
    (lambda s: not s.truth.later, "last-free* catcher-last stop-get-lead"),
    (
        lambda s: s.truth.later,
        "stop-lead risk-void risk-unlikely risk-hearts over-lowest over-beatable",
    ),
    (
        lambda s: not (s.truth.table | {s.card}) & PENALTY_CARDS,
        "last-free* catcher-last shoot-lose-* shoot-weak-follow high-early",
    ),
    (
        lambda s: not s.truth.board.tricks and not s.truth.board.rules.points_on_first_trick,
        "first-* points-barred against-first lesson-first-trick lesson-discarding-first",
    ),
    (
        lambda s: QUEEN in s.truth.table,
        """duck-queen queen-anyway against-takes-queen* plan-queen-down lesson-queen-down
        queen-on-trick""",
    ),
    (
        lambda s: QUEEN in s.truth.hand,
        """plan-queen plan-queen-guarded plan-queen-alone title-queen title-queen-suit
        title-queen-void queen-is-yours duck-with-guard
        over-not-queen catcher-own-queen lead-own-spades *-first-own-queen *-cash-own-queen
        against-keeps-queen lesson-queen-held game-*-queen moon-needs-queen pass-*queen*""",
    ),
    (
        lambda s: QUEEN in s.truth.others,
        """plan-catchers* plan-flush* lead-flush* lead-catcher throw-catcher catcher-under
        *-not-catcher duck-catcher duck-*-queen duck-queen-about duck-low-spades catcher-gamble
        spade-below-queen then-flush against-catcher against-void-queen against-queen-about
        against-keeps-catcher against-no-flush""",
    ),
    (lambda s: not _queen_later(s), "catcher-clear catcher-cheap"),
    (lambda s: s["queen"] == "unlikely" or not _queen_later(s), "high-no-queen"),
    (
        lambda s: QUEEN in s.truth.others,
        """risk-void risk-queen risk-shared risk-unlikely risk-worse-later risk-passed-up
        catcher-forced""",
    ),
    (lambda s: s.card == QUEEN, "queen-under throw-queen lead-queen-* against-own-queen*"),
    (lambda s: s.card in CATCHERS, "catcher-* throw-catcher lead-catcher against-catcher"),
    (
        lambda s: s.card in GUARDS,
        "lead-flush* spade-below-queen duck-catcher against-spends-guard",
    ),
    (lambda s: s.card in HEARTS, "throw-heart throw-point lead-*heart* stop-feed stop-heart-*"),
    (
        lambda s: s.truth.hand.isdisjoint(CATCHERS),
        "plan-flush* plan-keep-spades change-catchers-gone",
    ),
    (lambda s: not s.truth.above(s.card), "throw-top shoot-top* shoot-queen"),
    (
        lambda s: set(s.truth.out(s["suit"])) == s.truth.deal.hand(s["follower"]),
        "rest-are-theirs",
    ),
    (lambda s: not s.truth.above(s["kept"]), "stop-cash stop-no-hurry against-stop-early"),
    (lambda s: s.truth.out(Suit.SPADES), "catcher-own-queen against-spends-guard plan-keep-guards"),
    (lambda s: s.truth.below(_own(s)[0]) < s.truth.below(s.card), "throw-keep-low"),
    (
        lambda s: not s.truth.sheltered(s["better"].suit),
        "against-keeps-high against-spends-low",
    ),
    (
        lambda s: not s.truth.sheltered(s.card.suit),
        "throw-top throw-high throw-highest take-cheap take-early high-before-worse",
    ),
    (lambda s: s.truth.below(s.card), "shoot-gamble lead-cash-ducked lead-least-bad"),
    (lambda s: s.truth.below(s.card) > s.truth.above(s.card), "lead-cash lead-cash-own-queen"),
    (lambda s: s.truth.trick.cards or not s.truth.board.points_remain, "any-card"),
    (lambda s: s.truth.out(Suit.SPADES) == [QUEEN], "lead-flush-bare"),
    (lambda s: not any(map(s.truth.below, s.kept)), "throw-last-winner"),
    (lambda s: all(map(s.truth.below, filter(s.truth.above, s.truth.view.legal))), "lead-hope"),
    (lambda s: not s.truth.hand & GUARDS, "catcher-forced"),
    (lambda s: not s.truth.below(s.card), "lead-sure lead-heart-sure lead-queen-sure"),
    (
        lambda s: not s.truth.out(s["suit"]),
        "plan-dead-suit throw-dead dead-can-wait duck-dead lead-dead shoot-run against-dead",
    ),
    (
        lambda s: not s.truth.own(s["suit"]),
        "plan-queen-void plan-emptied lesson-discarding*",
    ),
    (lambda s: s.truth.own(s["suit"]), "plan-queen-suit plan-empty lesson-follow"),
    (lambda s: s.kept.isdisjoint(s.truth.own(s["suit"])), "pass-void throw-high-last"),
    (lambda s: not any(map(s.truth.below, s.truth.hand)), "plan-home "),
    (lambda s: s.truth.hand.isdisjoint(GUARDS), "change-no-spades"),
    (lambda s: QUEEN in s.truth.board.played, "change-queen*"),
    (lambda s: JACK in s.truth.board.played, "change-jack-played"),
    (lambda s: s.truth.board.rules.jack_of_diamonds, "*jack*"),
    (lambda s: s.truth.seat in s.truth.board.trickless, "no-tricks-duck *-no-tricks"),
    (lambda s: not any(map(s.truth.above, s.truth.hand)), "plan-off-lead rest-are-yours"),
    (lambda s: s.truth.ends_moon(s.card, s["rival"]), "stop-give stop-take stop-over"),
    (lambda s: s.truth.ends_moon(s["other"], s["rival"]), "stop-not-yet"),
    (lambda s: s.truth.ends_moon(s["better"], s["rival"]), "against-stop-misses"),
    (lambda s: s.truth.ends_moon(s.card, s.truth.seat), "against-shoot-gives-point"),
    (
        lambda s: _puts_out(s, s.card),
        "game-finish game-concede game-lost-anyway against-game-loses",
    ),
    (
        lambda s: (
            s.truth.totals[s["winner"]] + penalty(s.truth.table | {s.card})
            < s.truth.board.rules.target
        ),
        "then-not-over",
    ),
    (lambda s: _puts_out(s, s["other"]), "game-withhold game-spare-self"),
    (lambda s: _puts_out(s, s["better"]), "against-game-misses"),
    (lambda s: s.truth.totals[s.truth.seat] == min(s.truth.totals), "plan-game-ahead"),
)
"""Each check, with the keys of the messages that assert it. `*` stands for any letters."""

KEYS = tuple((check, keys.split()) for check, keys in _BY_CLAIM)


def verdicts(said: Said) -> Iterator[bool]:
    """Whether each thing that a message asserts is so."""
    for name, _ in said.message.arguments:
        if name in BY_ARGUMENT:
            yield bool(BY_ARGUMENT[name](said))
    yield from (bool(check(said)) for check in _claims(said.message.key))


@cache
def _claims(key: str) -> list[Check]:
    return [check for check, keys in KEYS if any(fnmatch(key, pattern) for pattern in keys)]
