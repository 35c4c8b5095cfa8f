import pickle
import threading

import numpy as np
import pytest

import noughts
from noughts import Position

BOARDS = ["3", "4"]  # The exam runs on the caller's thread for one, and on its own for the other.


def first_free(position):
    return position.legal_moves[0]


def test_the_report_has_the_keys_of_the_command():
    report = noughts.grade(first_free, board="3")
    assert (report.positions, report.mistakes, report.illegal, report.unknown) == (4520, 1869, 0, 0)
    assert report.examples[0] == noughts.Mistake(Position("xo./xo./..."), 2, 6, "x", "o")
    assert (report.losing_game.agent, report.losing_game.moves) == ("o", [0, 1, 3, 2, 6])
    assert "In xo./xo./..., X played c1 (2), which loses; a3 (6) wins." in str(report)
    assert pickle.loads(pickle.dumps(report)) == report


@pytest.mark.parametrize("board", BOARDS)
def test_an_agent_may_call_the_solver_and_runs_on_the_callers_thread(board):
    threads = set()

    def agent(position):
        threads.add(threading.current_thread())
        return np.int64(noughts.solve(position).best)

    report = noughts.grade(agent, board, samples=100)
    assert (report.positions, report.mistakes, report.illegal) == (100, 0, 0)
    assert (report.losing_game, threads) == (None, {threading.current_thread()})


@pytest.mark.parametrize(
    "reply", [None, 9, -1, 10**50, 4.0, True, (3, 3), (None, 1), "centre", "\ud800"]
)
def test_a_reply_that_is_no_move_is_counted(reply):
    report = noughts.grade(lambda _: reply)
    assert (report.illegal, report.illegal_examples[0].position) == (4, Position())
    assert "from the start" in str(report)


@pytest.mark.parametrize("pair", [tuple, list, np.array])
def test_a_reply_may_be_a_row_and_a_column(pair):
    report = noughts.grade(lambda it: pair(divmod(noughts.solve(it).best, 3)), side="o", games=2)
    assert (report.positions, report.mistakes, report.illegal, report.varies) == (2097, 0, 0, False)
    assert (report.k, report.level, report.matches[-1]) == (3, 8, noughts.Match(8, 0, 2, 0))


@pytest.mark.parametrize("board", BOARDS)
def test_crashes_are_counted_if_asked(board):
    def agent(position):
        return position.legal_moves[0] if position != Position(board=board) else 1 // 0

    report = noughts.grade(agent, board, samples=50, count_crashes=True)
    assert (report.positions, report.crashes) == (50, 1)
    assert report.crash_examples[0].cause.startswith("ZeroDivisionError")


def test_a_reply_may_be_a_name():
    assert noughts.grade(lambda _: "a1", "1").illegal == 0


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("error", [ZeroDivisionError("mine"), KeyboardInterrupt(), SystemExit(3)])
def test_an_agents_exception_reaches_the_caller(board, error):
    def agent(_):
        raise error

    with pytest.raises(type(error)) as caught:
        noughts.grade(agent, board)
    assert caught.value is error
