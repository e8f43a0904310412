"""Checks a policy's actions before any is played."""

import operator
from typing import Any

import numpy as np

from mtom_kitchen.snapshot import ACTIONS

_CHOICES = ", ".join(f"{number} ({name})" for number, name in enumerate(ACTIONS))


def action_number(action: Any, owner: str = "the chef") -> int:
    """Takes a name, or an integer of Python, numpy or a tensor library."""
    try:
        number = ACTIONS.index(action) if isinstance(action, str) else operator.index(action)
    except (TypeError, ValueError):
        number = -1
    if not 0 <= number < len(ACTIONS):
        raise ValueError(f"{action!r} is no action for {owner}. Use one of: {_CHOICES}.")
    return number


def action_numbers(actions: Any, shape: tuple[int, ...]) -> list[int]:
    array = np.asarray(actions)
    if array.shape != shape:
        raise ValueError(f"the actions have the shape {array.shape}. Give an array of the shape {shape}.")
    flat: list[int] = array.ravel().tolist()
    if array.dtype.kind in "iu" and min(flat) >= 0 and max(flat) < len(ACTIONS):
        return flat
    per_kitchen = len(flat) // shape[0]
    return [action_number(action, f"kitchen {index // per_kitchen}") for index, action in enumerate(flat)]
