"""What the other players' cards claim about their hands, and the claims that cannot be true."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace

from hearts.coach.wording import labels, listing
from hearts.realtable.contradiction import (
    Contradiction,
    Names,
    change_play,
    misplay_acceptance,
    pass_acceptance,
    play_spot,
    trick_number,
)
from hearts.realtable.entries import ME, Entries
from hearts.realtable.hand_checks import CHANGE_DIRECTION, not_passed
from hearts.rules.board import Board
from hearts.rules.cards import NO_CARDS, SUIT_CARDS, Card, Hand, Suit
from hearts.rules.knowledge import may_hold, overfull
from hearts.rules.seats import SEATS, Seat
from hearts.rules.view import SeatView

_MOST_FIXES = 3


@dataclass(frozen=True, slots=True)
class Claim:
    """A play that is legal only from a hand with none of the cards in `lacking`."""

    place: int
    seat: Seat
    card: Card
    lacking: Hand

    @property
    def void(self) -> Suit | None:
        """The suit not followed. Otherwise this is an early heart, or points on the first trick."""
        return next((suit for suit in Suit if SUIT_CARDS[suit] == self.lacking), None)

    def told(self, names: Names) -> str:
        name, trick = names[self.seat], trick_number(self.place)
        if self.void is not None:
            return f"{name} showed out of {self.void.plural} in trick {trick}"
        if trick == 1:
            return f"{name} played the {self.card.label} on the first trick"
        return f"{name} led the {self.card.label} in trick {trick} before hearts were broken"

    @property
    def allowed_with(self) -> str:
        """The only hand from which a play that shows no plain void is legal."""
        return "nothing but point cards" if trick_number(self.place) == 1 else "nothing but hearts"


def claim_of(board: Board, place: int, card: Card) -> Claim | None:
    """The claim that another player makes by playing `card` on this board."""
    seat = board.turn
    if seat is None or seat is ME or (board.trick and board.trick.suit is card.suit):
        return None
    lacking = replace(board, ruled_out=(NO_CARDS,) * 4).play(card).ruled_out[seat]
    return Claim(place, seat, card, lacking) if lacking else None


def unlikely(claim: Claim, names: Names) -> Contradiction:
    """A claim that may be true, but is more often a slip."""
    text = f"{claim.told(names)}. Do they hold {claim.allowed_with}?"
    fixes = (change_play(claim.place, claim.card),)
    return Contradiction(
        text, play_spot(claim.place), fixes, misplay_acceptance(claim.card, claim.place)
    )


def check_denied(
    claims: Sequence[Claim], seat: Seat, place: int, card: Card, names: Names
) -> Contradiction | None:
    """Whether a player had claimed not to hold the card that they now play."""
    broken = [claim for claim in claims if claim.seat is seat and card in claim.lacking]
    if not broken:
        return None
    first = broken[0]
    fault = "a misplay" if first.void is None else "did they not follow suit"
    text = (
        f"{first.told(names)}, but played the {card.label} in trick {trick_number(place)}."
        f" Was that a wrong tap, or {fault}?"
    )
    fixes = (change_play(place, card), change_play(first.place, first.card, earlier=True))
    acceptance = misplay_acceptance(card, *(claim.place for claim in broken))
    return Contradiction(text, play_spot(place), fixes, acceptance)


def check_count(
    view: SeatView, entries: Entries, claims: Sequence[Claim], place: int, card: Card, names: Names
) -> Contradiction | None:
    """Whether the hidden cards still fit into the other hands, in the view after this play."""
    group = overfull(view)
    if not group:
        return None
    if not _fits(view, ()):
        return _pass_cannot_fit(view, entries, place, card, names)
    suspects = _suspects(view, claims)
    homeless = view.hidden.difference(*may_hold(view))
    passed = sorted(homeless & view.passed)
    # The latest claim of each kind is the one that the table remembers best.
    named = list({(claim.seat, claim.lacking): claim for claim in suspects}.values())
    told = _told_together(named, names)
    if len(named) == 1 and named[0].void is None:
        text = f"{told}. That takes {named[0].allowed_with}, which they cannot have."
    elif passed:
        text = f"{told}, but you passed {names[view.recipient]} the {passed[0].label}."
    elif homeless:
        text = f"{told}, yet the {min(homeless).label} has not been played."
    else:
        holders = listing([names[seat] for seat in group])
        text = f"{told}, which leaves too few cards for {holders} to hold."
    fault = "a misplay" if named[-1].void is None else "did someone not follow suit"
    if len(named) == 1 and named[0].void is not None:
        fault = "did they not follow suit"
    earlier = [claim for claim in reversed(named) if claim.place != place]
    fixes = (
        change_play(place, card),
        *(not_passed(entries, each) for each in passed[:1]),
        *(change_play(claim.place, claim.card, earlier=True) for claim in earlier),
    )
    acceptance = misplay_acceptance(card, *(claim.place for claim in suspects))
    text = f"{text} Was that a wrong tap, or {fault}?"
    return Contradiction(text, play_spot(place), fixes[:_MOST_FIXES], acceptance)


def _told_together(claims: Sequence[Claim], names: Names) -> str:
    """Several claims in a clause short enough to read while the table waits."""
    if len(claims) == 1 or any(claim.void is None for claim in claims):
        return listing(claim.told(names) for claim in claims)
    by_suit: dict[str, list[str]] = {}
    for claim in claims:
        by_suit.setdefault(min(claim.lacking).suit.plural, []).append(names[claim.seat])
    return listing(f"{listing(who)} showed out of {suit}" for suit, who in by_suit.items())


def _suspects(view: SeatView, claims: Sequence[Claim]) -> list[Claim]:
    """The claims to stop trusting: where any of several may be the false one, all of them."""

    def alike(claim: Claim) -> list[Claim]:
        return [each for each in claims if (each.seat, each.lacking) == (claim.seat, claim.lacking)]

    def fits_without(dropped: Collection[Claim]) -> bool:
        return _fits(view, [claim for claim in claims if claim not in dropped])

    alone = [claim for claim in claims if fits_without(alike(claim))]
    if far_fetched := [claim for claim in alone if claim.void is None]:
        return far_fetched
    if alone:
        return alone
    dropped = list(claims)
    for claim in claims:
        fewer = [each for each in dropped if each not in alike(claim)]
        if fits_without(fewer):
            dropped = fewer
    return dropped


def _fits(view: SeatView, claims: Iterable[Claim]) -> bool:
    """Whether some deal fits the view when only these claims are believed."""
    ruled_out = [NO_CARDS for _ in SEATS]
    for claim in claims:
        ruled_out[claim.seat] |= claim.lacking
    return not overfull(replace(view, board=replace(view.board, ruled_out=tuple(ruled_out))))


def _pass_cannot_fit(
    view: SeatView, entries: Entries, place: int, card: Card, names: Names
) -> Contradiction:
    out = sorted(view.passed & view.hidden)
    text = (
        f"You passed the {labels(out)} to {names[view.recipient]},"
        f" who has too few cards left to hold {'it' if len(out) == 1 else 'them'}."
    )
    fixes = (change_play(place, card), not_passed(entries, out[0]), CHANGE_DIRECTION)
    return Contradiction(text, play_spot(place), fixes, pass_acceptance(card))
