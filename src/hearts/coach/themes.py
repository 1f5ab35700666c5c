"""The ideas of the game: one vocabulary for plans, reasons and kinds of mistake."""

from enum import StrEnum

from hearts.messages import Message, say


class Theme(StrEnum):
    """In the order of teaching. The values are stored and published, so they never change."""

    DUCK = "duck"
    FIRST_TRICK = "first-trick"
    PASS = "pass"
    SHED_HIGH_CARDS = "shed-high-cards"
    MAKE_A_VOID = "make-a-void"
    GUARD_THE_QUEEN = "guard-the-queen"
    """Holding her: keeping her guards, and being rid of her in time."""
    AVOID_THE_QUEEN = "avoid-the-queen"
    """Not catching her from another hand."""
    FLUSH_THE_QUEEN = "flush-the-queen"
    KEEP_AN_EXIT = "keep-an-exit"
    COUNT = "count"
    STOP_THE_MOON = "stop-the-moon"
    SHOOT_THE_MOON = "shoot-the-moon"
    WIN_THE_JACK = "win-the-jack"
    PLAY_FOR_THE_GAME = "play-for-the-game"

    @property
    def label(self) -> Message:
        return say("theme-name", theme=self.value)

    @property
    def habit(self) -> Message:
        """What prevents mistakes of this kind."""
        return say("theme-habit", theme=self.value)
