"""Grading an agent, which is any function from a position to a move."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from . import _native
from ._native import Position
from ._types import Board, Outcome, Player, Reply


class Mistake(NamedTuple):
    """A move that worsened the result under best play from `before` to `after`."""

    position: Position
    played: int
    best: int
    before: Outcome
    after: Outcome


class IllegalReply(NamedTuple):
    """A reply that was no legal move, as text, and why."""

    position: Position
    reply: str
    cause: str


class Crash(NamedTuple):
    """A position on which the agent raised an exception, and that exception as text."""

    position: Position
    cause: str


class Match(NamedTuple):
    """The agent's games against one level."""

    level: int
    won: int
    drawn: int
    lost: int


class LosingGame(NamedTuple):
    """Both sides' moves in a game that the agent loses, though its side can force a draw or win."""

    agent: Player
    moves: list[int]


@dataclass(frozen=True)
class Report:
    """How an agent did. Print it for a verdict in words."""

    positions: int
    """How many were put to the agent."""
    mistakes: int
    """Moves that worsened the result."""
    illegal: int
    """Replies that were no legal move."""
    unknown: int
    """Moves that could not be judged in time."""
    reachable: int | None
    """How many of its faults its own play can reach. None for a sample, or if it varies."""
    examples: list[Mistake]
    """The simplest mistakes."""
    illegal_examples: list[IllegalReply]
    losing_game: LosingGame | None
    """The shortest that was found."""
    k: int
    crashes: int
    """Positions on which it raised an exception, if those were counted."""
    crash_examples: list[Crash]
    varies: bool
    """Whether it gave different replies to a position that was asked again."""
    level: int | None
    """The highest level against which it scored half or more, or 0. None without games."""
    matches: list[Match]
    _text: str = field(repr=False)

    def __str__(self) -> str:
        return self._text


def grade(
    agent: Callable[[Position], Reply],
    board: Board = "3",
    *,
    k: int | None = None,
    samples: int | None = None,
    seed: int = 0,
    time: float = 1,
    side: Player | None = None,
    games: int | None = None,
    count_crashes: bool = False,
) -> Report:
    """Put each unfinished position to the agent, and judge its moves against the solver.

    The agent returns a cell's number or name, or its row and column as a pair. With `samples`, or
    on a board of over 200,000 positions, it gets a sample from plausible games: 1,000 by default.
    `side` asks only about that side's turns. `games` also plays that many against each level, from
    the lowest up. Judging a move takes at most `time` seconds.

    The agent is called on the caller's thread. Whatever it raises is passed on, unless
    `count_crashes` is set: then an Exception is counted, and the exam goes on.
    """
    found = _native.grade(agent, board, k, samples, seed, time, side, games, bool(count_crashes))
    return Report(
        positions=found["positions"],
        mistakes=found["mistakes"],
        illegal=found["illegal"],
        unknown=found["unknown"],
        reachable=found["reachable"],
        examples=[Mistake._make(example) for example in found["examples"]],
        illegal_examples=[IllegalReply._make(example) for example in found["illegal_examples"]],
        losing_game=found["losing_game"] and LosingGame._make(found["losing_game"]),
        k=found["k"],
        crashes=found["crashes"],
        crash_examples=[Crash._make(example) for example in found["crash_examples"]],
        varies=found["varies"],
        level=found["level"],
        matches=[Match._make(match) for match in found["matches"]],
        _text=found["text"],
    )
