"""The Gymnasium environment: Python plays one chef, beside one of the kitchen's players."""

from collections.abc import Sequence
from typing import Any

import gymnasium
from gymnasium.spaces import Discrete

from mtom_kitchen.envs.actions import action_number
from mtom_kitchen.envs.encoder import Observation
from mtom_kitchen.envs.kitchens import DEFAULT_LAYOUT, RENDER_MODES, Info, Kitchens, Layout, Partner, Rules
from mtom_kitchen.snapshot import ACTIONS


class GymEnv(gymnasium.Env[Observation, Any]):
    """`partner` is named as in `mtom match`. Where it or `seat` is a list, each game's seed picks from it."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 4}  # noqa: RUF012

    def __init__(
        self,
        layout: Layout = DEFAULT_LAYOUT,
        *,
        partner: Partner = "rules",
        seat: int | Sequence[int] = 2,
        chefs: int | None = None,
        rules: Rules | None = None,
        events: bool = False,
        render_mode: str | None = None,
    ) -> None:
        self._kitchens = Kitchens(
            layout, partner=partner, seat=seat, chefs=chefs, rules=rules, events=events, render_mode=render_mode
        )
        self.render_mode = render_mode
        self.encoder = self._kitchens.encoder
        self.observation_space = self._kitchens.observation_space()
        self.action_space = Discrete(len(ACTIONS))

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Observation, Info]:
        views, (info,) = self._kitchens.reset(seed)
        super().reset(seed=None if seed is None else int(seed))
        return views[0, 0], info

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, Info]:
        views, (info,) = self._kitchens.step([action_number(action)])
        return views[0, 0], float(info["snapshot"]["reward"]), self._kitchens.is_over(info), False, info

    def render(self) -> Any:
        frames = self._kitchens.render()
        return frames[0] if frames else None

    def close(self) -> None:
        self._kitchens.close()
