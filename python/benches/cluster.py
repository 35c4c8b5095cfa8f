"""What more workers give a proof in pieces.

`cluster.py measure BOARD MEMORY` times one Dask worker against two.
`cluster.py estimate FOLDER` replays a folder's tries, at their recorded times, on many workers.
"""

from __future__ import annotations

import csv
import heapq
import sys
import tempfile
import time
from pathlib import Path

from distributed import Client

import noughts


def measure(board: str, memory: int) -> None:
    for workers in (1, 2):
        cluster = Client(n_workers=workers, threads_per_worker=1, dashboard_address="127.0.0.1:0")
        with cluster as client, tempfile.TemporaryDirectory() as folder:
            start, position = time.perf_counter(), noughts.Position(board=board)
            noughts.prove(position, folder, executor=client.get_executor(), memory=memory)
            print(f"{workers} at work: {time.perf_counter() - start:.1f} s")


def causes(lines: list[tuple[str, ...]]) -> list[set[int]]:
    """For each try, those that it waits for: the split above it, and all of the pass beside it."""
    latest: dict[tuple[str, ...], int] = {}
    below: dict[tuple[str, ...], set[int]] = {}
    waits = []
    for index, moves in enumerate(lines):
        above = {latest[moves[:-2]]} if moves[:-2] in latest else set()
        waits.append(above | below.get((*moves[:-1], "-"), set()))
        latest[moves] = index
        for length in range(1, len(moves) + 1):
            below.setdefault(moves[:length], set()).add(index)
    return waits


def finish(seconds: list[float], waits: list[set[int]], workers: int) -> float:
    """When the last try ends, if each starts as soon as it can. Sending it costs nothing."""
    waiting = {index: set(others) for index, others in enumerate(waits)}
    running: list[tuple[float, int]] = []
    now = 0.0
    while waiting or running:
        ready = [index for index, others in waiting.items() if not others]
        for index in ready[: workers - len(running)]:
            del waiting[index]
            heapq.heappush(running, (now + seconds[index], index))
        now, done = heapq.heappop(running)
        for others in waiting.values():
            others.discard(done)
    return now


def estimate(folder: Path) -> None:
    with (folder / "tries.tsv").open() as log:
        tries = [row for row in csv.DictReader(log, delimiter="\t") if row["result"]]
    seconds = [float(row["seconds"]) for row in tries]
    waits = causes([tuple(row["moves"].split()) for row in tries])
    for workers in (1, 2, 10, 100, 1000):
        print(f"{workers} at work: an estimated {finish(seconds, waits, workers):.0f} s")


if __name__ == "__main__":
    if sys.argv[1] == "measure":
        measure(sys.argv[2], int(sys.argv[3]))
    else:
        estimate(Path(sys.argv[2]))
