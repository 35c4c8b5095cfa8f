"""Names for the kinds of value that several calls take or give."""

from collections.abc import Sequence
from typing import Literal, SupportsIndex, Union

Player = Literal["x", "o"]
Outcome = Literal["x", "o", "draw"]
Winner = Literal["x", "o", "draw", "unknown"]
Judgement = Literal["good", "dubious", "blunder"]
Level = Union[Literal["easy", "medium", "hard"], int]
Board = Union[str, int]
Move = Union[SupportsIndex, str]
Reply = Union[Move, Sequence[SupportsIndex]]
