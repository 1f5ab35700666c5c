"""The one thing to do next, chosen from the player's own mistakes."""

from collections import defaultdict

from hearts.coach.themes import Theme
from hearts.history.mistake_names import theme_of
from hearts.learn import course
from hearts.messages import Message, Voice, say
from hearts.store import Store
from hearts.wire.home import NextStep

_RECENT_HANDS = 30


async def next_step(store: Store, player: str) -> NextStep:
    """The chapter on the costliest kind of mistake; then those mistakes again; then its puzzles."""
    recent = await store.archive.recent(player, _RECENT_HANDS)
    lost: defaultdict[Theme, float] = defaultdict(float)
    for mistake in await store.grades.mistakes(player, recent[-1].finished_at) if recent else ():
        lost[theme_of(mistake.kind)] += mistake.lost
    # The catch-all is the vaguest advice, so it leads only when there is nothing else.
    worst = max(lost, key=lambda theme: (theme is not Theme.COUNT, lost[theme]), default=None)
    chapters = course.progress(await store.answers.of(player))
    unread = [theme for theme, (solved, positions) in chapters.items() if solved < positions]
    _, due = await store.grades.to_practise(player)
    if worst is not None and (worst in unread or not due):
        cost = say("step-cost", points=round(lost[worst]), hands=len(recent))
        if worst in unread:
            return _step(say("step-chapter", theme=worst.value), cost, f"/learn/{worst}")
        return _step(say("step-puzzles", theme=worst.value), cost, f"/puzzles/{worst}")
    if due:
        return _step(say("step-mistakes"), say("step-due", count=due), "/puzzles/mine")
    if unread:
        title = say("step-chapter", theme=unread[0].value)
        return _step(title, say("step-course"), f"/learn/{unread[0]}")
    return _step(say("step-any-puzzle"), say("step-nothing-due"), "/puzzles")


def _step(title: Message, reason: Message, path: str) -> NextStep:
    voice = Voice()
    return NextStep(title=voice(title), reason=voice(reason), path=path)
