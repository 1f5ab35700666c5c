from dataclasses import replace
from itertools import count

from hearts.coach import Grade, Graded, Theme
from hearts.history import game_summary
from hearts.history.game_summary import GameHand
from hearts.messages import Voice
from hearts.rules.cards import BY_CODE
from hearts.rules.house import HouseRules
from hearts.rules.seats import Seat
from hearts.store import Change, FinishedGame, FinishedHand
from tests.support.history import NAMES, dealt, file_game, whole_game

SHORT = HouseRules(target=50)


def result(final, hands=(), over=True):
    return Voice(Seat.S, NAMES)(game_summary.result(hands, Seat.S, final, over=over))


def test_a_game_is_graded_a_hand_at_a_time_and_summed_up(server, browser):
    records = whole_game(SHORT)
    ids = file_game(server, browser.cookies["hearts"], records)
    summary = browser.get(f"/api/history/{ids[-1]}/summary").json()
    assert [tuple(point["totals"].values()) for point in summary["totals"]] == [
        (0, 0, 0, 0),
        *(record.totals for record in records),
    ]
    for _ in ids:
        summary = browser.post(f"/api/history/{summary['id']}/summary").json()
    blunders = [
        (name, made.play)
        for name, record in zip(ids, records, strict=True)
        for made in record.decisions(Seat.S)
        if made.cards[0].code == "QS" and made.play is not None and len(made.view.legal) > 1
    ]
    assert (summary["ungraded"], bool(blunders)) == (0, True)
    assert [(one["hand"], one["graded"]["decision"]) for one in summary["decisions"]] == blunders[
        :3
    ]
    assert f"about {12 * len(blunders)} points" in summary["work_on"]["text"]


def test_a_game_kept_by_typed_scores_is_listed_and_charted(server, browser):
    store = server.services.store
    player = server.call(store.players.adopt(browser.cookies["hearts"])).id
    sheet = {"names": NAMES, "totals": [[13, 0, 3, 10], [30, 2, 9, 11]]}
    game = FinishedGame(player, 1, "S", False, {"N": 30, "E": 2, "S": 9, "W": 11}, sheet)
    hands = [FinishedHand(player, 1, number, "S", None, 3 * number) for number in (1, 2)]
    server.call(store.rooms.create("real", Change([], hands=hands, games=[game])))

    [listed] = browser.get("/api/history").json()["games"]
    assert [(hand["points"], hand["has_cards"]) for hand in listed["hands"]] == [
        (6, False),
        (3, False),
    ]
    summary = browser.get(f"/api/history/{listed['id']}/summary").json()
    assert [point["totals"]["N"] for point in summary["totals"]] == [0, 13, 30]
    assert summary["result"] == "You came second with 9; Eli won with 2."
    assert (summary["ungraded"], summary["decisions"], summary["work_on"]["label"]) == (0, [], None)


def test_the_result_names_the_place_and_the_winners():
    assert result((101, 41, 40, 50)) == "You won with 40, by one point."
    assert result((101, 40, 40, 50)) == "You shared the win with Eli, on 40."
    assert result((30, 30, 101, 50)) == "You came fourth with 101; Nora and Eli won with 30."
    assert result((3, 30, 10, 5), over=False).endswith("you stand third, on 10.")


def test_a_total_that_was_cut_and_a_tie_played_on_are_explained():
    rules = HouseRules(exact_target="halves", tie="play_on")
    record = next(one for seed in count() if all((one := dealt(seed, rules)).result))

    def ending_on(*totals):
        before = tuple(total - score for total, score in zip(totals, record.result, strict=True))
        hand = GameHand(7, replace(record, board=replace(record.board, scores=before)), ())
        return result((101, 41, 40, 50), [hand]).partition(". ")[2]

    assert ending_on(60, 70, 100, 80) == "In hand 7, you landed exactly on 100 and went back to 50."
    assert ending_on(60, 60, 105, 80) == "After hand 7 there was a tie for lowest, so play went on."
    assert ending_on(60, 61, 105, 80) == ""


def test_a_slip_that_risked_the_game_is_not_told_as_points():
    cards = (BY_CODE["6S"],), (BY_CODE["QS"],)
    slip = Graded(4, *cards, False, Grade.BLUNDER, 15, Theme.PLAY_FOR_THE_GAME, (), (), 0, 0)
    hands, voice = [GameHand(number=1, record=None, graded=[slip])], Voice(Seat.S)
    (key,) = game_summary.key_decisions(hands)
    assert voice(key.speech).endswith("instead of the Q♠ hurt your chances of winning.")
    assert "One slip of this kind hurt your chances" in voice(game_summary.to_work_on(hands)[1])


def test_a_file_of_several_games_is_split_between_them():
    first, second = whole_game(SHORT), whole_game(SHORT, 0)
    runs = game_summary.games_in([*first, *second[:2], *first])
    assert list(map(len, runs)) == [len(first), 2, len(first)]
