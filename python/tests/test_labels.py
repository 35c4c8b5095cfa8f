import numpy as np
import pytest

import noughts
from noughts import Position

MARKS = (1, -1, 0)
SIGNS = {"x": 1, "o": -1, "draw": 0, None: 0}


def assert_agrees_with_the_solver(labels, **options):
    for row in range(len(labels)):
        position = Position(labels.boards[row], marks=MARKS, **options)
        winner, _, plies = noughts.solve(position)
        best = [move for move, it in noughts.move_values(position).items() if it.winner == winner]
        assert labels.to_move[row] == SIGNS[position.to_move]
        assert labels.winner[row] == SIGNS[winner]
        assert labels.plies[row] == (-1 if plies is None else plies)
        assert np.flatnonzero(labels.best_moves[row]).tolist() == best


def test_every_position_is_listed_with_its_label():
    labels = noughts.positions()
    assert (labels.boards.shape, labels.best_moves.shape) == ((5478, 3, 3), (5478, 9))
    assert_agrees_with_the_solver(labels)
    assert len(noughts.positions(unique=True)) == 765


def test_a_sample_is_seeded():
    first, again, other = (noughts.positions("5x4", k=3, samples=40, seed=it) for it in (1, 1, 2))
    assert first.boards.shape == (40, 4, 5)
    assert (first.boards == again.boards).all() and (first.boards != other.boards).any()
    assert_agrees_with_the_solver(first, k=3)


@pytest.mark.parametrize(
    ("convert", "options"),
    [
        (lambda it: it, {"marks": MARKS}),
        (lambda it: it.tolist(), {"marks": MARKS}),
        (lambda it: it.astype(float), {"marks": MARKS}),
        (np.asfortranarray, {"marks": MARKS}),
        (lambda it: it.reshape(-1, 12), {"marks": MARKS, "board": "4x3"}),
        (lambda it: (it % 3).astype(np.uint8), {"marks": (1, 2, 0)}),
        (lambda it: np.array([".", "x", "o"])[it], {}),
        (lambda it: np.array([None, "X", "O"])[it], {"marks": ("X", "O", None)}),
    ],
)
def test_a_batch_in_any_form_gets_the_same_labels(convert, options):
    expected = noughts.positions("4x3", samples=50)
    labels = noughts.label(convert(expected.boards), **options)
    for name, column in vars(expected).items():
        assert np.array_equal(getattr(labels, name), column), name


def test_a_batch_may_be_seen_from_the_side_to_move():
    every = noughts.positions()
    turn = every.to_move[every.to_move != 0]
    boards = every.boards[every.to_move != 0] * turn[:, None, None]
    labels = noughts.label(boards.reshape(-1, 9), marks=MARKS, to_move="x")
    assert np.array_equal(labels.winner, every.winner[every.to_move != 0] * turn)


def test_a_batch_may_repeat_boards():
    every = noughts.positions()
    rows = np.random.default_rng(0).integers(len(every), size=20_000)
    labels = noughts.label(every.boards[rows], marks=MARKS)
    for name, column in vars(every).items():
        assert np.array_equal(getattr(labels, name), column[rows]), name


def test_an_empty_batch_has_no_labels():
    assert noughts.label(np.zeros((0, 3, 3)), marks=MARKS).best_moves.shape == (0, 9)


def test_puzzles_have_their_solutions_as_best_moves():
    puzzles = noughts.positions("9,9,5", samples=3, win_in=2)
    assert (puzzles.plies == 3).all()
    assert (puzzles.winner == puzzles.to_move).all()
    assert puzzles.best_moves.any(axis=1).all()
