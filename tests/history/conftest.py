import pytest

from hearts import coach
from hearts.rules.cards import QUEEN_OF_SPADES
from tests.support.server import running_server


@pytest.fixture
def quick_coach(monkeypatch):
    """A coach with no search, for whom the one mistake is to play the queen by choice.

    Gives the list of views that it was asked about.
    """
    asked, advise = [], coach.advise

    def grade(view, cards, names, seed):
        asked.append(view)
        advice = advise(view, names, seed, 0, cards)
        wrong = tuple(cards) == (QUEEN_OF_SPADES,) and len(view.legal) > 1
        return coach.Graded(
            trick=0 if view.must_pass else len(view.board.tricks) + 1,
            chosen=tuple(cards),
            best=advice.choice,
            forced=len(view.legal) == 1,
            grade=coach.Grade.BLUNDER if wrong else coach.Grade.BEST,
            lost=12.0 * wrong,
            mistake=coach.Mistake.CAUGHT_QUEEN if wrong else None,
            comment="A comment.",
            advice=advice.text,
            expected=5.0,
            expected_best=5.0,
        )

    monkeypatch.setattr(coach, "grade", grade)
    return asked


@pytest.fixture
def server(tmp_path, quick_coach):
    with running_server(tmp_path) as running:
        yield running


@pytest.fixture
def browser(server):
    client = server.browser()
    client.get("/api/status")
    return client
