import json
import os
import subprocess
import sys
import zlib
from pathlib import Path

from mtom_kitchen import ACTIONS, PolicyPlayer, gym_env

MTOM = os.environ.get("MTOM_BIN") or Path(__file__).parents[2] / "dist/cli/main.js"
RULES = {"gameTicks": 80, "cookTicks": 5}


def policy(view):
    """Any difference in the array changes what it does."""
    return zlib.crc32(view.tobytes()) % len(ACTIONS)


def test_a_seated_policy_plays_the_game_that_it_plays_in_the_environment(tmp_path):
    with gym_env(partner="rules", seat=2, rules=RULES) as env:
        view, _ = env.reset(seed=5)
        actions = []
        for _ in range(RULES["gameTicks"]):
            actions.append(ACTIONS[policy(view)])
            view, *_ = env.step(actions[-1])
    players = f'rules,exec:"{sys.executable}" "{__file__}"'
    flags = ["--players", players, "--games", "1", "--seed", "5", "--rules", json.dumps(RULES), "--out", tmp_path]
    subprocess.run(["node", MTOM, "match", *flags], check=True)
    records = map(json.loads, (tmp_path / "seed-5.jsonl").read_text().splitlines())
    assert [record["actions"][1] for record in records if record["type"] == "tick"] == actions
    assert len(set(actions)) == len(ACTIONS)


if __name__ == "__main__":
    PolicyPlayer(policy).run()
