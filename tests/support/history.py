"""Finished hands with a known story, and a way to put them in someone's history."""

from dataclasses import replace
from functools import cache
from random import Random

from hearts import coach
from hearts.engine import baseline
from hearts.formats.record import Record, write_record
from hearts.messages import say
from hearts.rules.board import Board
from hearts.rules.cards import DECK, NO_CARDS, QUEEN_OF_SPADES
from hearts.rules.deal import Deal
from hearts.rules.game import Game
from hearts.rules.house import STANDARD
from hearts.rules.seats import Direction, Seat
from hearts.store import Change, FinishedGame, FinishedHand
from hearts.store.tokens import new_id

NAMES = ("Nora", "Eli", "Sam", "Wes")
COMPUTERS = {"computers": dict.fromkeys("NEW", "casual")}


def _could_catch_own_queen(view):
    """South is last to a spade trick that the queen would win, and can duck."""
    trick = view.board.trick
    return (
        view.seat is Seat.S
        and view.must_play
        and len(trick.cards) == 3
        and QUEEN_OF_SPADES in view.legal
        and trick.suit is QUEEN_OF_SPADES.suit
        and min(view.legal) < trick.best < QUEEN_OF_SPADES
        and any(view.board.points[seat] for seat in (Seat.N, Seat.E, Seat.W))
    )


@cache
def blundered():
    """A record in which South wins a trick with their own queen, and the place of that play.

    Another seat already has points, so it is no attempt at the moon.
    """
    for seed in range(1000):
        deal, place = Deal.start(Board(Direction.LEFT), Random(seed).sample(DECK, 52)), None
        while deal.waiting_for:
            view = deal.view(deal.waiting_for[0])
            cards = baseline.choose(view)
            if _could_catch_own_queen(view):
                cards, place = (QUEEN_OF_SPADES,), len(deal.board.played)
            deal = deal.act(view.seat, cards)
        if place is not None and place < 28:
            return Record.of_deal(deal, NAMES, Seat.S), place
    raise AssertionError("no deal gave South the chance")


def played(deal, chance, greedy=None):
    """A deal played out carelessly. A `greedy` seat plays high, and the others let it."""
    while deal.waiting_for:
        view = deal.view(deal.waiting_for[0])
        if view.must_pass:
            high_first = sorted(view.dealt, key=lambda card: -card.rank)
            cards = high_first[-3:] if view.seat is greedy else high_first[:3]
        elif view.seat is greedy:
            cards = [max(sorted(view.legal), key=lambda card: card.rank)]
        elif chance.random() < 0.3:
            cards = [chance.choice(sorted(view.legal))]
        else:
            cards = baseline.choose(replace(view, board=replace(view.board, taken=(NO_CARDS,) * 4)))
        deal = deal.act(view.seat, cards)
    return deal


def dealt(seed, rules=STANDARD, greedy=None):
    """A record from a seed. A `greedy` seat is dealt mostly high cards, so it often shoots."""
    chance = Random(seed)
    deck = chance.sample(DECK, 52)
    if greedy is not None:
        ranked = sorted(deck, key=lambda card: chance.gauss(-card.rank, 3))
        deck = [card for card in deck if card not in ranked[:13]]
        deck[13 * greedy : 13 * greedy] = ranked[:13]
    deal = Deal.start(Board(rules.direction(seed), rules), deck)
    return Record.of_deal(played(deal, chance, greedy), NAMES, Seat.S)


def moon():
    """North takes every point by trick 12, and South could plainly have stopped it in trick 7."""
    return dealt(13, greedy=Seat.N)


@cache
def whole_game(rules, seed=1):
    """The records of a game, from its first hand to its last."""
    game, records, chance = Game(rules), [], Random(seed)
    while not game.winners:
        deal = played(game.next_deal(chance.sample(DECK, 52)), chance)
        game = game.record(deal)
        records.append(Record.of_deal(deal, NAMES, Seat.S))
    return records


def use_quick_coach(monkeypatch):
    """Grade with no search, by a coach for whom the one mistake is to play the queen by choice.

    Returns the list of views that it is asked about.
    """
    asked, advise = [], coach.advise

    def grade(view, cards, seed):
        asked.append(view)
        advice = advise(view, seed, 0, cards)
        wrong = tuple(cards) == (QUEEN_OF_SPADES,) and len(view.legal) > 1
        return coach.Graded(
            trick=0 if view.must_pass else len(view.board.tricks) + 1,
            chosen=tuple(cards),
            best=advice.choice,
            forced=len(view.legal) == 1,
            grade=coach.Grade.BLUNDER if wrong else coach.Grade.BEST,
            lost=12.0 * wrong,
            mistake=coach.Theme.AVOID_THE_QUEEN if wrong else None,
            comment=(say("review-prose", text="A comment."),),
            advice=advice.speech,
            expected=5.0,
            expected_best=5.0,
        )

    monkeypatch.setattr(coach, "grade", grade)
    monkeypatch.setattr(coach.grading, "grade", grade)
    return asked


def finished_hand(player, record, number=1, **more):
    """South's copy of a record."""
    fields = {"notes": COMPUTERS, "id": new_id()} | more
    points = record.result[Seat.S]
    return FinishedHand(player, 1, number, "S", write_record(record), points, **fields)


def file_hand(server, secret, record=None, kind="solo", **more):
    """Give the owner of a cookie a finished hand, and return its id."""
    store = server.services.store
    player = server.call(store.players.adopt(secret))
    hand = finished_hand(player.id, record or blundered()[0], **more)
    server.call(store.rooms.create(kind, Change([], hands=[hand])))
    return hand.id


def file_game(server, secret, records):
    """Give the owner of a cookie South's copy of a finished game, and return its hands' ids."""
    store = server.services.store
    player = server.call(store.players.adopt(secret)).id
    hands = [finished_hand(player, record, number) for number, record in enumerate(records, 1)]
    totals = dict(zip("NESW", records[-1].totals, strict=True))
    game = FinishedGame(player, 1, "S", totals["S"] == min(totals.values()), totals)
    server.call(store.rooms.create("solo", Change([], hands=hands, games=[game])))
    return [hand.id for hand in hands]
