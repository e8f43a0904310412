"""Prints the rows of `npm run bench -- python`. See docs/benchmarks.md."""

import json
import os
import time

import numpy as np

from mtom_kitchen import batch_env, gym_env, parallel_env, vector_env

KITCHENS = 256
TICKS = 500


def measure(name, target, make, games, shape):
    """Plays whole games with random keys. The CPU time is both processes', start-up included."""
    keys = np.random.default_rng(0).integers(6, size=(games, TICKS, *shape))
    cpu_before, before = sum(os.times()[:4]), time.perf_counter()
    env = make()
    started = time.perf_counter()
    agents = getattr(env, "possible_agents", None)
    for game, ticks in enumerate(keys):
        env.reset(seed=900_001 + game * KITCHENS)
        for actions in ticks:
            env.step(dict(zip(agents, actions, strict=True)) if agents else actions)
    seconds = time.perf_counter() - started
    env.close()
    steps = games * TICKS * getattr(env, "num_envs", 1)
    rates = [steps / seconds, steps / (sum(os.times()[:4]) - cpu_before), target]
    return [name, *(f"{rate:,.0f}" if rate else "" for rate in rates), f"{started - before:.2f}"]


rows = [
    ["", "Steps/s", "Per CPU second", "Target", "Start-up, s"],
    measure("parallel_env", 5_000, parallel_env, 60, [2]),
    measure("gym_env with rules", 5_000, gym_env, 60, []),
    measure("gym_env with tom", None, lambda: gym_env(partner="tom"), 40, []),
    measure(f"batch_env({KITCHENS})", 25_000, lambda: batch_env(KITCHENS), 2, [KITCHENS, 2]),
    measure(f"vector_env({KITCHENS}) with rules", 25_000, lambda: vector_env(KITCHENS), 2, [KITCHENS]),
]
print(json.dumps(rows))
