"""Tic-tac-toe on any board: solve positions, label data sets, and grade your own agent.

>>> import noughts
>>> noughts.solve("xo./.../...").winner
'x'
>>> noughts.grade(lambda position: position.legal_moves[0]).losing_game
LosingGame(agent='o', moves=[0, 1, 3, 2, 6])

A move is a cell's number, from 0 at the top left, row by row. A name such as "b2" is taken too.
Bad input raises ValueError. Long calls release the GIL, and stop on Ctrl-C.
"""

from . import _native
from ._analysis import (
    Analysis,
    Candidate,
    MoveValue,
    ReviewedMove,
    Solution,
    analyse,
    computer_move,
    move_values,
    review,
    solve,
)
from ._grade import Crash, IllegalReply, LosingGame, Match, Mistake, Report, grade
from ._labels import Labels, label, positions
from ._native import Position
from ._prove import prove

__version__ = _native.VERSION

__all__ = [
    "Analysis",
    "Candidate",
    "Crash",
    "IllegalReply",
    "Labels",
    "LosingGame",
    "Match",
    "Mistake",
    "MoveValue",
    "Position",
    "Report",
    "ReviewedMove",
    "Solution",
    "analyse",
    "computer_move",
    "grade",
    "label",
    "move_values",
    "positions",
    "prove",
    "review",
    "solve",
]
