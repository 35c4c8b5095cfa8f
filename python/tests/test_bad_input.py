import re

import numpy as np
import pytest

from noughts import (
    Position,
    analyse,
    computer_move,
    grade,
    label,
    move_values,
    positions,
    review,
    solve,
)

MARKS = (1, -1, 0)
ENDLESS = []
ENDLESS.append(ENDLESS)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Position("xq./.../..."), '"q" is not a cell'),
        (lambda: Position("xxx/.../..."), "X has 3 and O has 0"),
        (lambda: Position("o../.../..."), "to_move="),
        (lambda: Position(np.zeros((3, 3))), "marks="),
        (lambda: Position(np.zeros((3, 3, 2)), marks=MARKS), "too deep"),
        (lambda: Position(np.zeros((65, 65)), marks=MARKS), "64"),
        (lambda: Position(np.full((3, 3), 7), marks=MARKS), '"7" is not a cell'),
        (lambda: Position(ENDLESS), "too deep"),
        (lambda: Position(42), "a position must be"),
        (lambda: Position("\ud800"), "not a cell"),
        (lambda: Position("a1", marks=(1, 1, 0)), "marks must be"),
        (lambda: Position("a1", marks=3), "marks must be"),
        (lambda: Position(board="big"), "not a board"),
        (lambda: Position(k=4), "k must be"),
        (lambda: Position(k=-1), "k must be"),
        (lambda: Position(to_move=1), "to_move must be"),
        (lambda: Position().play(9), "from 0 to 8"),
        (lambda: Position().play(-1), "from 0 to 8"),
        (lambda: Position().play(10**50), "from 0 to 8"),
        (lambda: Position().play(4.5), "not 4.5"),
        (lambda: Position().play(None), "not None"),
        (lambda: Position().play("d4"), "off the board"),
        (lambda: Position("a1").play(0), "taken"),
        (lambda: Position("xxx/oo./...").play(8), "over"),
        (lambda: solve(None), "a position must be"),
        (lambda: solve("a1", time=-1), "time must be"),
        (lambda: move_values("a1", time=float("nan")), "time must be"),
        (lambda: analyse("x../.../...", top=0), "top must be"),
        (lambda: computer_move("x../.../...", 9), "from 1 to 8"),
        (lambda: review("a1 a1"), "taken"),
        (lambda: review([0, 9]), "from 0 to 8"),
        (lambda: review("xo./.../..."), "no move to review"),
        (lambda: review(Position()), "a game must be"),
        (lambda: computer_move("a1", "expert"), "level must be"),
        (lambda: computer_move("a1", seed=-1), "seed must be"),
        (lambda: computer_move("xxx/oo./..."), "over"),
        (lambda: positions("5"), "samples="),
        (lambda: positions(samples=0), "samples must be"),
        (lambda: grade("agent.py"), "the agent must be"),
        (lambda: grade(print, board="0"), "from 1 to 64"),
        (lambda: label(np.zeros((2, 3, 3))), "marks="),
        (lambda: label([[0] * 9, [0] * 8 + [5]], marks=MARKS), "board 1 holds 5"),
        (lambda: label([[0] * 9, [1] * 9], marks=MARKS), "board 1: no game reaches"),
        (lambda: label(np.zeros((3, 3)), marks=MARKS), "put a single board in a list"),
        (lambda: label(np.zeros(9), marks=MARKS), "boards must be"),
        (lambda: label(np.zeros((2, 0)), marks=MARKS), "no square board"),
        (lambda: label(np.zeros((4, 4)), marks=MARKS), "put a single board in a list"),
        (lambda: label(np.zeros((9, 9)), marks=MARKS), "one 9x9 board, or 9 of 3x3"),
        (lambda: label(np.zeros((1, 15, 15)), marks=MARKS), "k=5"),
        (lambda: Position(np.zeros((15, 15)), marks=MARKS), "k=5 for five in a row, or k=15"),
        (lambda: Position("X X X\nO O  \n     "), "board="),
        (lambda: review("h8 i9", board="15"), "k=5"),
        (lambda: positions("15", samples=1), "k=5"),
        (lambda: grade(print, board="15"), "k=5"),
        (lambda: label(np.zeros((2, 9)), marks=MARKS, board="4"), "does not hold boards of 4"),
        (lambda: label(np.zeros((2, 9)), marks=(0, 1)), "marks must be"),
    ],
)
def test_bad_input_is_a_value_error_that_names_the_cause(call, cause):
    with pytest.raises(ValueError, match=re.escape(cause)):
        call()
