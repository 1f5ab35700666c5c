"""The progress page and the list of past games. Neither reads a record."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean

from hearts.coach import Theme
from hearts.history.mistake_names import theme_of
from hearts.history.skill import skill
from hearts.messages import Voice
from hearts.store import HandLine, Mistake, Store, StoredGame
from hearts.wire.progress import (
    GameResult,
    Habit,
    HistoryGame,
    HistoryHand,
    HistoryOut,
    LossPoint,
    ProgressOut,
)

RECENT_HANDS = 200
AVERAGED_OVER = 10
PAGE_HANDS = 40
_HABITS_SHOWN = 3


async def progress(store: Store, player: str) -> ProgressOut:
    """Lifetime counts, with the chart and the habits drawn from the recent hands."""
    totals = await store.archive.totals(player)
    recent = (await store.archive.recent(player, RECENT_HANDS))[::-1]
    mistakes = await store.grades.mistakes(player, recent[0].finished_at) if recent else []
    _, due = await store.grades.to_practise(player)
    losses = _losses(recent)
    counted = totals.hands - totals.taken_back
    return ProgressOut(
        games=totals.games,
        wins=totals.wins,
        hands=totals.hands,
        taken_back=totals.taken_back,
        points_per_hand=(totals.points - totals.taken_back_points) / counted if counted else None,
        lost_per_hand=losses[-1].average if losses else None,
        losses=losses,
        averaged_over=min(AVERAGED_OVER, len(losses)),
        habits=_habits(mistakes),
        ungraded=sum(line.grade_at is not None for line in recent),
        to_practise=due,
        skill=await skill(store, player),
    )


async def history(store: Store, player: str, skip: int) -> HistoryOut:
    """A page of hands, newest first, grouped by game."""
    lines = await store.archive.recent(player, PAGE_HANDS + 1, skip)
    by_game = defaultdict(list)
    for line in lines[:PAGE_HANDS]:
        by_game[line.game_id].append(line)
    results = {game.id: _result(game) for game in await store.archive.games(player, list(by_game))}
    games = [
        HistoryGame(
            id=game,
            kind=hands[0].kind,
            at=hands[0].finished_at,
            result=results.get(game),
            hands=[HistoryHand.model_validate(line, from_attributes=True) for line in hands],
        )
        for game, hands in by_game.items()
    ]
    return HistoryOut(games=games, next=skip + PAGE_HANDS if len(lines) > PAGE_HANDS else None)


def _result(game: StoredGame) -> GameResult:
    total = game.scores[game.seat]
    ahead = sum(score < total for score in game.scores.values())
    return GameResult(won=game.won, place=ahead + 1, total=total)


def _losses(lines: Iterable[HandLine]) -> list[LossPoint]:
    points, so_far = [], []
    for line in lines:
        # At a real table, the coach's choice is on show at every turn.
        if line.lost is not None and not line.taken_back and line.kind != "real":
            so_far.append(line.lost)
            average = round(fmean(so_far[-AVERAGED_OVER:]), 2)
            points.append(LossPoint(at=line.finished_at, lost=line.lost, average=average))
    return points


def _habits(mistakes: Sequence[Mistake]) -> list[Habit]:
    losses = defaultdict(list)
    for mistake in mistakes:
        losses[theme_of(mistake.kind)].append(mistake.lost)
    # The catch-all is the vaguest advice, so it leads only when there is nothing else.
    themes = sorted(
        losses, key=lambda one: (one is Theme.COUNT, -len(losses[one]), -sum(losses[one]))
    )
    voice = Voice()
    return [
        Habit(
            theme=theme.value,
            label=voice(theme.label),
            tip=voice(theme.habit),
            count=len(losses[theme]),
            lost=round(sum(losses[theme]), 2),
        )
        for theme in themes[:_HABITS_SHOWN]
    ]
