"""Questions about one position or one game."""

from __future__ import annotations

import random
from collections.abc import Iterable
from functools import lru_cache
from time import perf_counter
from typing import NamedTuple

from . import _native
from ._native import Position
from ._types import Board, Judgement, Level, Move, Player, Winner


class Solution(NamedTuple):
    """What best play makes of a position."""

    winner: Winner
    best: int | None
    """A move that achieves it, or None if the game is over or the winner unknown."""
    plies: int | None
    """The moves left when the winner hurries and the loser delays. None for a draw."""


class MoveValue(NamedTuple):
    """What one move leads to under best play. `plies` counts that move."""

    winner: Winner
    plies: int | None


class Candidate(NamedTuple):
    """One of the best few moves."""

    move: int
    winner: Winner
    """After the move, under best play. It is a proof, or "unknown"."""
    chance: float | None
    """The score that the mover can expect, from 0 to 1. None where an estimate would mislead."""
    estimate: bool
    """Whether the chance and the line are the engine's estimate, for want of a proof."""
    line: list[int]
    """The move, and those that are likely to follow."""


class Analysis(NamedTuple):
    """What is known of a position. `winner`, `chance` and `estimate` are as a Candidate's."""

    position: str
    k: int
    to_move: Player | None
    winner: Winner
    chance: float | None
    estimate: bool
    depth: int
    nodes: int
    seconds: float
    moves: list[Candidate]
    """The best first."""


class ReviewedMove(NamedTuple):
    """One move of a game, with the winner under best play before it and after it."""

    ply: int
    player: Player
    move: int
    before: Winner
    after: Winner
    mistake: bool | None
    """Whether it worsened its player's result, or None if that is not known."""
    best: int | None
    """A move that keeps `before`."""
    chance_before: float | None
    """The score that its player could expect, from 0 to 1. None where an estimate would mislead."""
    chance_after: float | None
    judgement: Judgement
    estimate: bool
    """Whether the chances and the judgement rest on the engine's estimate, for want of a proof."""
    better: int | None
    """A better move, unless this one was good."""
    line: list[int]
    """That move, and the first few that are likely to follow."""


def solve(
    position: Position | str, *, time: float | None = None, distance: bool = True
) -> Solution:
    """Prove who wins. The winner is "unknown" if `time` seconds are not enough.

    `plies` can cost far more than the winner. It is None if the time runs out first, or with
    `distance=False`, and then `best` may not be the quickest win or the longest defence.
    """
    return Solution._make(_native.solve(position, time, bool(distance)))


def move_values(
    position: Position | str, *, time: float | None = None, distance: bool = True
) -> dict[int, MoveValue]:
    """The value of each legal move, as far as `time` seconds in all can prove it."""
    if time is None and isinstance(position, (Position, str)):
        return _remembered_values(position, None, bool(distance)).copy()
    return _values(position, time, bool(distance))


def _values(position: Position | str, time: float | None, distance: bool) -> dict[int, MoveValue]:
    values = _native.move_values(position, time, distance)
    return {move: MoveValue(winner, plies) for move, winner, plies in values}


# With no limit on time the answer never varies, and training asks for the same ones again and
# again. This holds all of 3x3.
_remembered_values = lru_cache(maxsize=1 << 13)(_values)


def analyse(
    position: Position | str, *, top: int = 3, time: float = 1, threads: int = 1
) -> Analysis:
    """The `top` few moves after at most `time` seconds: proved if possible, or else estimated."""
    start = perf_counter()
    winner, chance, depth, nodes, found = _native.analyse(position, top, time, threads)
    at = position if isinstance(position, Position) else Position(position)
    moves = [Candidate(move, it, odds, it == "unknown", line) for move, it, odds, line in found]
    known = (winner, chance, winner == "unknown")
    return Analysis(str(at), at.k, at.to_move, *known, depth, nodes, perf_counter() - start, moves)


def review(
    game: str | Iterable[Move],
    *,
    board: Board | None = None,
    k: int | None = None,
    to_move: Player | None = None,
    time: float = 1,
) -> list[ReviewedMove]:
    """Judge each move of a game, with at most `time` seconds for each position.

    The game is a list of moves, or any text that the command reads as one. If O began it,
    `to_move` says whose turn it is after the last move.
    """
    moves = _native.review(game, board, k, to_move, time)
    return [ReviewedMove(*proved, *judged) for proved, judged in moves]


def computer_move(
    position: Position | str, level: Level = "hard", *, seed: int | None = None, time: float = 1
) -> int:
    """The computer's move, at a level from 1 ("easy") and 2 ("medium") to 8 ("hard").

    "hard" is perfect wherever `time` seconds find a proof. The others do not use `time`.
    With no `seed`, one is taken from the `random` module.
    """
    seed = random.getrandbits(64) if seed is None else seed
    return _native.computer_move(position, level, seed, time)
