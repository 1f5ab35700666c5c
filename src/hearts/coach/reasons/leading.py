"""Why to lead a card."""

from hearts.coach import hazards
from hearts.coach.reasons.discarding import shortening, void_is_of_use
from hearts.coach.reasons.play import Play, Reason, because, despite, oddly
from hearts.coach.situation import CATCHERS, GUARDS, QUEEN
from hearts.coach.themes import Theme
from hearts.messages import say
from hearts.rules.cards import HEARTS, Card, Suit

_PROBABLY_LOSES = 0.45
_ALIKE = 0.05
"""A difference in the chance of winning the trick that is too small to choose by."""


def reason(play: Play) -> Reason:
    now, suit = play.now, play.suit
    if play.card == QUEEN:
        return _the_queen(play)
    if not now.out[suit]:
        return oddly(Theme.COUNT, say("lead-dead", suit=suit))
    if suit is Suit.SPADES and now.queen_out:
        return _at_the_queen(play)
    followers = {seat for card in now.out[suit] for seat in now.holders(card)}
    if len(followers) == 1 and now.below(play.card) and play.beatable:
        said = say("lead-one-follower", follower=followers.pop(), suit=suit)
        return (oddly if hazards.exits(now) else despite)(Theme.COUNT, said)
    short = len(play.own) <= 3 and hazards.can_empty(now, suit) and len(now.hand) > 4
    wanted = play.plan.aim.suit is suit or (len(play.own) == 1 and void_is_of_use(play))
    if short and wanted and play.card not in HEARTS:
        return _emptying(play)
    return _losing(play) or _winning(play)


def _the_queen(play: Play) -> Reason:
    now = play.now
    if not play.beatable:
        return despite(Theme.COUNT, say("queen-now"))
    if now.below(QUEEN):
        return despite(Theme.GUARD_THE_QUEEN, say("lead-queen-gamble"))
    return because(Theme.GUARD_THE_QUEEN, say("lead-queen-sure"))


def _at_the_queen(play: Play) -> Reason:
    now, theme = play.now, Theme.FLUSH_THE_QUEEN
    if play.card in CATCHERS and play.queen_risk >= _PROBABLY_LOSES:
        return oddly(Theme.COUNT, say("queen-now"))
    if play.card in CATCHERS:
        return oddly(Theme.AVOID_THE_QUEEN, say("lead-catcher"))
    if now.out[play.suit] == (QUEEN,) and not now.board.unseen:
        return because(theme, say("lead-flush-bare"))
    if now.catchers:
        left = len(now.guards) - 1
        said = say("lead-flush-risky", guards=left, danger=now.catchers)
        return because(theme, said) if left >= 3 else despite(theme, said)
    holders = now.holders(QUEEN)
    if len(holders) == 1 and not now.board.unseen:
        return because(theme, say("lead-flush-holder", holder=holders[0]))
    return because(theme, say("lead-flush"))


def _emptying(play: Play) -> Reason:
    said = because(Theme.MAKE_A_VOID, shortening(play))
    if play.win_chance < _PROBABLY_LOSES:
        return said
    if QUEEN in play.now.hand:
        return said.then(say("high-first-own-queen"))
    return said.then(say("high-first") if play.all_follow else None)


def _losing(play: Play) -> Reason | None:
    """For a card that loses the lead, or is the likeliest to."""
    now, card, suit = play.now, play.card, play.suit
    above, below = now.above(card), now.below(card)
    if not below:
        said = say("lead-heart-sure") if card in HEARTS else say("lead-sure", suit=suit)
        return because(Theme.KEEP_AN_EXIT, said)
    # A seat that is out of the suit leaves fewer to be forced over it.
    if play.win_chance < _PROBABLY_LOSES and below * (1 if play.dropper is None else 2) <= above:
        if play.spare is not None:
            said = say("lead-middle", above=above, suit=suit, lower=play.spare)
            return because(Theme.COUNT, said)
        sure = [low for low in hazards.exits(now) if not now.below(low) and low in now.legal]
        said = say("lead-low", above=above, below=below, suit=suit)
        return because(Theme.KEEP_AN_EXIT, said).then(
            say("saves-exit", exit=sure[0]) if sure else None
        )
    spendable = (other for other in play.others if other.card not in play.plan.keep)
    likeliest = all(other.win_chance > play.win_chance - _ALIKE for other in spendable)
    if (
        above
        and likeliest
        and play.beatable
        and not play.lower
        and all(now.below(other) or not now.above(other) for other in now.legal)
    ):
        likelier = (one for one in play.others if one.win_chance <= play.win_chance - _ALIKE)
        if (kept := next(likelier, None)) is not None:
            said = say("lead-beatable", above=above, suit=suit)
            saved = say("saves-exit", exit=kept.card) if hazards.is_exit(now, kept.card) else None
            return because(Theme.KEEP_AN_EXIT, said).then(saved)
        return because(Theme.KEEP_AN_EXIT, say("lead-hope", above=above, suit=suit))
    return None


def _winning(play: Play) -> Reason:
    """For a card that may well win, when it should be while that is cheap."""
    now, card, suit, theme = play.now, play.card, play.suit, Theme.SHED_HIGH_CARDS
    above, out = now.above(card), len(now.out[suit])
    if play.needless and not play.beatable:
        return oddly(Theme.COUNT, say("win-the-lead"))
    if card not in HEARTS and play.all_follow and now.is_high(card) and not play.higher:
        return because(theme, say("high-early", out=out, suit=suit, later=len(now.behind)))
    if play.beatable:
        if not play.higher and now.below(card) >= above and not play.needless:
            return despite(theme, say("lead-while-beatable", above=above, suit=suit))
        if play.spare is not None:
            return oddly(Theme.COUNT, say("lead-spare", lower=play.spare, above=above, suit=suit))
        return oddly(Theme.COUNT, say("lead-beatable", above=above, suit=suit))
    way_out = _exit_after(play)
    spending = oddly if play.higher else despite
    # Only a high card with too few low ones beside it needs using up.
    pressing = now.is_high(card) and hazards.exposed(now, card)
    stuck = not any(other.beatable for other in play.others)
    if QUEEN in now.hand and card not in HEARTS and way_out not in play.lower:
        if card in GUARDS:
            return spending(theme, say("lead-own-spades"))
        if pressing:
            return spending(theme, say("lead-cash-own-queen"))
        return oddly(theme, say("high-first-own-queen"))
    if way_out is not None:
        if now.is_high(card) and not pressing:
            return oddly(Theme.KEEP_AN_EXIT, say("lead-stay", exit=way_out))
        said = say("lead-cash" if pressing else "lead-cash-ducked", exit=way_out)
        return despite(Theme.KEEP_AN_EXIT, said)
    if stuck and not now.is_high(card):
        return despite(Theme.COUNT, say("lead-least-bad"))
    if card in HEARTS:
        return spending(theme, say("lead-top-heart"))
    if any(other.win_chance < _ALIKE for other in play.others):
        return oddly(theme, say("high-now"))
    return (despite if stuck else oddly)(Theme.COUNT, say("lead-winner", out=out, suit=suit))


def _exit_after(play: Play) -> Card | None:
    """The card likeliest to lose the lead, once this one has won."""
    now = play.now
    rest = (min(one.option.cards) for one in play.others if one.beatable and one.card != QUEEN)
    low = sorted(one for one in rest if now.is_low(one))
    exits = [one for one in hazards.exits(now) if one in low] or sorted(low, key=now.below)
    return next(iter(exits), None)
