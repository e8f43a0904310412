"""Bring your own teammate to mtom-kitchen: play, train, and read a study's data."""

from importlib import import_module
from typing import TYPE_CHECKING

from mtom_kitchen import macros
from mtom_kitchen.observation import Game, Observation
from mtom_kitchen.snapshot import ACTIONS, Action, Snapshot

# These load on first use, so that a player starts without waiting for numpy or pandas.
_LAZY = {
    "Dataset": "dataset",
    "DatasetError": "dataset",
    "load_dataset": "dataset",
    "Encoder": "envs",
    "KitchenError": "envs",
    "batch_env": "envs",
    "gym_env": "envs",
    "parallel_env": "envs",
    "vector_env": "envs",
    "Move": "player",
    "Player": "player",
    "PolicyPlayer": "policy",
}

if TYPE_CHECKING:
    from mtom_kitchen.dataset import Dataset, DatasetError, load_dataset
    from mtom_kitchen.envs import Encoder, KitchenError, batch_env, gym_env, parallel_env, vector_env
    from mtom_kitchen.player import Move, Player
    from mtom_kitchen.policy import PolicyPlayer
else:

    def __getattr__(name):
        if name not in _LAZY:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_LAZY[name]}"), name)

    def __dir__():
        return __all__


__all__ = [
    "ACTIONS",
    "Action",
    "Dataset",
    "DatasetError",
    "Encoder",
    "Game",
    "KitchenError",
    "Move",
    "Observation",
    "Player",
    "PolicyPlayer",
    "Snapshot",
    "batch_env",
    "gym_env",
    "load_dataset",
    "macros",
    "parallel_env",
    "vector_env",
]
