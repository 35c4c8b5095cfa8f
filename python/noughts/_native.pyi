from collections.abc import Callable, Iterable, Sequence
from os import PathLike
from typing import Any, final

import numpy as np
from numpy.typing import ArrayLike, NDArray
from typing_extensions import Self, TypeAlias

from ._types import Board, Judgement, Level, Move, Outcome, Player, Reply, Winner

__all__ = [
    "VERSION",
    "Position",
    "Work",
    "analyse",
    "attempt",
    "computer_move",
    "grade",
    "label",
    "move_values",
    "positions",
    "review",
    "solve",
]

VERSION: str

_Arrays: TypeAlias = tuple[int, int, list[bytearray]]
_Proved: TypeAlias = tuple[int, Player, int, Winner, Winner, bool | None, int | None]
_Judged: TypeAlias = tuple[float | None, float | None, Judgement, bool, int | None, list[int]]

@final
class Position:
    def __new__(
        cls,
        position: str | Sequence[object] | ArrayLike | None = None,
        *,
        board: Board | None = None,
        k: int | None = None,
        to_move: Player | None = None,
        marks: Sequence[object] | None = None,
    ) -> Self: ...
    def play(self, move: Move) -> Position: ...
    @property
    def legal_moves(self) -> list[int]: ...
    @property
    def to_move(self) -> Player | None: ...
    @property
    def outcome(self) -> Outcome | None: ...
    @property
    def cells(self) -> str: ...
    @property
    def width(self) -> int: ...
    @property
    def height(self) -> int: ...
    @property
    def k(self) -> int: ...
    def to_numpy(self) -> NDArray[np.int8]: ...
    def _repr_svg_(self) -> str: ...
    def __getnewargs__(self) -> tuple[str]: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Work:
    def __new__(
        cls, position: Position | str, infinite: bool, folder: str | PathLike[str], memory: int
    ) -> Self: ...
    def next(self) -> tuple[list[str], str, Winner, int | None]: ...
    def accept(self, finding: bytes) -> None: ...
    def close(self) -> None: ...

def attempt(task: str) -> bytes: ...
def solve(
    position: Position | str, time: float | None, distance: bool
) -> tuple[Winner, int | None, int | None]: ...
def move_values(
    position: Position | str, time: float | None, distance: bool
) -> list[tuple[int, Winner, int | None]]: ...
def review(
    game: str | Iterable[Move],
    board: Board | None,
    k: int | None,
    to_move: Player | None,
    time: float,
) -> list[tuple[_Proved, _Judged]]: ...
def analyse(
    position: Position | str, top: int, time: float, threads: int
) -> tuple[Winner, float | None, int, int, list[tuple[int, Winner, float | None, list[int]]]]: ...
def computer_move(position: Position | str, level: Level, seed: int, time: float) -> int: ...
def positions(
    board: Board, k: int | None, unique: bool, samples: int | None, seed: int, win_in: int | None
) -> _Arrays: ...
def label(cells: bytes, empty: Position, to_move: Player | None) -> _Arrays: ...
def grade(
    agent: Callable[[Position], Reply],
    board: Board,
    k: int | None,
    samples: int | None,
    seed: int,
    time: float,
    side: Player | None,
    games: int | None,
    count_crashes: bool,
) -> dict[str, Any]: ...
