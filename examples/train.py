"""Q-learning in a small kitchen: the learner, on the right, finds out how to keep `assembler` supplied."""

from collections import defaultdict

import numpy as np

from mtom_kitchen import vector_env

env = vector_env(16, ["#BD#M#", "S1.P2X", "E..C.X", "#==#L#"], partner="assembler", events=True)
first, last = env.encoder.channels.index("me"), env.encoder.channels.index("beef_done")
table: defaultdict[bytes, np.ndarray] = defaultdict(lambda: np.ones(6))  # Optimism makes it explore.
random = np.random.default_rng(0)
PAY = {"cookingStarted": 4, "chopped": 1, "pickedUp": -8}


def values(view: np.ndarray) -> np.ndarray:
    """Each action's worth, given what is on the learner's side of the kitchen, without the timers."""
    return table[(view[first : last + 1, :, 3:] == 1).tobytes()]


for game in range(3):
    views, info = env.reset(seed=game * 16)
    now = [values(view) for view in views]
    for _tick in range(500):
        actions = np.where(random.random(16) < 0.1, random.integers(6, size=16), np.argmax(now, axis=1))
        views, *_, info = env.step(actions)
        after = [values(view) for view in views]
        for old, new, action, events in zip(now, after, actions, info["events"], strict=True):
            pay = sum(PAY.get(event["type"], 0) for event in events if event.get("seat") == 2)
            old[action] += 0.2 * (pay + 0.8 * new.max() - old[action])
        now = after
    print(f"round {game + 1}: mean score {np.mean([snapshot['score'] for snapshot in info['snapshot']]):.0f}")
