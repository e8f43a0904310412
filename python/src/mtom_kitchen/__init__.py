"""Bring your own teammate to mtom-kitchen: play, train, and read a study's data."""

from importlib import import_module
from typing import TYPE_CHECKING

from mtom_kitchen.snapshot import ACTIONS, Action, Snapshot

# These load on first use, so that a player starts without waiting for numpy or pandas.
_LAZY = {
    "parallel_env": "envs",
}

if TYPE_CHECKING:
    from mtom_kitchen.envs import parallel_env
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
    "Snapshot",
    "parallel_env",
]
