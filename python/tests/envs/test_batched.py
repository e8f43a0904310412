import gymnasium
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode, SyncVectorEnv

from mtom_kitchen import batch_env, gym_env, parallel_env, vector_env

pytestmark = pytest.mark.filterwarnings("error")

RULES = {"gameTicks": 6, "orderTicks": {"LettuceBurger": 2, "BeefBurger": 3}}
MIXED = {"partner": ["rules", "random"], "seat": [1, 2], "rules": RULES}


@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
def test_a_vector_plays_as_single_environments_do(opened, mode):
    ours = opened(vector_env(2, autoreset_mode=mode, **MIXED))
    theirs = opened(SyncVectorEnv([lambda: gym_env(**MIXED)] * 2, autoreset_mode=mode))
    assert (ours.observation_space, ours.action_space) == (theirs.observation_space, theirs.action_space)
    assert np.array_equal(ours.reset(seed=4)[0], theirs.reset(seed=4)[0])
    ours.action_space.seed(0)
    seeds, pairings = set(), set()
    for _ in range(60):
        actions = ours.action_space.sample()
        (*arrays, info), (*expected, expected_info) = ours.step(actions), theirs.step(actions)
        assert all(map(np.array_equal, arrays, expected))
        assert info.keys() == expected_info.keys()
        assert all(np.array_equal(info[key], expected_info[key]) for key in ("seed", "seat", "partner"))
        assert all(map(np.array_equal, info.get("final_obs", []), expected_info.get("final_obs", [])))
        seeds.update(info["seed"])
        pairings.update(zip(info["partner"], info["seat"], strict=True))
    assert len(seeds) >= 18
    assert len(pairings) == 4


def test_a_batch_plays_as_the_parallel_environment_does(opened):
    batch, single = opened(batch_env(70, rules=RULES)), opened(parallel_env(rules=RULES))
    batch.reset(seed=100)
    single.reset(seed=169)
    batch.action_space.seed(0)
    for _ in range(6):
        actions = batch.action_space.sample()
        observations, rewards, terminated, _, info = batch.step(actions)
        views, reward, ended, _, infos = single.step(dict(zip(single.agents, actions[69], strict=True)))
        assert batch.observation_space.contains(observations)
        assert np.array_equal(observations[69], list(views.values()))
        assert (rewards[69], terminated[69]) == (reward["chef_1"], ended["chef_1"])
        assert info["snapshot"][69] == infos["chef_1"]["snapshot"]
    assert {snapshot["t"] for snapshot in batch.step(actions)[4]["snapshot"]} == {0}


def test_is_registered_and_refuses_bad_actions(opened):
    env = opened(gymnasium.make_vec("mtom_kitchen.envs:MToMKitchen-v0", 3))
    assert isinstance(env, vector_env)
    assert env.reset(seed=[7, 7, 2**32 + 1])[1]["seed"].tolist() == [7, 7, 1]
    with pytest.raises(ValueError, match=r"Give an array of the shape \(3,\)"):
        env.step([0, 0])
    with pytest.raises(ValueError, match="6 is no action for kitchen 2"):
        env.step([0, 0, 6])
    with pytest.raises(ValueError, match=r"0\.5 is no action for kitchen 0"):
        env.step([0.5, 0, 0])
    assert env.step([0, 0, 0])[4]["snapshot"][0]["t"] == 1
