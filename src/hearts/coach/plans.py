"""The plan for a hand, in words: the main danger, the way out, and the cards to keep for it."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace

from hearts.coach import aims, changes, endings, hazards, moons
from hearts.coach.aims import Aim
from hearts.coach.situation import JACK, QUEEN, Cards, Situation, ordered
from hearts.coach.themes import Theme
from hearts.engine.endgame import moon_loses
from hearts.messages import Message, Speech, say
from hearts.rules.cards import HEARTS, NO_CARDS, Card, Hand, Suit

_LONG_SHOT = 0.35
_MAY_WANT_THE_QUEEN = (Theme.SHOOT_THE_MOON, Theme.STOP_THE_MOON, Theme.PLAY_FOR_THE_GAME)


@dataclass(frozen=True, slots=True)
class Plan:
    aim: Aim
    title: Message
    """The plan in a few words."""
    body: Speech
    keep: Cards = ()
    """The cards saved for later. The one that the coach would play now is never among them."""
    danger: Cards = ()
    """The cards to be rid of."""
    change: Message | None = None
    """What has changed it since the seat's last decision, or what a hint changes in it."""
    new: bool = False
    """Whether it replaces the plan of an earlier decision."""

    @property
    def kind(self) -> Theme:
        return self.aim.kind

    @property
    def about_a_moon(self) -> bool:
        return self.kind in (Theme.SHOOT_THE_MOON, Theme.STOP_THE_MOON)

    @property
    def speech(self) -> Speech:
        return self.body if self.change is None else (self.change, *self.body)


def standing(now: Situation) -> Plan | None:
    """The plan that is shown unasked, in turn or out of it; None once no points remain."""
    if not now.board.points_remain:
        return None
    before = aims.past(now.view)
    aim = aims.current(now, before)
    change = changes.cause(now, before.last, aim) or changes.cause(now, before.chosen, aim)
    return replace(_described(now, aim, ()), change=change, new=change is not None)


def around(now: Situation, shown: Plan, choice: Collection[Card], strays: bool = False) -> Plan:
    """The same plan, told so as to take in a hint's cards, or to own that it `strays`."""
    spent = ordered(set(choice).intersection(shown.keep))
    change = shown.change or (say("change-spend", cards=spent) if spent else None)
    plan = _described(now, shown.aim, choice)
    body = (*plan.body, say("plan-exception")) if strays else plan.body
    return replace(plan, body=body, change=change, new=shown.new)


def detour(
    now: Situation, shown: Plan, kind: Theme | None, choice: Collection[Card], chance: float
) -> Plan:
    """The plan for one decision on which a search sees a moon of this kind, or none, after all.

    The next turn's plan cannot know of the search, so this one says that it is only for now.
    """
    moment = "pass" if now.view.must_pass else "trick"
    if kind is Theme.STOP_THE_MOON:
        rival = now.lone_rival
        assert rival is not None
        aim, change = Aim(kind, seat=rival), say("detour-stop")
    else:
        aim = aims.aim(now, aims.past(now.view).last, shooting=kind is not None)
        shoot = say("detour-shoot", moment=moment, chance=10 * min(9, round(10 * chance)))
        change = say("detour-safe", moment=moment) if kind is None else shoot
    if aim.kind is shown.kind:
        return around(now, shown, choice)
    plan = replace(_described(now, aim, choice), change=change)
    if kind is Theme.SHOOT_THE_MOON and chance < _LONG_SHOT:
        return replace(plan, title=say("title-long-shot"), body=(say("plan-long-shot"),), keep=())
    return plan


def at_a_price(plan: Plan) -> Plan:
    """A plan to stop a moon, beside a hint that finds the stop too dear."""
    detoured = plan.change == say("detour-stop")
    change = say("detour-weigh") if detoured else plan.change
    return replace(plan, body=(plan.body[0], say("plan-stop-if-cheap")), keep=(), change=change)


def without_a_stopper(plan: Plan) -> Plan:
    """A plan to stop a moon, when the play-outs show that the card it keeps will not."""
    return replace(plan, body=(plan.body[0], say("plan-stop-anyhow")), keep=())


def alert(now: Situation, plan: Plan | None) -> Message | None:
    """What the player should know of the game's score, if the plan does not say it."""
    if plan is None or plan.kind is Theme.PLAY_FOR_THE_GAME:
        return None
    said = endings.warning(now)
    return None if said in plan.body else said


def _described(now: Situation, aim: Aim, choice: Collection[Card]) -> Plan:
    if aim.kind not in _MAY_WANT_THE_QUEEN:
        if len(now.hand) <= 1 or now.runaway is not None:
            return Plan(aim, say("title-last-trick"), (say("plan-last-trick"),))
        if now.may_take_the_queen:
            can_duck = any(map(now.ducks, now.legal))
            title = say("title-queen-down" if can_duck else "title-queen-stuck")
            return Plan(aim, title, (say("plan-queen-down"),))
    return _DESCRIPTIONS[aim.kind](now, aim, frozenset(choice))


def _kept(now: Situation, choice: Hand, cards: Collection[Card]) -> Cards:
    """Those of the cards that may be called ones to keep: none that the seat must choose among."""
    bound = now.view.must_play and all(card.suit is min(now.legal).suit for card in now.legal)
    return ordered(set(cards) - choice - (now.legal if bound else NO_CARDS))


def _worst(now: Situation, choice: Hand, but: Suit | None = None) -> Cards:
    """The one or two dangers to name. One that a hint throws away is among them."""
    dangers = [card for card in hazards.dangers(now) if card.suit is not but]
    named = [card for card in dangers if hazards.exposed(now, card)][:2] or dangers[:1]
    thrown = [card for card in dangers if card in choice and card not in named]
    return tuple(named[:1] + thrown if thrown and now.discarding else named)


def _fearing(now: Situation, danger: Cards) -> Message:
    exposed = hazards.exposed(now, danger[0])
    return say("plan-danger" if exposed else "plan-danger-covered", danger=danger)


def _keeping_guards(now: Situation, choice: Hand) -> tuple[Cards, Speech]:
    keep = _kept(now, choice, now.guards[: min(3, len(now.out[Suit.SPADES]))])
    return keep, (say("plan-keep-guards", keep=keep),) if keep else ()


def _keeping_an_exit(now: Situation, aim: Aim, choice: Hand) -> tuple[Cards, Speech]:
    exits = [card for card in hazards.exits(now) if card.suit is not aim.suit]
    free = bool(now.legal) and not now.trick.cards
    keep = () if free or len(now.hand) <= 2 else _kept(now, choice, exits[:1])
    return keep, (say("plan-keep-exit", keep=keep[0]),) if keep else ()


def _void(now: Situation, suit: Suit) -> Suit:
    """The suit to name as the one that the seat is out of: the suit led, if that is one."""
    return now.led if now.discarding and now.led is not None else suit


def _guard_the_queen(now: Situation, aim: Aim, choice: Hand) -> Plan:
    guards = len(now.own[Suit.SPADES]) - 1
    keep, keeping = _keeping_guards(now, choice)
    safe = guards >= min(hazards.WELL_GUARDED, hazards.rounds(now, Suit.SPADES))
    danger = say("plan-queen-guarded" if safe else "plan-queen", guards=guards)
    if not now.out[Suit.SPADES]:
        danger = say("plan-queen-alone")
    title = say("title-queen")
    if now.led is Suit.SPADES and QUEEN in now.legal and now.ducks(QUEEN):
        return Plan(aim, title, (say("plan-queen-now"),), danger=(QUEEN,))
    if now.view.must_pass:
        way = say("plan-guarded-pass" if safe and QUEEN not in choice else "plan-queen-pass")
        if QUEEN not in choice and (safe or choice):
            title = say("title-queen-kept")
    elif aim.suit is not None and now.own[aim.suit]:
        title, way = say("title-queen-suit", suit=aim.suit), say("plan-queen-suit", suit=aim.suit)
    elif aim.suit is not None:
        suit = _void(now, aim.suit)
        title, way = say("title-queen-void", suit=suit), say("plan-queen-void", suit=suit)
    else:
        way = say("plan-queen-under" if now.above(QUEEN) else "plan-queen-wait")
    return Plan(aim, title, (danger, way, *keeping), keep, (QUEEN,))


def _throwing_away(now: Situation, suit: Suit, danger: Cards) -> Message:
    if now.own[suit]:
        return say("plan-empty", suit=suit, danger=danger)
    return say("plan-emptied", suit=_void(now, suit), danger=danger)


def _avoid_the_queen(now: Situation, aim: Aim, choice: Hand) -> Plan:
    danger = now.catchers
    keep, keeping = _keeping_guards(now, choice)
    bare = hazards.exposed(now, danger[0])
    if now.view.must_pass and not bare and choice.isdisjoint(danger):
        way = say("plan-guarded-pass")
    elif now.view.must_pass:
        way = say("plan-catchers-pass", danger=danger)
    elif aim.suit is not None:
        way = _throwing_away(now, aim.suit, danger)
    else:
        way = say("plan-catchers-last", danger=danger)
    body = (say("plan-catchers" if bare else "plan-catchers-guarded", danger=danger), way, *keeping)
    return Plan(aim, say("title-catchers", danger=danger), body, keep, danger)


def _flush_the_queen(now: Situation, aim: Aim, choice: Hand) -> Plan:
    danger = _worst(now, choice)
    if now.view.must_pass:
        keep, _ = _keeping_guards(now, choice)
        way = say("plan-shed-pass", danger=danger) if danger else say("plan-duck-pass")
        feared = (_fearing(now, danger),) if danger else ()
        spades = (say("plan-keep-spades", keep=keep),) if keep else ()
        title = say("title-shed", danger=danger) if danger else say("title-duck")
        return Plan(aim, title, (*feared, way, *spades), keep, danger)
    body = say("plan-flush-before", danger=danger) if danger else say("plan-flush")
    return Plan(aim, say("title-flush"), (body,), danger=danger)


def _make_a_void(now: Situation, aim: Aim, choice: Hand) -> Plan:
    if aim.suit is None:
        return _shed_high_cards(now, aim, choice)
    suit = aim.suit
    danger = _worst(now, choice, but=suit)
    keep, keeping = _keeping_an_exit(now, aim, choice)
    title = say("title-empty", suit=suit) if now.own[suit] else say("title-shed", danger=danger)
    body = (_fearing(now, danger), _throwing_away(now, suit, danger), *keeping)
    return Plan(aim, title, body, keep, danger)


def _shed_high_cards(now: Situation, aim: Aim, choice: Hand) -> Plan:
    danger = _worst(now, choice)
    keep, keeping = _keeping_an_exit(now, aim, choice)
    way = say("plan-shed-pass" if now.view.must_pass else "plan-shed", danger=danger)
    if now.board.opened and not HEARTS.isdisjoint(danger):
        way = say("plan-shed-hearts")
    body = (_fearing(now, danger), way, *keeping)
    return Plan(aim, say("title-shed", danger=danger), body, keep, danger)


def _keep_an_exit(now: Situation, aim: Aim, choice: Hand) -> Plan:
    danger = _worst(now, choice)
    if not hazards.exposed(now, danger[0]):
        return _shed_high_cards(now, aim, choice)
    keep, keeping = _keeping_an_exit(now, aim, choice)
    way = keeping or (say("plan-exit-low" if hazards.exits(now) else "plan-exit-none"),)
    return Plan(aim, say("title-exit"), (say("plan-stuck", danger=danger), *way), keep, danger)


def _out_of_it(now: Situation) -> bool:
    """Whether the seat is sure to lose the trick in progress."""
    if now.view.must_play:
        return all(map(now.ducks, now.legal))
    played = any(seat is now.seat for seat, _ in now.trick.plays)
    return played and now.trick.winner is not now.seat


def _duck(now: Situation, aim: Aim, choice: Hand) -> Plan:
    if now.board.opened and now.seat in now.board.trickless:
        return Plan(aim, say("title-no-tricks"), (say("plan-no-tricks"),))
    if not endings.points_left(now):
        return Plan(aim, say("title-spoil-bonus"), (say("plan-spoil-bonus"),))
    if now.view.must_pass:
        return Plan(aim, say("title-duck"), (say("plan-duck-pass"),))
    keep, keeping = _keeping_an_exit(now, aim, choice)
    if not any(now.above(card) for card in now.hand):
        return Plan(aim, say("title-off-lead"), (say("plan-off-lead"),))
    if not any(map(now.below, now.hand)) and _out_of_it(now):
        return Plan(aim, say("title-duck"), (say("plan-home"),))
    return Plan(aim, say("title-duck"), (_nothing_to_fear(now), *keeping), keep)


def _nothing_to_fear(now: Situation) -> Message:
    if now.legal and all(now.taker(card) is now.seat for card in now.legal):
        return say("plan-must-win")
    tops = [own[-1] for own in now.own if own and hazards.sheltered(now, own[-1].suit)]
    if high := [card for card in tops if now.is_high(card)]:
        return say("plan-sheltered", high=high[0], suit=high[0].suit)
    dead = [card.suit for card in tops if not now.out[card.suit] and card.suit is not now.led]
    return say("plan-dead-suit", suit=dead[0]) if dead else say("plan-duck")


def _shoot_the_moon(now: Situation, aim: Aim, choice: Hand) -> Plan:
    if now.board.shooter is not None:
        return Plan(aim, say("title-sun"), (say("plan-sun"),))
    if moon_loses(now.board, now.seat):
        warning = (say("alert-moon-loses"), say("plan-moon-loses"))
        return Plan(aim, say("title-moon-loses"), warning)
    keep = tuple(card for card in now.own[Suit.HEARTS][-2:] if now.above(card) < 2)
    keep = keep if _kept(now, choice, keep) == keep and now.trick.cards else ()
    body = [say("plan-shoot-pass" if now.view.must_pass else "plan-shoot")]
    if keep:
        body.append(say("plan-keep-hearts", keep=keep))
    return Plan(aim, say("title-shoot"), tuple(body), keep)


def _stop_the_moon(now: Situation, aim: Aim, choice: Hand) -> Plan:
    rival = aim.seat
    assert rival is not None
    if now.board.shooter is not None:
        return Plan(aim, say("title-stop-sun", rival=rival), (say("plan-stop-sun", rival=rival),))
    card = moons.keeper(now)
    keep = () if card is None else _kept(now, choice, [card])
    if keep:
        way = say("plan-stop-heart" if card in HEARTS else "plan-stop-winner", keep=keep[0])
    else:
        way = say("plan-stop-anyhow")
    return Plan(aim, say("title-stop", rival=rival), (say("plan-stop", rival=rival), way), keep)


def _win_the_jack(now: Situation, aim: Aim, choice: Hand) -> Plan:
    diamonds = now.own[Suit.DIAMONDS]
    card = JACK if JACK in now.hand else max((JACK, *diamonds))
    if JACK in now.table:
        return Plan(aim, say("title-jack"), (say("plan-jack-down"),))
    if card not in now.hand:
        return Plan(aim, say("title-jack"), (say("plan-jack-hope"),))
    body = say("plan-jack-held") if card == JACK else say("plan-jack-catch", card=card)
    return Plan(aim, say("title-jack"), (body,), _kept(now, choice, [card]))


def _play_for_the_game(now: Situation, aim: Aim, choice: Hand) -> Plan:
    near, leader = aim.seat, endings.leader(now)
    assert near is not None
    score = say("plan-game", near=near, needed=endings.needed(now, near), target=now.rules.target)
    keep, keeping = _keeping_guards(now, choice) if QUEEN in now.hand else ((), ())
    danger = (QUEEN,) if QUEEN in now.hand else _worst(now, choice)
    if leader is now.seat:
        title, way = say("title-finish"), say("plan-game-ahead", near=near)
    else:
        title, way = say("title-survive"), say("plan-game-behind", near=near, leader=leader)
    return Plan(aim, title, (score, way, *keeping), keep, danger)


_DESCRIPTIONS: dict[Theme, Callable[[Situation, Aim, Hand], Plan]] = {
    Theme.GUARD_THE_QUEEN: _guard_the_queen,
    Theme.AVOID_THE_QUEEN: _avoid_the_queen,
    Theme.FLUSH_THE_QUEEN: _flush_the_queen,
    Theme.MAKE_A_VOID: _make_a_void,
    Theme.SHED_HIGH_CARDS: _shed_high_cards,
    Theme.KEEP_AN_EXIT: _keep_an_exit,
    Theme.DUCK: _duck,
    Theme.SHOOT_THE_MOON: _shoot_the_moon,
    Theme.STOP_THE_MOON: _stop_the_moon,
    Theme.WIN_THE_JACK: _win_the_jack,
    Theme.PLAY_FOR_THE_GAME: _play_for_the_game,
}
"""Each takes the cards that a hint has chosen, if any."""
