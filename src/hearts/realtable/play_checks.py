"""Contradictions in one play, or in who is said to have taken a trick."""

from hearts.realtable.contradiction import (
    Acceptance,
    Contradiction,
    Fix,
    Names,
    change_play,
    misplay_acceptance,
    pass_acceptance,
    play_spot,
    trick_number,
)
from hearts.realtable.entries import ME, Entries
from hearts.realtable.hand_checks import (
    CHANGE_DIRECTION,
    CHANGE_LEADER,
    holding,
    not_holding,
    not_passed,
)
from hearts.rules.cards import TWO_OF_CLUBS, Card
from hearts.rules.knowledge import may_hold
from hearts.rules.legality import Bar, in_doubt, restriction
from hearts.rules.seats import Seat
from hearts.rules.trick import Trick
from hearts.rules.view import SeatView


def check_holder(
    view: SeatView, entries: Entries, seat: Seat, place: int, names: Names
) -> Contradiction | None:
    """Whether `seat`, on turn in `view`, can have had the card entered at this place."""
    card, spot, trick = entries.plays[place], play_spot(place), trick_number(place)
    change, missed = change_play(place, card), Fix("I missed a card", "insert", spot)
    leader = _change_leader(entries, trick)
    if card is None:
        text = f"The unseen card in trick {trick} was your own. Which one has left your hand?"
        return Contradiction(text, spot, (change, *leader)) if seat is ME else None
    played = f"{'You' if seat is ME else names[seat]} played the {card.label} in trick {trick}"
    if card in view.board.played:
        first = entries.plays.index(card)
        text = f"{played}, but it had already gone in trick {trick_number(first)}. Which is wrong?"
        fixes = (Fix("This one", "change", spot), Fix("The first", "change", play_spot(first)))
        return Contradiction(text, spot, fixes)
    if card in view.passed and seat is not view.recipient:
        text = f"{played}, but you passed it to {names[view.recipient]}."
        if seat is ME:
            return Contradiction(text, spot, (change, *leader, not_passed(entries, card)))
        ways = (change, *leader, not_passed(entries, card), CHANGE_DIRECTION)
        return Contradiction(text, spot, ways, pass_acceptance(card))
    if seat is ME and card not in view.hand:
        text = f"{played}, but it is not in your hand as entered."
        return Contradiction(text, spot, (change, *leader, holding(card), missed))
    if seat is not ME and card in view.hand:
        text = f"{played}, but it is in your hand."
        return Contradiction(text, spot, (change, *leader, not_holding(entries, card), missed))
    return None


def _change_leader(entries: Entries, trick: int) -> tuple[Fix, ...]:
    """Where an answer decided who leads this trick, a wrong one misplaces all its cards."""
    if trick == 1:
        return (CHANGE_LEADER,) if entries.evident_leader is None else ()
    if entries.takers[trick - 2] is None:
        return ()
    return (Fix(f"Who took trick {trick - 1}?", "taker", play_spot(4 * (trick - 2))),)


def check_legal(
    view: SeatView, entries: Entries, seat: Seat, place: int, card: Card, names: Names
) -> Contradiction | None:
    """Whether a play breaks a rule, as far as can be told without the other players' hands."""
    change, acceptance = change_play(place, card), misplay_acceptance(card, place)
    if place == 0 and card != TWO_OF_CLUBS:
        who = "You" if seat is ME else names[seat]
        text = f"{who} led the {card.label}, but the first trick starts with the 2♣."
        return Contradiction(text, play_spot(place), (change,), acceptance)
    board = view.board
    if seat is not ME or board.trick is None:
        return None
    allowed, bar = restriction(board, view.hand)
    if card in allowed or in_doubt(bar, board):
        return None
    trick, held = trick_number(place), min(allowed)
    fixes: tuple[Fix, ...] = (change,)
    if bar is Bar.FOLLOW_SUIT:
        text = (
            f"{held.suit.plural.capitalize()} were led in trick {trick}, and you played the"
            f" {card.label} while holding the {held.label}."
        )
        fixes = (change, not_holding(entries, held))
    elif bar is Bar.FIRST_TRICK:
        text = f"You played the {card.label} on the first trick, where points are barred."
    else:
        text = f"You led the {card.label} in trick {trick}, before hearts were broken."
    return Contradiction(f"{text} Was that a wrong tap?", play_spot(place), fixes, acceptance)


def possible_takers(view: SeatView, trick: Trick) -> tuple[Seat, ...]:
    """Who may have won a complete trick, in the order they played. `view` is from just after it."""
    if None not in trick.cards:
        return (trick.winner,)
    lead, best, possible = trick.cards[0], trick.best, may_hold(view)
    seen = [card for card in trick.cards if card is not None]

    def may_win(seat: Seat, card: Card | None) -> bool:
        if lead is None or best is None:
            return card is None or card == max(each for each in seen if each.suit is card.suit)
        if card is not None:
            return card == best
        return any(each.suit is best.suit and each > best for each in possible[seat])

    seats = [trick.leader.after(steps) for steps in range(len(trick.cards))]
    return tuple(seat for seat, card in zip(seats, trick.cards, strict=True) if may_win(seat, card))


def wrong_taker(trick: Trick, stated: Seat, place: int, names: Names) -> Contradiction:
    """A trick, ending at this place, given to someone whose card cannot have won it."""
    who = "You" if stated is ME else names[stated]
    text = f"{who} took trick {trick_number(place)}, but did not play the card that wins it."
    fix = Fix("Change who took it", "taker", play_spot(place))
    _, card = trick.plays[-1]
    return Contradiction(text, play_spot(place), (fix,), Acceptance("Accept the misplay", card))
