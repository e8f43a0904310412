"""PettingZoo and Gymnasium environments on the real kitchen, which runs in a subprocess."""

import gymnasium

from mtom_kitchen.envs.batched import BatchEnv, VectorEnv
from mtom_kitchen.envs.encoder import Encoder
from mtom_kitchen.envs.parallel import ParallelEnv
from mtom_kitchen.envs.partnered import GymEnv
from mtom_kitchen.envs.process import KitchenError

# PettingZoo's convention is a lower-case name that makes the environment.
parallel_env = ParallelEnv
gym_env = GymEnv
vector_env = VectorEnv
batch_env = BatchEnv

gymnasium.register(
    "MToMKitchen-v0",
    entry_point="mtom_kitchen.envs:gym_env",
    vector_entry_point="mtom_kitchen.envs:vector_env",
)

__all__ = ["Encoder", "KitchenError", "batch_env", "gym_env", "parallel_env", "vector_env"]
