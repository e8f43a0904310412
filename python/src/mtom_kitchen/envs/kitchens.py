"""What every environment is made of: some kitchens in one subprocess, and their observations."""

import os
import secrets
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Box, Space

from mtom_kitchen.envs.encoder import Encoder, Observation
from mtom_kitchen.envs.process import KitchenProcess
from mtom_kitchen.envs.text import draw

Layout = str | os.PathLike[str] | Sequence[str]
Partner = str | os.PathLike[str] | Sequence[str]
Rules = Mapping[str, Any]
Info = dict[str, Any]

DEFAULT_LAYOUT = "counter-circuit"
RENDER_MODES = ["ansi", "human"]
_SEEDS = 2**32


def _listed(value: object) -> object:
    return list(value) if isinstance(value, Sequence) and not isinstance(value, str) else [value]


class Kitchens:
    """With a partner, Python plays one seat in each kitchen, and otherwise all of them.

    A copy, made by pickling or by a fork, has the same settings and starts its own process on its first reset.
    """

    def __init__(
        self,
        layout: Layout,
        *,
        chefs: int | None,
        rules: Rules | None,
        events: bool,
        render_mode: str | None,
        partner: Partner | None = None,
        seat: int | Sequence[int] | None = None,
        count: int = 1,
        auto_reset: bool = False,
    ) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(f"there is no render_mode {render_mode!r}. Use one of: {', '.join(RENDER_MODES)}.")
        settings = {
            "layout": layout.splitlines() if isinstance(layout, str) and "\n" in layout else layout,
            "chefs": chefs,
            "rules": dict(rules) if isinstance(rules, Mapping) else rules,
            "events": events,
            **({} if partner is None and seat is None else {"partner": _listed(partner), "seat": _listed(seat)}),
            "kitchens": count,
            "autoReset": auto_reset,
        }
        self._settings = {key: value for key, value in settings.items() if value is not None}
        self._count = count
        self._render_mode = render_mode
        self._folder = Path.cwd()
        self._process: KitchenProcess | None = None
        self._infos: list[Info] = []
        self._is_seeded = False
        opened = self._open()
        self.rows: list[str] = opened["rows"]
        self.rules: Rules = opened["rules"]
        self.chefs: int = opened["chefs"]
        self.encoder = Encoder(self.rows, self.rules)
        self._settings["layout"] = self.rows  # So that a copy does not need the layout's file.
        self._all_seats = range(1, self.chefs + 1) if partner is None else None

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "_process": None, "_infos": []}

    def observation_space(self, *leading: int) -> Space[Any]:
        return Box(0, 1, (*leading, *self.encoder.shape), np.float32)

    def reset(self, seed: int | Sequence[int] | None) -> tuple[Observation, list[Info]]:
        """One seed gives kitchen `i` the seed `seed + i`. With none, each goes on with the stream of its last seed."""
        if not (self._process and self._process.is_open):
            self._open()
        if seed is None and not self._is_seeded:
            seed = secrets.randbelow(_SEEDS)
        result = self._exchange("reset", None if seed is None else self._seeds(seed))
        self._is_seeded = True
        return result

    def step(self, actions: list[int]) -> tuple[Observation, list[Info]]:
        """Takes an action for each of Python's seats, kitchen by kitchen."""
        self._check_started()
        return self._exchange("step", actions)

    def is_over(self, info: Info) -> bool:
        return bool(info["snapshot"]["t"] >= self.rules["gameTicks"])

    def state(self) -> Observation:
        self._check_started()
        return self.encoder.encode(self._infos[0]["snapshot"], 1)

    def render(self) -> list[str] | None:
        if self._render_mode is None:
            return None
        self._check_started()
        frames = [draw(self.rows, info["snapshot"]) for info in self._infos]
        if self._render_mode == "ansi":
            return frames
        print(*frames, sep="\n")
        return None

    def close(self) -> None:
        if self._process:
            self._process.close()

    def _check_started(self) -> None:
        if not (self._infos and self._process and self._process.is_open):
            raise ResetNeeded("this environment has no game. Call reset() first.")

    def _seeds(self, seed: int | Sequence[int]) -> list[int]:
        is_list = isinstance(seed, Sequence | np.ndarray)
        seeds = list(seed) if isinstance(seed, Sequence | np.ndarray) else [seed] * self._count
        if len(seeds) != self._count or not all(isinstance(one, int | np.integer) and one >= 0 for one in seeds):
            raise ValueError(f"{seed!r} is no seed. Give a whole number from 0, or one for each kitchen.")
        return [(int(one) + (0 if is_list else index)) % _SEEDS for index, one in enumerate(seeds)]

    def _open(self) -> dict[str, Any]:
        process = KitchenProcess(self._folder if self._folder.is_dir() else None)
        try:
            process.send("open", self._settings)
            opened = process.receive()
        except BaseException:
            process.close()
            raise
        self._process, self._infos, self._is_seeded = process, [], False
        return opened

    def _exchange(self, kind: str, body: object) -> tuple[Observation, list[Info]]:
        """Gives new observations of (kitchen, seat that Python plays, channel, y, x), and each kitchen's info."""
        assert self._process
        self._process.send(kind, body)
        views = np.empty((self._count, len(self._all_seats or [0]), *self.encoder.shape), np.float32)
        infos: list[Info] = []
        # A reply comes in parts, so that one is encoded here while the next is being played.
        while len(infos) < self._count:
            part: list[Info] = self._process.receive()["kitchens"]
            self.encoder.fill(
                views[len(infos) : len(infos) + len(part)],
                [info["snapshot"] for info in part],
                [self._all_seats or (info["seat"],) for info in part],
            )
            infos += part
        self._infos = infos
        if self._render_mode == "human":
            self.render()
        return views, infos
