import subprocess
import sys

import pytest

# The timer is a Python thread, so it can send the signal only if the call has released the GIL.
SCRIPT = """
import os, signal, threading
import noughts

signal.signal(signal.SIGINT, signal.default_int_handler)
gomoku = noughts.Position(board="15,15,5")
boards = [gomoku.to_numpy()]
threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()
try:
    {call}
except KeyboardInterrupt:
    print("stopped", noughts.solve("xo./.../...").winner)
"""


@pytest.mark.parametrize(
    "call",
    [
        "noughts.solve(gomoku)",
        "noughts.move_values(gomoku)",
        "noughts.analyse(noughts.Position(board='15,15,5'), time=999)",
        "noughts.review('h8 h9', board='15,15,5', time=999)",
        "noughts.computer_move(gomoku, time=999)",
        "noughts.label(boards, marks=(1, -1, 0), k=5)",
        "noughts.positions('15,15,5', samples=10**9)",
        "noughts.positions('4')",
        "noughts.grade(lambda it: it.legal_moves[0], '15,15,5', samples=10**9, time=999)",
        "noughts.grade(lambda it: threading.Event().wait(), '3')",
        "noughts.grade(lambda it: threading.Event().wait(), '4')",
    ],
)
def test_a_long_call_releases_the_gil_and_stops_on_ctrl_c(call):
    command = [sys.executable, "-c", SCRIPT.format(call=call)]
    assert subprocess.check_output(command, text=True, timeout=60) == "stopped x\n"
