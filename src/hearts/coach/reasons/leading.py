"""Why to lead a card."""

from hearts.coach import hazards
from hearts.coach.reasons.discarding import shortening
from hearts.coach.reasons.following import dropper
from hearts.coach.reasons.play import Play, Reason, because
from hearts.coach.situation import CATCHERS, GUARDS, QUEEN
from hearts.coach.themes import Theme
from hearts.messages import Message, say
from hearts.rules.cards import HEARTS

_LIKELY = 0.5
_PLENTY = 7
"""With this many cards of the suit in other hands, all three probably have one."""


def reason(play: Play) -> Reason:
    now, card = play.now, play.card
    if card == QUEEN:
        return _the_queen(play)
    if not now.out[play.suit]:
        return because(Theme.COUNT, say("lead-dead", suit=play.suit))
    if now.queen_out and card in GUARDS:
        if now.out[play.suit] == (QUEEN,) and not now.board.unseen:
            return because(Theme.FLUSH_THE_QUEEN, say("lead-flush-bare"))
        if now.catchers:
            return because(Theme.FLUSH_THE_QUEEN, say("lead-flush-risky", danger=now.catchers))
        holders = now.holders(QUEEN)
        if len(holders) == 1 and not now.board.unseen:
            return because(Theme.FLUSH_THE_QUEEN, say("lead-flush-holder", holder=holders[0]))
        return because(Theme.FLUSH_THE_QUEEN, say("lead-flush"))
    if now.queen_out and card in CATCHERS:
        return because(Theme.AVOID_THE_QUEEN, say("lead-catcher"))
    if QUEEN in now.hand and play.suit is QUEEN.suit:
        return because(Theme.GUARD_THE_QUEEN, say("lead-own-spades", out=len(now.out[QUEEN.suit])))
    short = len(play.own) <= 3 and hazards.can_empty(now, play.suit) and len(now.hand) > 4
    if short and (play.plan.aim.suit is play.suit or len(play.own) == 1) and card not in HEARTS:
        return _emptying(play)
    return _losing(play) if play.win_chance < _LIKELY else _winning(play)


def _the_queen(play: Play) -> Reason:
    now = play.now
    if now.above(QUEEN):
        key = say("lead-queen-gamble") if now.below(QUEEN) else say("lead-queen-sure")
        return because(Theme.GUARD_THE_QUEEN, key)
    return because(Theme.COUNT, say("queen-now"))


def _emptying(play: Play) -> Reason:
    said = because(Theme.MAKE_A_VOID, shortening(play))
    if not play.lower:
        return said
    if QUEEN in play.now.hand:
        return said.then(say("high-first-own-queen"))
    return said.then(say("high-first", lower=play.own[0]))


def _losing(play: Play) -> Reason:
    now, card, suit = play.now, play.card, play.suit
    above, below = now.above(card), now.below(card)
    if not below:
        key = say("lead-heart-sure") if card in HEARTS else say("lead-sure", suit=suit)
        return because(Theme.KEEP_AN_EXIT, key)
    if below > 2 * above:
        return because(Theme.SHED_HIGH_CARDS, _unsure(play))
    if play.lower:
        return because(Theme.COUNT, say("lead-middle", above=above, suit=suit, lower=play.own[0]))
    said = say("lead-low", above=above, below=below, suit=suit)
    sure = [low for low in hazards.exits(now) if not now.below(low) and low in now.legal]
    saving = say("saves-exit", exit=sure[0]) if sure else None
    return because(Theme.KEEP_AN_EXIT, said).then(saving)


def _unsure(play: Play) -> Message:
    """For a card that may win or lose, where the count and the play-outs do not agree."""
    above, suit = play.now.above(play.card), play.suit
    if play.lower and (void := dropper(play)) is not None:
        return say("lead-unsure-void", void=void, suit=suit, lower=play.own[0])
    if play.lower:
        return say("lead-unsure", lower=play.own[0])
    if play.higher:
        return say("lead-lowest", above=above, suit=suit)
    return say("lead-while-beatable", above=above, suit=suit)


def _winning(play: Play) -> Reason:
    now, card, suit = play.now, play.card, play.suit
    out = len(now.out[suit])
    if card not in HEARTS and out >= _PLENTY and dropper(play) is None:
        return because(Theme.SHED_HIGH_CARDS, say("high-early", out=out, suit=suit))
    if now.above(card) and (play.higher or not now.is_high(card)):
        return because(Theme.KEEP_AN_EXIT, _unsure(play))
    if card in HEARTS and now.above(card):
        return because(Theme.SHED_HIGH_CARDS, say("lead-high-heart", above=now.above(card)))
    if card not in HEARTS and set(hazards.exits(now)).difference(play.option.cards):
        said = say("lead-cash-own-queen") if QUEEN in now.hand else say("lead-cash")
        return because(Theme.SHED_HIGH_CARDS, said)
    if now.above(card):
        return because(Theme.KEEP_AN_EXIT, say("lead-hope", above=now.above(card), suit=suit))
    if card in HEARTS:
        return because(Theme.SHED_HIGH_CARDS, say("lead-top-heart"))
    return because(Theme.COUNT, say("lead-winner", out=out, suit=suit))
