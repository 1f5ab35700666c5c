"""Each fault that `rules.faults` finds in the entries, in words and with the ways to fix it."""

from collections.abc import Sequence

from hearts.messages import Message, Speech, say
from hearts.realtable.contradiction import Acceptance, Contradiction, Fix
from hearts.realtable.entries import ME, Entries, Part, Spot
from hearts.rules.board import Denial
from hearts.rules.cards import TWO_OF_CLUBS, Card, Suit
from hearts.rules.faults import Fault, suspects
from hearts.rules.knowledge import may_hold, overfull
from hearts.rules.legality import Bar
from hearts.rules.seats import Seat
from hearts.rules.trick import Trick
from hearts.rules.view import SeatView

_MOST_FIXES = 3
_SLIP = say("objection-slip")
_WHICH = say("objection-which")
_CHANGE_DIRECTION = Fix(say("fix-change-the-direction"), "direction")
_CHANGE_LEADER = Fix(say("fix-change-who-led"), "leader")


def in_own_cards(entries: Entries) -> Contradiction | None:
    """The first of the cards dealt, passed and received that cannot be right."""
    lists = {Part.DEALT: entries.dealt}
    if entries.exchanged and len(entries.dealt) == Part.DEALT.size:
        lists |= {Part.PASSED: entries.passed, Part.RECEIVED: entries.received}
    for part, cards in lists.items():
        for place, card in enumerate(cards):
            spot = Spot(part, place)
            if card in cards[:place]:
                text = say("objection-twice", card=card, part=part.name.lower())
                return Contradiction(
                    (text,), spot, (Fix(say("fix-change-one-them"), "change", spot),)
                )
            if part is Part.PASSED and card not in entries.dealt:
                text = say("objection-passed-but-not-among", card=card)
                dealt_it = Fix(say("fix-i-was-dealt", card=card), "swap", card=card)
                return Contradiction(
                    (text,), spot, (Fix(say("fix-change-my-pass"), "change", spot), dealt_it)
                )
            if part is Part.RECEIVED and card in entries.dealt:
                text = say("objection-received-but-were-dealt", card=card)
                dealt = Spot(Part.DEALT, entries.dealt.index(card))
                fixes = (
                    Fix(say("fix-card-i-received"), "change", spot),
                    Fix(say("fix-card-i-was-dealt"), "change", dealt),
                )
                return Contradiction((text,), spot, fixes)
    return None


def in_leader(entries: Entries) -> Contradiction | None:
    """Whether the stated leader can have had the 2♣."""
    stated, evident = entries.leader, entries.evident_leader
    if stated is None or stated is evident or (evident is None and stated is not ME):
        return None
    if stated is ME and evident is None:
        text = say("objection-led-2-but-not")
        return Contradiction((text,), None, (_CHANGE_LEADER, _holding(TWO_OF_CLUBS)))
    if evident is ME:
        text = say("objection-leader-yours", seat=stated)
        return Contradiction((text,), None, (_CHANGE_LEADER, _not_holding(entries, TWO_OF_CLUBS)))
    text = say("objection-leader-passed", seat=stated, to=entries.direction.recipient(ME))
    fixes = (_CHANGE_LEADER, _not_passed(entries, TWO_OF_CLUBS), _CHANGE_DIRECTION)
    return Contradiction((text,), None, fixes)


def own_card_unseen(entries: Entries, place: int) -> Contradiction:
    trick = _trick_number(place)
    text = say("objection-unseen-card-trick-was", trick=trick)
    fixes = (_change_play(place, None), *_change_leader(entries, trick))
    return Contradiction((text,), _play_spot(place), fixes)


def in_play(
    fault: Fault | Bar, view: SeatView, entries: Entries, place: int, card: Card
) -> Contradiction:
    """What is wrong with the card at this place, for the seat on turn in `view`."""
    seat, spot, trick = view.board.turn, _play_spot(place), _trick_number(place)
    assert seat is not None
    change = _change_play(place, card)
    more: Speech = ()
    fixes: tuple[Fix, ...] = (change,)
    elsewhere, missed = (
        (change, *_change_leader(entries, trick)),
        Fix(say("fix-i-missed-card"), "insert", spot),
    )
    acceptance: Acceptance | None = _misplay_acceptance(card, place)
    match fault:
        case Fault.PLAYED_TWICE:
            first = entries.plays.index(card)
            text = say(
                "objection-played-twice",
                seat=seat,
                card=card,
                trick=trick,
                first=_trick_number(first),
            )
            fixes = (
                Fix(say("fix-this-one"), "change", spot),
                Fix(say("fix-the-first"), "change", _play_spot(first)),
            )
            return Contradiction((text, _WHICH), spot, fixes)
        case Fault.PASSED_ELSEWHERE:
            text = say(
                "objection-passed-elsewhere", seat=seat, card=card, trick=trick, to=view.recipient
            )
            fixes, acceptance = (*elsewhere, _not_passed(entries, card)), None
            if seat is not ME:
                fixes, acceptance = (*fixes, _CHANGE_DIRECTION), _pass_acceptance(card)
        case Fault.NOT_HELD:
            text = say("objection-not-held", seat=seat, card=card, trick=trick)
            own = _holding(card) if seat is ME else _not_holding(entries, card)
            fixes, acceptance = (*elsewhere, own, missed), None
        case Fault.DENIED:
            denials = view.board.denying(seat, card)
            text = say("objection-denied", shown=_told(denials[:1]), card=card, trick=trick)
            more = (_asked(denials[:1]),)
            fixes = (change, _change_play(denials[0].place, denials[0].card, earlier=True))
            acceptance = _misplay_acceptance(card, *(denial.place for denial in denials))
        case Bar.OPENING_LEAD:
            text = say("objection-opening-lead", seat=seat, card=card)
        case Bar.FOLLOW_SUIT:
            held = min(view.legal)
            text = say("objection-follow-suit", suit=held.suit, trick=trick, card=card, held=held)
            more = (_SLIP,)
            fixes = (change, _not_holding(entries, held))
        case Bar.FIRST_TRICK:
            text = say("objection-played-first-trick-where", card=card)
            more = (_SLIP,)
        case Bar.HEARTS_UNBROKEN:
            text = say("objection-led-trick-before-hearts", card=card, trick=trick)
            more = (_SLIP,)
    return Contradiction((text, *more), spot, fixes, acceptance)


def in_count(view: SeatView, entries: Entries, place: int, card: Card) -> Contradiction | None:
    """Whether the hidden cards still fit into the other hands, in the view after this play."""
    group = overfull(view)
    if not group:
        return None
    doubted, change = suspects(view), _change_play(place, card)
    if not doubted:
        out = sorted(view.passed & view.hidden)
        text = say("objection-no-room", cards=tuple(out), to=view.recipient)
        ways = (change, _not_passed(entries, out[0]), _CHANGE_DIRECTION)
        return Contradiction((text,), _play_spot(place), ways, _pass_acceptance(card))
    homeless = view.hidden.difference(*may_hold(view))
    passed = sorted(homeless & view.passed)
    # The latest denial of each kind is the one that the table remembers best.
    named = list({(each.seat, each.lacking): each for each in doubted}.values())
    shown = _told(named)
    if len(named) == 1 and named[0].void is None:
        text = say("objection-cannot-have", shown=shown, trick=_trick_number(named[0].place))
    elif passed:
        text = say("objection-but-passed", shown=shown, to=view.recipient, card=passed[0])
    elif homeless:
        text = say("objection-homeless", shown=shown, card=min(homeless))
    else:
        text = say("objection-too-few", shown=shown, seats=tuple(group))
    earlier = [each for each in reversed(named) if each.place != place]
    fixes = (
        change,
        *(_not_passed(entries, each) for each in passed[:1]),
        *(_change_play(each.place, each.card, earlier=True) for each in earlier),
    )
    acceptance = _misplay_acceptance(card, *(each.place for each in doubted))
    return Contradiction((text, _asked(named)), _play_spot(place), fixes[:_MOST_FIXES], acceptance)


def wrong_taker(trick: Trick, stated: Seat, place: int) -> Contradiction:
    """A trick, ending at this place, given to someone whose card cannot have won it."""
    text = say("objection-wrong-taker", seat=stated, trick=_trick_number(place))
    fix = Fix(say("fix-change-who-took"), "taker", _play_spot(place))
    _, card = trick.plays[-1]
    return Contradiction((text,), _play_spot(place), (fix,), _misplay_acceptance(card))


def unlikely(denial: Denial) -> Contradiction:
    """A denial that may be true, but is more often a slip."""
    text = say("objection-unlikely", shown=_told([denial]), trick=_trick_number(denial.place))
    fixes = (_change_play(denial.place, denial.card),)
    acceptance = _misplay_acceptance(denial.card, denial.place)
    return Contradiction((text,), _play_spot(denial.place), fixes, acceptance)


def _told(denials: Sequence[Denial]) -> tuple[Message, ...]:
    """Denials in clauses short enough to read while the table waits."""

    def one(denial: Denial) -> Message:
        seat, card, trick = denial.seat, denial.card, _trick_number(denial.place)
        if denial.void is not None:
            return say("shown-void", seat=seat, suit=denial.void, trick=trick)
        if trick == 1:
            return say("shown-first-trick", seat=seat, card=card)
        return say("shown-early-heart", seat=seat, card=card, trick=trick)

    if len(denials) == 1 or any(denial.void is None for denial in denials):
        return tuple(map(one, denials))
    by_suit: dict[Suit, list[Seat]] = {}
    for denial in denials:
        by_suit.setdefault(min(denial.lacking).suit, []).append(denial.seat)
    return tuple(say("shown-voids", seats=tuple(who), suit=suit) for suit, who in by_suit.items())


def _asked(denials: Sequence[Denial]) -> Message:
    if denials[-1].void is None:
        return say("objection-slip-or-misplay")
    return say("objection-slip-or-revoke", players=len(denials))


def _change_leader(entries: Entries, trick: int) -> tuple[Fix, ...]:
    """Where an answer decided who leads this trick, a wrong one misplaces all its cards."""
    if trick == 1:
        return (_CHANGE_LEADER,) if entries.evident_leader is None else ()
    if entries.takers[trick - 2] is None:
        return ()
    return (Fix(say("fix-who-took", trick=trick - 1), "taker", _play_spot(4 * (trick - 2))),)


def _play_spot(place: int) -> Spot:
    return Spot(Part.PLAYS, place)


def _trick_number(place: int) -> int:
    """The trick, counted from 1, of the play at this place."""
    return place // 4 + 1


def _change_play(place: int, card: Card | None, *, earlier: bool = False) -> Fix:
    if card is None:
        label = say("fix-change-unseen")
    elif earlier:
        label = say("fix-change-earlier", card=card, trick=_trick_number(place))
    else:
        label = say("fix-change-card", card=card)
    return Fix(label, "change", _play_spot(place))


def _misplay_acceptance(card: Card, *places: int) -> Acceptance:
    return Acceptance(say("fix-accept-the-misplay"), card, frozenset(places))


def _pass_acceptance(card: Card) -> Acceptance:
    return Acceptance(say("fix-ignore-my-pass"), card, forgets_pass=True)


def _holding(card: Card) -> Fix:
    return Fix(say("fix-i-had-the", card=card), "swap", card=card)


def _not_holding(entries: Entries, card: Card) -> Fix:
    return Fix(say("fix-i-dont", card=card), "change", entries.origin(card))


def _not_passed(entries: Entries, card: Card) -> Fix:
    spot = Spot(Part.PASSED, entries.passed.index(card))
    return Fix(say("fix-i-didnt-pass", card=card), "change", spot)
