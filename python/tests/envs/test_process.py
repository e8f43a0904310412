import gc
import os
import pickle
import signal
import subprocess
import sys
import time

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.vector import AsyncVectorEnv

from mtom_kitchen import KitchenError, batch_env, gym_env

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and fork")

# The forked worker lives on, and would hold the kitchen's input open if it had kept its copy.
OWNER = """
import os, sys, mtom_kitchen
env = mtom_kitchen.gym_env()
env.reset()
if os.fork():
    print(env._kitchens._process._child.pid, flush=True)
sys.stdin.read()
"""


def pid_of(env):
    return env._kitchens._process._child.pid


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout.strip()
    return bool(state) and not state.startswith("Z")


def test_ends_when_closed_or_collected_and_starts_again_on_reset():
    env = gym_env()
    pid = pid_of(env)
    assert is_running(pid)
    env.close()
    env.close()
    assert not is_running(pid)
    env.reset()
    pid = pid_of(env)
    del env
    gc.collect()
    assert not is_running(pid)


def test_ends_when_python_is_killed():
    with subprocess.Popen([sys.executable, "-c", OWNER], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as owner:
        pid = int(owner.stdout.readline())
        assert is_running(pid)
        owner.kill()
        deadline = time.monotonic() + 60
        while is_running(pid):
            assert time.monotonic() < deadline
            time.sleep(0.01)


def test_a_death_is_raised_with_its_standard_error(opened, tmp_path):
    module = tmp_path / "fatal.mjs"
    module.write_text(
        "export default () => ({ act() { console.error('last words'); process.kill(process.pid, 9); } });"
    )
    env = opened(gym_env(partner=module))
    env.reset()
    with pytest.raises(KitchenError, match=r"killed by signal 9\. Its standard error:\nlast words"):
        env.step(0)
    with pytest.raises(ResetNeeded):
        env.step(0)


def test_ctrl_c_leaves_the_pipe_in_step(opened):
    env = opened(batch_env(200))
    assert os.getpgid(pid_of(env)) != os.getpgid(0)
    first, _ = env.reset(seed=1)
    stay = np.full((200, 2), 5)
    before = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        for round_ in range(1, 21):
            with pytest.raises(KeyboardInterrupt):
                signal.setitimer(signal.ITIMER_REAL, round_ * 0.0003)
                for _ in range(400):
                    env.step(stay)
            turn = round_ % 2
            snapshots = env.step(np.full((200, 2), turn))[4]["snapshot"]
            assert {one["chefs"][1]["facing"] for one in snapshots} == {["up", "down"][turn]}
            assert len({one["t"] for one in snapshots}) == 1
    finally:
        signal.signal(signal.SIGALRM, before)
    assert np.array_equal(env.reset(seed=1)[0], first)


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_copies_play_in_their_own_processes(opened):
    env = opened(gym_env(rules={"maxOrders": 2}))
    env.reset(seed=1)
    copy = opened(pickle.loads(pickle.dumps(env)))
    workers = opened(AsyncVectorEnv([lambda: copy, lambda: env], context="fork"))
    workers.reset(seed=[1, 1])
    expected = env.step(3)[0]
    assert all(np.array_equal(observation, expected) for observation in workers.step([3, 3])[0])


@pytest.mark.parametrize(
    ("script", "problem"),
    [
        ("""echo '{"mtomEnv":2}'""", "speaks version 2, and this package 1"),
        ("echo hello", "is not the kitchen"),
        ("echo unknown command >&2; exit 1", "(?s)exited with code 1.*unknown command.*the same release"),
    ],
)
def test_names_a_wrong_command_on_the_path(tmp_path, monkeypatch, script, problem):
    (tmp_path / "mtom").write_text(f"#!/bin/sh\n{script}\n")
    (tmp_path / "mtom").chmod(0o755)
    monkeypatch.delenv("MTOM_BIN")
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(KitchenError, match=problem):
        gym_env()


@pytest.mark.parametrize(("named", "problem"), [("", "there is no mtom command"), ("gone.js", "MTOM_BIN is 'gone.js'")])
def test_says_how_to_find_a_missing_command(tmp_path, monkeypatch, named, problem):
    monkeypatch.setenv("MTOM_BIN", named)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(KitchenError, match=f"{problem}.*Put mtom on the PATH"):
        gym_env()
