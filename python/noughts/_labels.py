"""Many labelled positions at once. NumPy is imported only when these are called."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from . import _native
from ._native import Position
from ._types import Board, Player

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

_SIGNS = (1, -1, 0)
_NO_MARK = 2


@dataclass(frozen=True, eq=False)
class Labels:
    """Arrays with one row for each position. In all of them, 1 is X and -1 is O."""

    boards: NDArray[np.int8]
    """Shaped (positions, height, width), with 0 for a free cell."""
    to_move: NDArray[np.int8]
    """0 once the game is over."""
    winner: NDArray[np.int8]
    """Under best play, with 0 for a draw."""
    plies: NDArray[np.int16]
    """The moves left when the winner hurries and the loser delays, with -1 for a draw."""
    best_moves: NDArray[np.bool_]
    """Shaped (positions, cells): whether the move with that number keeps the mover's result."""

    def __len__(self) -> int:
        return len(self.boards)


def positions(
    board: Board = "3",
    *,
    k: int | None = None,
    unique: bool = False,
    samples: int | None = None,
    seed: int = 0,
    win_in: int | None = None,
) -> Labels:
    """Every position of the games that X begins, finished ones included, or `samples` of them.

    A board of over 16 cells needs `samples`, which are unfinished and come from plausible games.
    `unique` keeps one of the positions that are turns or reflections of each other. `win_in` keeps
    those that the side to move wins in exactly that many moves, and `best_moves` then win so soon.
    """
    import numpy  # noqa: F401  (If it is missing, say so before the work and not after.)

    return _wrap(*_native.positions(board, k, bool(unique), samples, seed, win_in))


def label(
    boards: ArrayLike,
    *,
    marks: Sequence[object] = ("x", "o", "."),
    board: Board | None = None,
    k: int | None = None,
    to_move: Player | None = None,
) -> Labels:
    """Label an array of boards, shaped (n, height, width) or (n, cells).

    `marks` are what stands for X, O and a free cell, such as (1, -1, 0). Flat boards are square
    unless `board` says otherwise. `to_move` says whose turn it is in all of them, if O may have
    begun. Every label is proved, however long that takes.
    """
    signs = _to_signs(boards, marks)
    if signs.ndim not in (2, 3):
        raise ValueError(f"boards must be (n, height, width) or (n, cells), not {signs.shape}")
    if board is None:
        board = f"{signs.shape[2]}x{signs.shape[1]}" if signs.ndim == 3 else _side(signs)
    empty = Position(board=board, k=k)
    if signs.shape[1:] not in [(empty.height, empty.width), (len(empty.cells),)]:
        raise ValueError(f"an array of shape {signs.shape} does not hold boards of {board}")
    return _wrap(*_native.label(signs.tobytes(), empty, to_move))


def _side(signs: NDArray[np.int8]) -> int:
    """The side of flat boards, unless their rows could as well be those of one board."""
    count, cells = signs.shape
    side = math.isqrt(cells)
    if side * side != cells or side < 3:
        cause = f"a row of {cells} cells is no square board of 3x3 or more"
    elif count == cells and abs(int(signs.sum())) <= 1:
        cause = f"this could be one {cells}x{cells} board, or {count} of {side}x{side}"
    else:
        return side
    raise ValueError(f"{cause}: give the size with board=, or put a single board in a list")


def _to_signs(boards: ArrayLike, marks: Sequence[object]) -> NDArray[np.int8]:
    import numpy as np

    wanted = np.array(marks, dtype=object)
    if wanted.shape != (3,) or any(list(wanted).count(mark) > 1 for mark in wanted):
        raise ValueError(f"marks must be three different values: for X, O and free, not {marks!r}")
    cells = np.atleast_1d(boards)
    signs = np.full(cells.shape, _NO_MARK, np.int8)
    for mark, sign in zip(wanted, _SIGNS):
        np.copyto(signs, sign, where=cells == mark)
    if (signs == _NO_MARK).any():
        place = np.argwhere(signs == _NO_MARK)[0].tolist()
        raise ValueError(
            f"board {place[0]} holds {cells.item(*place)!r}, but the marks for X, O and a free "
            f"cell are {marks!r} (see marks=)"
        )
    return signs


def _wrap(height: int, width: int, columns: list[bytearray]) -> Labels:
    import numpy as np

    boards, to_move, winner, plies, best_moves = columns
    return Labels(
        boards=np.frombuffer(boards, np.int8).reshape(-1, height, width),
        to_move=np.frombuffer(to_move, np.int8),
        winner=np.frombuffer(winner, np.int8),
        plies=np.frombuffer(plies, np.int16),
        best_moves=np.frombuffer(best_moves, np.bool_).reshape(-1, height * width),
    )
