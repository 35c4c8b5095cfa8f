"""A long proof, in pieces that any executor can solve."""

from __future__ import annotations

import os
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from contextlib import closing

from . import _native
from ._analysis import Solution
from ._native import Position


def prove(
    position: Position | str,
    folder: str | os.PathLike[str],
    *,
    executor: Executor | None = None,
    infinite: bool = False,
    memory: int = 1000,
    progress: Callable[[str], object] | None = None,
) -> Solution:
    """Prove who wins, and keep the work in `folder`, which `noughts-check` can then verify.

    The same call goes on from whatever the folder holds, as does `noughts solve --work`. With
    `infinite`, the position is on 19x19, and its edges are taken away.

    The pieces go to `executor`, whose workers need this package but not the folder. With none, they
    are solved here, one at a time. Each worker may use `memory` megabytes, which also sets the size
    of the pieces. `progress`, such as `print`, is given a line of text as each comes back.
    """
    in_hand: dict[str, Future[bytes]] = {}
    with closing(_native.Work(position, bool(infinite), folder, memory)) as work:
        try:
            while True:
                tasks, line, winner, best = work.next()
                if not tasks:
                    return Solution(winner, best, None)
                if progress:
                    progress(line)
                if executor is None:
                    work.accept(_attempt(tasks[0]))
                    continue
                for finding in _exchange(executor, tasks, in_hand):
                    work.accept(finding)
        finally:
            for future in in_hand.values():
                future.cancel()


def _exchange(
    executor: Executor, tasks: list[str], in_hand: dict[str, Future[bytes]]
) -> list[bytes]:
    """Send the tasks that the executor lacks, and wait for some to come back.

    One that is no longer wanted is left to run, since it often is again.
    """
    for task in tasks:
        if task not in in_hand:
            in_hand[task] = executor.submit(_attempt, task)
    wait(in_hand.values(), return_when=FIRST_COMPLETED)
    finished = [in_hand.pop(task) for task in list(in_hand) if in_hand[task].done()]
    # Dask may cancel a task for being like one that an earlier call gave up. It is sent again.
    return [future.result() for future in finished if not future.cancelled()]


def _attempt(task: str) -> bytes:
    # A function of Python's own can be pickled by its name.
    return _native.attempt(task)
