"""The PettingZoo environment: Python plays every chef."""

from collections.abc import Mapping
from typing import Any, TypeVar

import pettingzoo
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Discrete, Space

from mtom_kitchen.envs.actions import action_number
from mtom_kitchen.envs.encoder import Observation
from mtom_kitchen.envs.kitchens import DEFAULT_LAYOUT, RENDER_MODES, Info, Kitchens, Layout, Rules
from mtom_kitchen.snapshot import ACTIONS

_Value = TypeVar("_Value")
ByAgent = dict[str, _Value]


class ParallelEnv(pettingzoo.ParallelEnv[str, Observation, Any]):
    """Agents are `chef_1` and so on, by seat. Each gets the team's whole reward."""

    def __init__(
        self,
        layout: Layout = DEFAULT_LAYOUT,
        *,
        chefs: int | None = None,
        rules: Rules | None = None,
        events: bool = False,
        render_mode: str | None = None,
    ) -> None:
        self._kitchens = Kitchens(layout, chefs=chefs, rules=rules, events=events, render_mode=render_mode)
        self.metadata = {"name": "mtom_kitchen_v0", "render_modes": RENDER_MODES, "is_parallelizable": True}
        self.render_mode = render_mode
        self.encoder = self._kitchens.encoder
        self.possible_agents = [f"chef_{seat}" for seat in range(1, self._kitchens.chefs + 1)]
        self.agents = []
        self.observation_spaces = {agent: self._kitchens.observation_space() for agent in self.possible_agents}
        self.action_spaces = {agent: Discrete(len(ACTIONS)) for agent in self.possible_agents}
        self.state_space = self._kitchens.observation_space()

    def observation_space(self, agent: str) -> Space[Observation]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Any]:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[ByAgent[Observation], ByAgent[Info]]:
        views, (info,) = self._kitchens.reset(seed)
        self.agents = self.possible_agents[:]
        return dict(zip(self.agents, views[0], strict=True)), {agent: dict(info) for agent in self.agents}

    def step(
        self, actions: Mapping[str, Any]
    ) -> tuple[ByAgent[Observation], ByAgent[float], ByAgent[bool], ByAgent[bool], ByAgent[Info]]:
        agents = self.possible_agents
        if not self.agents:
            raise ResetNeeded("this environment has no game. Call reset() first.")
        if not isinstance(actions, Mapping) or actions.keys() != self.action_spaces.keys():
            raise ValueError(f"give a dictionary with one action for each of {', '.join(agents)}, not {actions!r}.")
        views, (info,) = self._kitchens.step([action_number(actions[agent], agent) for agent in agents])
        is_over = self._kitchens.is_over(info)
        if is_over:
            self.agents = []
        return (
            {agent: views[0, index] for index, agent in enumerate(agents)},
            dict.fromkeys(agents, float(info["snapshot"]["reward"])),
            dict.fromkeys(agents, is_over),
            dict.fromkeys(agents, False),
            {agent: dict(info) for agent in agents},
        )

    def state(self) -> Observation:
        """Seat 1's observation, which like any other holds the whole kitchen."""
        return self._kitchens.state()

    def render(self) -> str | None:
        frames = self._kitchens.render()
        return frames[0] if frames else None

    def close(self) -> None:
        self._kitchens.close()
