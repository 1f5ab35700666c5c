"""What the plan asks of this turn, and what a card does for it."""

from hearts.coach import endings, hazards
from hearts.coach.reasons.play import RISKY, Footing, Play, Reason, percent
from hearts.coach.reasons.shooting import REAL, UNLIKELY
from hearts.coach.situation import CATCHERS, GUARDS, QUEEN
from hearts.coach.themes import Theme
from hearts.messages import Message, say
from hearts.rules.cards import HEARTS, PENALTY_CARDS, Card, Suit
from hearts.rules.seats import Seat

_LIKELY = 0.6
_SURE_LOSER = 0.2
_RISKIER = 0.03
"""A difference in the chance of ending with the queen."""


def called_for(play: Play) -> set[Card]:
    """The cards that someone who had read only the plan would play now. Often there are none."""
    now, plan = play.now, play.plan
    if now.view.must_pass or plan.about_a_moon:
        return set()
    if not now.trick.cards:
        bare = now.out[Suit.SPADES] == (QUEEN,) and plan.kind is Theme.AVOID_THE_QUEEN
        if plan.kind is Theme.FLUSH_THE_QUEEN or (bare and now.guards):
            return set(now.guards)
        return set() if plan.aim.suit is None else set(now.own[plan.aim.suit]) & now.legal
    losers = set(filter(now.ducks, now.legal))
    if plan.kind is Theme.PLAY_FOR_THE_GAME:
        ahead = endings.leader(now) is now.seat
        return losers & (PENALTY_CARDS if _finishing(play) else {QUEEN} if ahead else set())
    if plan.kind is Theme.AVOID_THE_QUEEN and not now.behind and not now.stake:
        return set(now.legal).intersection(plan.danger)
    if plan.kind in (Theme.GUARD_THE_QUEEN, Theme.AVOID_THE_QUEEN):
        return losers.intersection(plan.danger)
    if now.discarding and any(
        hazards.exposed(now, card) for card in losers.intersection(plan.danger)
    ):
        return losers.intersection(hazards.dangers(now))
    return set()


def _finishing(play: Play) -> bool:
    """Whether the seat leads the game, and whoever is about to end it is winning this trick."""
    now = play.now
    ahead = play.plan.kind is Theme.PLAY_FOR_THE_GAME and endings.leader(now) is now.seat
    return ahead and now.best is not None and now.trick.winner is play.plan.aim.seat


def _feeds(play: Play) -> bool:
    """Whether the card is a point for the seat that the plan wants kept in the game."""
    now, near = play.now, play.plan.aim.seat
    if play.plan.kind is not Theme.PLAY_FOR_THE_GAME or endings.leader(now) is now.seat:
        return False
    return now.discarding and play.card in PENALTY_CARDS and now.trick.winner is near


def against_the_plan(play: Play) -> bool:
    """Whether someone who had read only the plan would be surprised by the card."""
    called = called_for(play)
    passed_over = bool(called) and called.isdisjoint(play.option.cards)
    return passed_over or _feeds(play) or _helps_a_moon(play)


def held_to_the_plan(play: Play, said: Reason) -> Reason:
    """A reason for a card, with the risk that it runs, or else with what it does for the plan."""
    now = play.now
    if _feeds(play) and now.points_with(play.card) < endings.needed(now, now.trick.winner):
        return said.first.then(say("then-not-over", winner=now.trick.winner), Footing.EXCEPTION)
    if against_the_plan(play):
        said = said.then(None, Footing.ODD)
    elif play.card in play.plan.keep:
        said = said.then(None, Footing.EXCEPTION)
    named = play.card == QUEEN or play.card in CATCHERS or QUEEN in play.now.table
    if play.queen_risk >= RISKY and not named:
        return _owning_up(play, said.first)
    void, bold = _feared(play), play.win_chance >= _LIKELY and play.card not in GUARDS
    if void is not None and bold and play.searched and not named:
        if _could_have_dropped_her(play, void):
            return said.first.then(say("risk-passed-up", void=void, suit=play.suit))
        told = said.speech[0].key == "high-no-queen"
        return said.first.then(None if told else say("risk-unlikely", void=void, suit=play.suit))
    if (void := _with_hearts(play)) is not None and bold and said.footing is Footing.SOUND:
        return said.first.then(say("risk-hearts", void=void, suit=play.suit), Footing.EXCEPTION)
    return said.then(_next_step(play, said)) if len(said.speech) == 1 else said


def _helps_a_moon(play: Play) -> bool:
    """Whether another card does clearly more against the moon that the plan is to stop."""
    gains = (play.other_moon - other.other_moon for other in play.others)
    return play.plan.kind is Theme.STOP_THE_MOON and max(gains, default=0) >= REAL


def _feared(play: Play) -> Seat | None:
    """A seat yet to play that is out of the suit, and may hold the queen."""
    may = play.now.queen_out and not play.now.clean_trick
    return play.dropper if may and play.dropper in play.now.holders(QUEEN) else None


def _could_have_dropped_her(play: Play, void: Seat) -> bool:
    later = play.now.board.tricks[1:]
    plays = ((trick.suit, card) for trick in later for seat, card in trick.plays if seat is void)
    return any(card.suit is not suit for suit, card in plays)


def _with_hearts(play: Play) -> Seat | None:
    """A seat that is out of the suit which this card chooses to lead, and may hold a heart."""
    now = play.now
    voids = [] if now.trick.cards or play.card in HEARTS else now.voids_behind(play.suit)
    hearts = now.out[Suit.HEARTS]
    return next((seat for seat in voids if any(seat in now.holders(one) for one in hearts)), None)


def _owning_up(play: Play, said: Reason) -> Reason:
    shared = all(other.queen_risk > play.queen_risk - RISKY / 2 for other in play.others)
    if shared and not (play.wins and any(play.now.taker(low) is None for low in play.lower)):
        return said.then(say("risk-shared"))
    seat, safest = play.now.seat, min(play.others, key=lambda other: other.queen_risk)
    if not shared and safest.option.queen[seat] - play.option.queen[seat] >= _RISKIER:
        chance, instead = (percent(one.option.queen[seat]) for one in (safest, play))
        worse = say("risk-worse-later", other=safest.card, chance=chance, instead=instead)
        return said.then(worse, Footing.EXCEPTION)
    # Naming a risk is not yet a reason to run it, when a card could have ducked.
    footing = Footing.ODD if safest.ducks else Footing.EXCEPTION
    if (void := _feared(play)) is not None:
        return said.then(say("risk-void", void=void, suit=play.suit), footing)
    return said.then(say("risk-queen"), footing)


def _next_step(play: Play, said: Reason) -> Message | None:
    now, plan, suit = play.now, play.plan, play.plan.aim.suit
    if plan.kind is Theme.STOP_THE_MOON and plan.aim.seat is not None:
        if play.searched and max(one.other_moon for one in (play, *play.others)) < UNLIKELY:
            return say("moon-unlikely", rival=plan.aim.seat)
        if plan.keep:
            return say("moon-stopper-stays", rival=plan.aim.seat, kept=plan.keep[0])
        helpless = (play.searched or all(map(now.ducks, now.legal))) and not _helps_a_moon(play)
        return say("moon-must-wait", rival=plan.aim.seat) if helpless else None
    if _finishing(play) and play.ducks and play.card in PENALTY_CARDS:
        return say("then-finish", winner=now.trick.winner)
    danger = next((card for card in plan.danger if card.suit is not play.suit), None)
    told = said.theme is Theme.MAKE_A_VOID or now.discarding or len(now.hand) <= 2
    if told:
        return None
    if danger is not None and suit is play.suit and len(play.own) <= 2:
        return say("then-void", left=len(play.own) - 1, suit=play.suit, danger=danger)
    if play.win_chance >= _LIKELY and said.theme not in (Theme.DUCK, Theme.KEEP_AN_EXIT):
        return _next_lead(play)
    waiting = suit is not None and not now.own[suit] and not now.trick.cards
    losing = said.theme is not Theme.SHED_HIGH_CARDS and play.win_chance < _SURE_LOSER
    if waiting and losing and danger is not None:
        return say("then-discard", danger=danger)
    return None


def _next_lead(play: Play) -> Message | None:
    now, suit = play.now, play.plan.aim.suit
    if play.plan.kind is Theme.FLUSH_THE_QUEEN and set(now.guards) - {play.card}:
        return say("then-flush") if now.queen_out and now.trick.cards else None
    if suit is not None and suit is not play.suit and now.own[suit]:
        return say("then-empty", suit=suit)
    winners = {card for one in play.others if not one.beatable for card in one.option.cards}
    exits = [one for one in hazards.exits(now) if one.suit is not play.suit and one not in winners]
    return say("then-exit", exit=exits[0]) if exits else None
