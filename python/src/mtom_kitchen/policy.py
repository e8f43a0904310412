"""Seats a policy that was trained in the environments."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from mtom_kitchen.envs import Encoder
from mtom_kitchen.observation import Game, Observation
from mtom_kitchen.player import Move, Player


class PolicyPlayer(Player):
    """`policy` gets the array that the environments would give this seat, and returns an action's number."""

    def __init__(self, policy: Callable[[NDArray[np.float32]], Move]) -> None:
        self._policy = policy

    def on_start(self, game: Game) -> None:
        self._encoder = Encoder(game.layout, game.rules)

    def act(self, obs: Observation) -> Move:
        return self._policy(self._encoder.encode(obs.snapshot, obs.seat))
