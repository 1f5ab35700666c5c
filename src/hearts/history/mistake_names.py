"""The first release's names for kinds of mistake, which scripts read and old grades hold."""

from hearts.coach import Theme

_NAMES = {
    Theme.PASS: "pass",
    Theme.AVOID_THE_QUEEN: "caught-queen",
    Theme.GUARD_THE_QUEEN: "kept-queen",
    Theme.FLUSH_THE_QUEEN: "spades",
    Theme.DUCK: "took-points",
    Theme.SHED_HIGH_CARDS: "kept-high",
    Theme.MAKE_A_VOID: "missed-void",
    Theme.KEEP_AN_EXIT: "lost-exit",
    Theme.SHOOT_THE_MOON: "missed-moon",
    Theme.STOP_THE_MOON: "allowed-moon",
    Theme.WIN_THE_JACK: "jack",
    Theme.PLAY_FOR_THE_GAME: "game",
}
_THEMES = {name: theme for theme, name in _NAMES.items()} | {theme.value: theme for theme in Theme}


def theme_of(name: str) -> Theme:
    """A stored kind of mistake, under either name. One that names no theme is the catch-all."""
    return _THEMES.get(name, Theme.COUNT)


def published(theme: Theme | None) -> dict[str, str | None]:
    """The two fields that name a decision's mistake for scripts."""
    return {"mistake": theme and _NAMES.get(theme, "other"), "theme": theme}
