"""Each fault that `rules.faults` finds in the entries, in words and with the ways to fix it."""

from collections.abc import Iterable, Sequence

from hearts.realtable.contradiction import Acceptance, Contradiction, Fix, Names
from hearts.realtable.entries import ME, Entries, Part, Spot
from hearts.rules.board import Denial
from hearts.rules.cards import TWO_OF_CLUBS, Card
from hearts.rules.faults import Fault, suspects
from hearts.rules.knowledge import may_hold, overfull
from hearts.rules.legality import Bar
from hearts.rules.seats import Seat
from hearts.rules.trick import Trick
from hearts.rules.view import SeatView

_MOST_FIXES = 3
_SLIP = " Was that a wrong tap?"
_LISTS = {
    Part.DEALT: "your hand",
    Part.PASSED: "the cards you passed",
    Part.RECEIVED: "the cards you received",
}
_CHANGE_DIRECTION = Fix("Change the direction", "direction")
_CHANGE_LEADER = Fix("Change who led", "leader")


def in_own_cards(entries: Entries) -> Contradiction | None:
    """The first of the cards dealt, passed and received that cannot be right."""
    lists = {Part.DEALT: entries.dealt}
    if entries.exchanged and len(entries.dealt) == Part.DEALT.size:
        lists |= {Part.PASSED: entries.passed, Part.RECEIVED: entries.received}
    for part, cards in lists.items():
        for place, card in enumerate(cards):
            spot = Spot(part, place)
            if card in cards[:place]:
                text = f"The {card.label} is in {_LISTS[part]} twice."
                return Contradiction(text, spot, (Fix("Change one of them", "change", spot),))
            if part is Part.PASSED and card not in entries.dealt:
                text = f"You passed the {card.label}, but it is not among the cards you were dealt."
                dealt_it = Fix(f"I was dealt the {card.label}", "swap", card=card)
                return Contradiction(text, spot, (Fix("Change my pass", "change", spot), dealt_it))
            if part is Part.RECEIVED and card in entries.dealt:
                text = f"You received the {card.label}, but you were dealt it too. Which is wrong?"
                dealt = Spot(Part.DEALT, entries.dealt.index(card))
                fixes = (
                    Fix("The card I received", "change", spot),
                    Fix("The card I was dealt", "change", dealt),
                )
                return Contradiction(text, spot, fixes)
    return None


def in_leader(entries: Entries, names: Names) -> Contradiction | None:
    """Whether the stated leader can have had the 2♣."""
    stated, evident = entries.leader, entries.evident_leader
    if stated is None or stated is evident or (evident is None and stated is not ME):
        return None
    if stated is ME and evident is None:
        text = "You led the 2♣, but it is not in your hand as entered."
        return Contradiction(text, None, (_CHANGE_LEADER, _holding(TWO_OF_CLUBS)))
    led = f"{_who(stated, names)} led the 2♣"
    if evident is ME:
        text = f"{led}, but it is in your hand."
        return Contradiction(text, None, (_CHANGE_LEADER, _not_holding(entries, TWO_OF_CLUBS)))
    text = f"{led}, but you passed it to {names[entries.direction.recipient(ME)]}."
    fixes = (_CHANGE_LEADER, _not_passed(entries, TWO_OF_CLUBS), _CHANGE_DIRECTION)
    return Contradiction(text, None, fixes)


def own_card_unseen(entries: Entries, place: int) -> Contradiction:
    trick = _trick_number(place)
    text = f"The unseen card in trick {trick} was your own. Which one has left your hand?"
    fixes = (_change_play(place, None), *_change_leader(entries, trick))
    return Contradiction(text, _play_spot(place), fixes)


def in_play(
    fault: Fault | Bar, view: SeatView, entries: Entries, place: int, card: Card, names: Names
) -> Contradiction:
    """What is wrong with the card at this place, for the seat on turn in `view`."""
    seat, spot, trick = view.board.turn, _play_spot(place), _trick_number(place)
    assert seat is not None
    change, who = _change_play(place, card), _who(seat, names)
    played = f"{who} played the {card.label} in trick {trick}"
    fixes: tuple[Fix, ...] = (change,)
    elsewhere, missed = (
        (change, *_change_leader(entries, trick)),
        Fix("I missed a card", "insert", spot),
    )
    acceptance: Acceptance | None = _misplay_acceptance(card, place)
    match fault:
        case Fault.PLAYED_TWICE:
            first = entries.plays.index(card)
            text = f"{played}, but it had already gone in trick {_trick_number(first)}."
            fixes = (Fix("This one", "change", spot), Fix("The first", "change", _play_spot(first)))
            return Contradiction(f"{text} Which is wrong?", spot, fixes)
        case Fault.PASSED_ELSEWHERE:
            text = f"{played}, but you passed it to {names[view.recipient]}."
            fixes, acceptance = (*elsewhere, _not_passed(entries, card)), None
            if seat is not ME:
                fixes, acceptance = (*fixes, _CHANGE_DIRECTION), _pass_acceptance(card)
        case Fault.NOT_HELD:
            where = "not in your hand as entered" if seat is ME else "in your hand"
            text = f"{played}, but it is {where}."
            own = _holding(card) if seat is ME else _not_holding(entries, card)
            fixes, acceptance = (*elsewhere, own, missed), None
        case Fault.DENIED:
            denials = view.board.denying(seat, card)
            text = f"{_told(denials[:1], names)}, but played the {card.label} in trick {trick}."
            text += _asked(denials[:1])
            fixes = (change, _change_play(denials[0].place, denials[0].card, earlier=True))
            acceptance = _misplay_acceptance(card, *(denial.place for denial in denials))
        case Bar.OPENING_LEAD:
            text = f"{who} led the {card.label}, but the first trick starts with the 2♣."
        case Bar.FOLLOW_SUIT:
            held = min(view.legal)
            text = (
                f"{held.suit.plural.capitalize()} were led in trick {trick}, and you played the"
                f" {card.label} while holding the {held.label}.{_SLIP}"
            )
            fixes = (change, _not_holding(entries, held))
        case Bar.FIRST_TRICK:
            text = (
                f"You played the {card.label} on the first trick, where points are barred.{_SLIP}"
            )
        case Bar.HEARTS_UNBROKEN:
            text = f"You led the {card.label} in trick {trick}, before hearts were broken.{_SLIP}"
    return Contradiction(text, spot, fixes, acceptance)


def in_count(
    view: SeatView, entries: Entries, place: int, card: Card, names: Names
) -> Contradiction | None:
    """Whether the hidden cards still fit into the other hands, in the view after this play."""
    group = overfull(view)
    if not group:
        return None
    doubted, change = suspects(view), _change_play(place, card)
    if not doubted:
        out = sorted(view.passed & view.hidden)
        text = (
            f"You passed the {_labels(out)} to {names[view.recipient]},"
            f" who has too few cards left to hold {'it' if len(out) == 1 else 'them'}."
        )
        ways = (change, _not_passed(entries, out[0]), _CHANGE_DIRECTION)
        return Contradiction(text, _play_spot(place), ways, _pass_acceptance(card))
    homeless = view.hidden.difference(*may_hold(view))
    passed = sorted(homeless & view.passed)
    # The latest denial of each kind is the one that the table remembers best.
    named = list({(each.seat, each.lacking): each for each in doubted}.values())
    text = _told(named, names)
    if len(named) == 1 and named[0].void is None:
        text += f". That takes {_allowed_with(named[0])}, which they cannot have."
    elif passed:
        text += f", but you passed {names[view.recipient]} the {passed[0].label}."
    elif homeless:
        text += f", yet the {min(homeless).label} has not been played."
    else:
        text += (
            f", which leaves too few cards for {_listing(names[seat] for seat in group)} to hold."
        )
    earlier = [each for each in reversed(named) if each.place != place]
    fixes = (
        change,
        *(_not_passed(entries, each) for each in passed[:1]),
        *(_change_play(each.place, each.card, earlier=True) for each in earlier),
    )
    acceptance = _misplay_acceptance(card, *(each.place for each in doubted))
    return Contradiction(text + _asked(named), _play_spot(place), fixes[:_MOST_FIXES], acceptance)


def wrong_taker(trick: Trick, stated: Seat, place: int, names: Names) -> Contradiction:
    """A trick, ending at this place, given to someone whose card cannot have won it."""
    who = _who(stated, names)
    text = f"{who} took trick {_trick_number(place)}, but did not play the card that wins it."
    fix = Fix("Change who took it", "taker", _play_spot(place))
    _, card = trick.plays[-1]
    return Contradiction(text, _play_spot(place), (fix,), _misplay_acceptance(card))


def unlikely(denial: Denial, names: Names) -> Contradiction:
    """A denial that may be true, but is more often a slip."""
    text = f"{_told([denial], names)}. Do they hold {_allowed_with(denial)}?"
    fixes = (_change_play(denial.place, denial.card),)
    acceptance = _misplay_acceptance(denial.card, denial.place)
    return Contradiction(text, _play_spot(denial.place), fixes, acceptance)


def _told(denials: Sequence[Denial], names: Names) -> str:
    """Denials in a clause short enough to read while the table waits."""

    def one(denial: Denial) -> str:
        name, trick = names[denial.seat], _trick_number(denial.place)
        if denial.void is not None:
            return f"{name} showed out of {denial.void.plural} in trick {trick}"
        if trick == 1:
            return f"{name} played the {denial.card.label} on the first trick"
        return f"{name} led the {denial.card.label} in trick {trick} before hearts were broken"

    if len(denials) == 1 or any(denial.void is None for denial in denials):
        return _listing(map(one, denials))
    by_suit: dict[str, list[str]] = {}
    for denial in denials:
        by_suit.setdefault(min(denial.lacking).suit.plural, []).append(names[denial.seat])
    return _listing(f"{_listing(who)} showed out of {suit}" for suit, who in by_suit.items())


def _asked(denials: Sequence[Denial]) -> str:
    who = "they" if len(denials) == 1 else "someone"
    otherwise = "a misplay" if denials[-1].void is None else f"did {who} not follow suit"
    return f" Was that a wrong tap, or {otherwise}?"


def _allowed_with(denial: Denial) -> str:
    """The only hand from which a play that shows no plain void is legal."""
    return "nothing but point cards" if _trick_number(denial.place) == 1 else "nothing but hearts"


def _who(seat: Seat, names: Names) -> str:
    return "You" if seat is ME else names[seat]


def _change_leader(entries: Entries, trick: int) -> tuple[Fix, ...]:
    """Where an answer decided who leads this trick, a wrong one misplaces all its cards."""
    if trick == 1:
        return (_CHANGE_LEADER,) if entries.evident_leader is None else ()
    if entries.takers[trick - 2] is None:
        return ()
    return (Fix(f"Who took trick {trick - 1}?", "taker", _play_spot(4 * (trick - 2))),)


def _play_spot(place: int) -> Spot:
    return Spot(Part.PLAYS, place)


def _trick_number(place: int) -> int:
    """The trick, counted from 1, of the play at this place."""
    return place // 4 + 1


def _change_play(place: int, card: Card | None, *, earlier: bool = False) -> Fix:
    what = "this card" if card is None else f"the {card.label}"
    where = f" in trick {_trick_number(place)}" if earlier else ""
    return Fix(f"Change {what}{where}", "change", _play_spot(place))


def _misplay_acceptance(card: Card, *places: int) -> Acceptance:
    return Acceptance("Accept the misplay", card, frozenset(places))


def _pass_acceptance(card: Card) -> Acceptance:
    return Acceptance("Ignore my pass", card, forgets_pass=True)


def _holding(card: Card) -> Fix:
    return Fix(f"I had the {card.label}", "swap", card=card)


def _not_holding(entries: Entries, card: Card) -> Fix:
    return Fix(f"I don't have the {card.label}", "change", entries.origin(card))


def _not_passed(entries: Entries, card: Card) -> Fix:
    spot = Spot(Part.PASSED, entries.passed.index(card))
    return Fix(f"I didn't pass the {card.label}", "change", spot)


def _listing(items: Iterable[str]) -> str:
    *most, last = items
    return f"{', '.join(most)} and {last}" if most else last


def _labels(cards: Iterable[Card]) -> str:
    return _listing(card.label for card in sorted(cards))
