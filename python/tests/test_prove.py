import os
import subprocess
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest
from distributed import Client, LocalCluster

import noughts

# With this little memory it is split a few times.
HARD = noughts.Position(board="8,4,4")
MEMORY = 16


def check(folder):
    """What the checker says. `.ci/python` names it."""
    return subprocess.check_output([os.environ["NOUGHTS_CHECK"], folder], text=True)


def tries(folder):
    return (folder / "tries.tsv").read_text().splitlines()[1:]


def test_with_no_executor_it_works_here_and_then_has_nothing_left_to_do(tmp_path):
    lines = []
    assert noughts.prove("xo./.../...", tmp_path, progress=lines.append).winner == "x"
    assert check(tmp_path) == "verified: xo./.../... k=3 to_move=x X wins\n"
    best = noughts.prove("xo./.../...", str(tmp_path), progress=lines.append).best
    assert noughts.move_values("xo./.../...")[best].winner == "x"
    assert len(lines) == len(tries(tmp_path)) == 1


def test_the_infinite_board(tmp_path):
    start = noughts.Position(board="19,19,4")
    assert noughts.prove(start, tmp_path, infinite=True) == ("x", 180, None)
    assert check(tmp_path).startswith("verified: infinite")


def test_it_goes_on_after_an_error_with_another_executor(tmp_path):
    def give_up(line):
        if len(tries(tmp_path)) > 10:
            raise KeyboardInterrupt

    with ThreadPoolExecutor(2) as threads, pytest.raises(KeyboardInterrupt):
        noughts.prove(HARD, tmp_path, executor=threads, memory=MEMORY, progress=give_up)
    with ProcessPoolExecutor(2) as processes:
        assert noughts.prove(HARD, tmp_path, executor=processes, memory=MEMORY).winner == "draw"
    names = [line.split()[0] for line in tries(tmp_path)]
    assert len(set(names)) == len(names)
    assert check(tmp_path).endswith("Draw\n")


def test_dask_finishes_it_though_a_worker_is_killed(tmp_path):
    workers = {"n_workers": 2, "threads_per_worker": 1, "host": "127.0.0.1"}
    with LocalCluster(**workers, dashboard_address="127.0.0.1:0") as cluster, Client(cluster) as it:
        living, killed = list(it.run(os.getpid).values()), []

        def kill_one(line):
            if len(tries(tmp_path)) > 5 and not killed:
                killed.append(living[0])
                os.kill(living[0], 9)

        executor = it.get_executor()
        found = noughts.prove(HARD, tmp_path, executor=executor, memory=MEMORY, progress=kill_one)
        assert killed and killed[0] not in it.run(os.getpid).values()
    assert found.winner == "draw"
    assert check(tmp_path).endswith("Draw\n")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"position": "x../.../..."}, "another position"),
        ({"memory": 0}, "memory must be"),
        ({"folder": 7}, "folder must be"),
        ({"infinite": True}, "19x19"),
    ],
)
def test_a_bad_call_names_its_cause(tmp_path, arguments, cause):
    noughts.prove("xo./.../...", tmp_path)
    with pytest.raises(ValueError, match=cause):
        noughts.prove(**{"position": "xo./.../...", "folder": tmp_path, **arguments})
