import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from pettingzoo.test import parallel_api_test, parallel_seed_test

from mtom_kitchen import ACTIONS, Encoder, parallel_env

pytestmark = pytest.mark.filterwarnings("error")

SIX = ["#BLMDPC#", "E123456S", "#X######"]


def test_passes_pettingzoos_checks(opened):
    parallel_api_test(opened(parallel_env()))
    parallel_seed_test(parallel_env)


def test_plays_as_simulate_does_and_observes_as_a_player_would(opened, mtom):
    rules = {"gameTicks": 300, "cookTicks": np.int64(5)}
    env = opened(parallel_env("\n".join(SIX), rules=rules))
    numbers = np.random.default_rng(0).integers(6, size=(300, 6))
    actions = [[ACTIONS[number] for number in tick] for tick in numbers]
    expected = mtom(
        "simulate", "-", script={"layout": SIX, "seed": 9, "rules": {**rules, "cookTicks": 5}, "actions": actions}
    )

    assert env.reset(seed=9)[1]["chef_6"] == {"snapshot": expected[0], "seed": 9}
    for tick, snapshot in zip(numbers, expected[1:], strict=True):
        observations, rewards, terminated, truncated, infos = env.step(dict(zip(env.agents, tick, strict=True)))
        for seat, agent in enumerate(env.possible_agents, 1):
            assert infos[agent]["snapshot"] == snapshot
            assert (rewards[agent], terminated[agent], truncated[agent]) == (
                snapshot["reward"],
                snapshot["t"] == 300,
                False,
            )
            assert np.array_equal(observations[agent], env.encoder.encode(snapshot, seat))
        assert env.state_space.contains(env.state())
    assert isinstance(env.encoder, Encoder)
    assert expected[-1]["score"] < 0
    assert env.agents == []
    with pytest.raises(ResetNeeded):
        env.step({})


def test_reports_events_and_draws_a_layout_file(opened, tmp_path):
    (tmp_path / "small.txt").write_text("#MP#\nE1.S\nB2.C\nX..D\n#L##\n")
    env = opened(parallel_env(tmp_path / "small.txt", chefs=1, events=True, render_mode="ansi"))
    assert env.reset(seed=1)[1]["chef_1"]["events"] == []
    events = [env.step({"chef_1": key})[4]["chef_1"]["events"] for key in ("up", "interact", "right", "up", "interact")]
    assert [event for tick in events for event in tick] == [
        {"type": "took", "seat": 1, "x": 1, "y": 0, "item": "beef_raw"},
        {"type": "cookingStarted", "seat": 1, "x": 2, "y": 0},
    ]
    heading, *picture = env.render().splitlines()
    assert heading.startswith("tick 5, score 0, orders: ")
    assert picture == [
        "# M P*#",
        "#*. 1^S",
        "B . . C",
        "X . . D",
        "# L # #",
        "chef 1 holds nothing",
        "(2, 0) beef, cooked for 1 ticks",
        "(0, 1) extinguisher",
    ]


def test_refuses_bad_actions_and_plays_on(opened):
    env = opened(parallel_env())
    with pytest.raises(ResetNeeded):
        env.state()
    with pytest.raises(ValueError, match="-1 is no seed"):
        env.reset(seed=-1)
    env.reset()
    for action in (6, -1, 1.5, None, "jump", [1], np.array([1, 2])):
        with pytest.raises(ValueError, match=r"is no action for chef_2. Use one of: 0 \(up\)"):
            env.step({"chef_1": 0, "chef_2": action})
    for actions in ({"chef_1": 0}, {"chef_1": 0, "chef_2": 0, "chef_3": 0}, [0, 0]):
        with pytest.raises(ValueError, match="one action for each of chef_1, chef_2"):
            env.step(actions)
    assert env.step({"chef_1": np.array(0), "chef_2": "stay"})[4]["chef_1"]["snapshot"]["t"] == 1
