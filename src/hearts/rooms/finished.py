"""What a finished deal leaves in each player's history."""

from dataclasses import dataclass
from hashlib import blake2b

from hearts.engine.levels import Level
from hearts.rooms.state import Mode, Person, Room, SetDeal
from hearts.rules.cards import Hand
from hearts.rules.deal import Deal
from hearts.rules.seats import Scores, Seat


@dataclass(frozen=True, slots=True)
class Participant:
    """Someone who chose a card in the deal, or held a seat at its end."""

    person: Person
    review: str
    """The id to file their copy under. It reveals neither the room nor the person."""
    seat: Seat
    own_pass: bool
    own_plays: Hand
    """The cards they chose themselves, which alone are theirs to be graded on."""
    aided: frozenset[int]
    """The tricks in which they had help; the pass is 0."""
    owns_game: bool
    """Whether the seat is still theirs, and was for at least half of the game's deals."""


@dataclass(frozen=True, slots=True)
class FinishedDeal:
    room: str
    mode: Mode
    level: Level
    game: int
    """Counts the room's games from 1."""
    number: int
    """Counts the game's deals from 1."""
    deal: Deal
    names: tuple[str, ...]
    taken_back: bool
    totals: Scores
    """The game's totals after this deal."""
    winners: tuple[Seat, ...]
    """Empty unless it ended the game, which a room of one deal never does."""
    participants: tuple[Participant, ...]
    set_deal: SetDeal | None


def review_id(token: str, person: Person) -> str:
    return blake2b(person.encode(), key=token.encode(), digest_size=10).hexdigest()


def finished_deal(before: Room, after: Room) -> FinishedDeal | None:
    """The deal that was scored between two states of a room, if it is still on the table."""
    live, game = after.live, after.game
    if live is None or game is None or not live.scored:
        return None
    if before.live and before.live.serial == live.serial and before.live.scored:
        return None
    plays = list(zip(live.deal.board.plays, live.played_by, strict=True))
    participants = tuple(
        Participant(
            person,
            review_id(live.token, after.first_identity(person)),
            seat,
            own_pass=live.passed_by[seat] == person,
            own_plays=frozenset(card for (_, card), chooser in plays if chooser == person),
            aided=frozenset(trick for helped, trick in live.aided if helped is seat),
            owns_game=_owns_game(after, person, seat),
        )
        for person, seat in sorted(live.seen)
        if person in after.outcomes[-1].people
    )
    return FinishedDeal(
        after.id,
        after.mode,
        after.settings.level,
        after.games,
        len(game.sheet),
        live.deal,
        after.names,
        live.taken_back,
        game.totals,
        () if after.mode.one_deal else game.winners,
        participants,
        after.set_deal,
    )


def _owns_game(room: Room, person: Person, seat: Seat) -> bool:
    # The first release did not note who held each seat.
    held = [o.holders[seat] == person if o.holders else person in o.people for o in room.outcomes]
    sitter = room.sitter(seat)
    return sitter is not None and sitter.person == person and 2 * sum(held) >= len(held)
