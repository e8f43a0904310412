import sys

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env

from mtom_kitchen import KitchenError, gym_env, vector_env

pytestmark = pytest.mark.filterwarnings("error")

PROGRAM = """
import json, sys
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        print(json.dumps({"protocol": 1}), flush=True)
    elif message["type"] == "tick":
        assert message["t"] < 2, "out of ideas"
        print(json.dumps({"t": message["t"], "action": "down"}), flush=True)
"""
MODULE = "export default () => ({ act: () => (console.log('thinking'), { action: 'right' }) });"


def test_passes_gymnasiums_checks(opened):
    check_env(opened(gymnasium.make("mtom_kitchen.envs:MToMKitchen-v0", partner=["rules", "tom"])).unwrapped)


def test_a_seed_plays_the_game_that_match_plays(opened, mtom):
    env = opened(vector_env(3, partner="tom:pace=0.7", seat=1))
    env.reset(seed=5)
    returns = sum(env.step(["stay"] * 3)[1] for _ in range(500))
    (match,) = mtom("match", "--players", "idle,tom:pace=0.7", "--seed", "5", "--games", "3", "--json")
    assert returns.tolist() == match["scores"]


def test_a_module_can_be_the_partner_and_print(opened, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "partner.mjs").write_text(MODULE)
    env = opened(gym_env(partner="./partner.mjs"))
    env.reset()
    assert [chef["facing"] for chef in env.step("up")[4]["snapshot"]["chefs"]] == ["right", "up"]


def test_a_program_can_be_the_partner_and_its_crash_is_raised(opened, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "partner.py").write_text(PROGRAM)
    env = opened(gym_env(partner=f'exec:"{sys.executable}" -S partner.py'))
    env.reset(seed=3)
    env.step("up")
    assert [chef["facing"] for chef in env.step("up")[4]["snapshot"]["chefs"]] == ["down", "up"]
    with pytest.raises(KitchenError, match=r"(?s)failed with seed 3.*out of ideas"):
        env.step("up")
    env.reset()
    assert env.step("up")[4]["snapshot"]["t"] == 1


def test_a_bad_setting_is_a_value_error():
    with pytest.raises(ValueError, match='there is no player "gordon"'):
        gym_env(partner="gordon")
    with pytest.raises(ValueError, match="there is no render_mode 'rgb_array'"):
        gym_env(render_mode="rgb_array")
