"""Gymnasium vector environments, which step many kitchens in one round trip."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Discrete, MultiDiscrete, Space
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from mtom_kitchen.envs.actions import action_numbers
from mtom_kitchen.envs.encoder import Observation
from mtom_kitchen.envs.kitchens import DEFAULT_LAYOUT, RENDER_MODES, Info, Kitchens, Layout, Partner, Rules
from mtom_kitchen.snapshot import ACTIONS


def _stacked(infos: list[Info]) -> Info:
    """An array for each key, and beside it Gymnasium's mask of the kitchens that have that key."""
    stacked: Info = {}
    for key, first in infos[0].items():
        stacked[key] = np.fromiter([info[key] for info in infos], np.int64 if isinstance(first, int) else object)
        stacked[f"_{key}"] = np.ones(len(infos), np.bool_)
    return stacked


class _Batched(gymnasium.vector.VectorEnv[Observation, Any, NDArray[Any]]):
    """Every game lasts as long as the others, so all kitchens end, and are reset, on the same step."""

    def __init__(self, num_envs: int, autoreset_mode: AutoresetMode | str, **settings: Any) -> None:
        mode = AutoresetMode(autoreset_mode)
        self._kitchens = Kitchens(count=num_envs, auto_reset=mode is AutoresetMode.NEXT_STEP, **settings)
        self.metadata = {"autoreset_mode": mode, "render_modes": RENDER_MODES, "render_fps": 4}
        self.num_envs = num_envs
        self.render_mode = settings["render_mode"]
        self.encoder = self._kitchens.encoder

    def _set_spaces(self, observation: Space[Any], action: Space[Any]) -> None:
        self.single_observation_space, self.single_action_space = observation, action
        self.observation_space = batch_space(observation, self.num_envs)
        self.action_space = batch_space(action, self.num_envs)
        self._observations_shape = (self.num_envs, *(observation.shape or ()))
        self._actions_shape = (self.num_envs, *(action.shape or ()))

    def reset(
        self, *, seed: int | Sequence[int] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        if options and not np.all(options.get("reset_mask", True)):
            raise ValueError("the kitchens of a batch are reset together. Leave out reset_mask.")
        views, infos = self._kitchens.reset(seed)
        super().reset(seed=seed if isinstance(seed, int) else None)
        self.closed = False
        return views.reshape(self._observations_shape), _stacked(infos)

    def step(self, actions: Any) -> tuple[Observation, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], Info]:
        views, infos = self._kitchens.step(action_numbers(actions, self._actions_shape))
        observations, info = views.reshape(self._observations_shape), _stacked(infos)
        rewards = np.array([one["snapshot"]["reward"] for one in infos], np.float64)
        is_over = self._kitchens.is_over(infos[0])
        if is_over and self.metadata["autoreset_mode"] is AutoresetMode.SAME_STEP:
            final = {"final_obs": np.fromiter(observations, object), "final_info": info}
            observations, info = self.reset()
            info |= final | {f"_{key}": np.ones(self.num_envs, np.bool_) for key in final}
        return observations, rewards, np.full(self.num_envs, is_over), np.zeros(self.num_envs, np.bool_), info

    def render(self) -> Any:
        frames = self._kitchens.render()
        return tuple(frames) if frames else None

    def close_extras(self, **kwargs: Any) -> None:
        # Older Gymnasiums also close an environment that failed to start.
        if hasattr(self, "_kitchens"):
            self._kitchens.close()


class VectorEnv(_Batched):
    """`num_envs` copies of `gym_env`: Python plays one chef in each kitchen."""

    def __init__(
        self,
        num_envs: int,
        layout: Layout = DEFAULT_LAYOUT,
        *,
        partner: Partner = "rules",
        seat: int | Sequence[int] = 2,
        chefs: int | None = None,
        rules: Rules | None = None,
        events: bool = False,
        render_mode: str | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    ) -> None:
        super().__init__(
            num_envs,
            autoreset_mode,
            layout=layout,
            partner=partner,
            seat=seat,
            chefs=chefs,
            rules=rules,
            events=events,
            render_mode=render_mode,
        )
        self._set_spaces(self._kitchens.observation_space(), Discrete(len(ACTIONS)))


class BatchEnv(_Batched):
    """Python plays every chef. Observations and actions are by kitchen and then seat; rewards are by kitchen."""

    def __init__(
        self,
        num_envs: int,
        layout: Layout = DEFAULT_LAYOUT,
        *,
        chefs: int | None = None,
        rules: Rules | None = None,
        events: bool = False,
        render_mode: str | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    ) -> None:
        super().__init__(
            num_envs, autoreset_mode, layout=layout, chefs=chefs, rules=rules, events=events, render_mode=render_mode
        )
        seats = self._kitchens.chefs
        self._set_spaces(self._kitchens.observation_space(seats), MultiDiscrete([len(ACTIONS)] * seats))
