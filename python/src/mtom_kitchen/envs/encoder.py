"""The one encoding of a snapshot as an array, for training and for play."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mtom_kitchen.snapshot import BURGERS, DIRECTIONS, ITEMS, Item, Snapshot

Observation = NDArray[np.float32]

_TERRAIN = {
    "floor": ".123456",
    "counter": "#=E",
    "bread_station": "B",
    "lettuce_station": "L",
    "beef_station": "M",
    "plate_station": "D",
    "board": "C",
    "pan": "P",
    "window": "S",
    "bin": "X",
}
_LOCAL_CHANNELS = (
    *_TERRAIN,
    *("me", "other", "seat"),
    *(f"facing_{direction}" for direction in DIRECTIONS),
    *("bread", "beef_raw", "lettuce_raw", "lettuce_chopped", "extinguisher"),
    *("plate", "plate_beef", "plate_bread", "plate_lettuce", "plate_burnt"),
    *("chops", "cooking", "beef_done", "burning", "fire", "beef_burnt"),
)


def _channels_of(item: Item) -> list[str]:
    name, _, parts = item.partition(":")
    return [name, *(f"plate_{part}" for part in parts.split("+") if part)]


class Encoder:
    """Turns snapshots into float32 arrays of (channel, y, x), with every value from 0 to 1.

    `rows` is the layout, and `rules` the complete rules, as an environment or a game gives them.
    """

    def __init__(self, rows: Sequence[str], rules: Mapping[str, Any]) -> None:
        orders = (f"order_{slot + 1}_{burger}" for slot in range(rules["maxOrders"]) for burger in BURGERS)
        self.channels: tuple[str, ...] = (*_LOCAL_CHANNELS, "time_left", *orders)
        self.shape = (len(self.channels), len(rows), len(rows[0]))
        self._rules = rules
        self._width = len(rows[0])
        self._terrain = np.array(
            [[[symbol in symbols for symbol in row] for row in rows] for symbols in _TERRAIN.values()], np.float32
        )
        # Where each channel starts in a flat observation.
        self._at = {name: index * len(rows) * self._width for index, name in enumerate(self.channels)}
        self._item_at = {item: [self._at[name] for name in _channels_of(item)] for item in ITEMS}
        self._facing_at = {direction: self._at[f"facing_{direction}"] for direction in DIRECTIONS}
        self._order_types = {burger: (1 + index, rules["orderTicks"][burger]) for index, burger in enumerate(BURGERS)}

    def encode(self, snapshot: Snapshot, seat: int) -> Observation:
        """The kitchen as the chef in `seat`, counted from 1, observes it."""
        if not 1 <= seat <= len(snapshot["chefs"]):
            raise ValueError(f"nobody sits in seat {seat}. Seats run from 1 to {len(snapshot['chefs'])}.")
        views = np.empty((1, 1, *self.shape), np.float32)
        self.fill(views, [snapshot], [[seat]])
        observation: Observation = views[0, 0]
        return observation

    def fill(self, views: Observation, snapshots: Sequence[Snapshot], seats: Sequence[Sequence[int]]) -> None:
        """Overwrites a contiguous array of (kitchen, view, channel, y, x). Each kitchen has a seat for each view."""
        first = views[:, 0]
        first[:, : len(_TERRAIN)] = self._terrain
        first[:, len(_TERRAIN) : len(_LOCAL_CHANNELS)] = 0
        clocks = np.array([self._clocks(snapshot) for snapshot in snapshots], np.float32)
        first[:, len(_LOCAL_CHANNELS) :] = clocks[:, :, None, None]
        # A memoryview sets single values several times as fast as numpy does.
        values: memoryview[float] = views.data.cast("B").cast("f")
        view_size = first[0].size
        kitchen_size = view_size * views.shape[1]
        for index, snapshot in enumerate(snapshots):
            self._draw(values[index * kitchen_size :], snapshot)
        for view in range(1, views.shape[1]):
            views[:, view] = first
        start, me, other = 0, self._at["me"], self._at["other"]
        for snapshot, viewers in zip(snapshots, seats, strict=True):
            for seat in viewers:
                chef = snapshot["chefs"][seat - 1]
                cell = start + chef["y"] * self._width + chef["x"]
                values[me + cell] = 1.0
                values[other + cell] = 0.0
                start += view_size

    def _clocks(self, snapshot: Snapshot) -> list[float]:
        """The value of each channel that is the same on every tile."""
        clocks = [0.0] * (len(self.channels) - len(_LOCAL_CHANNELS))
        clocks[0] = 1 - snapshot["t"] / self._rules["gameTicks"]
        for slot, order in enumerate(snapshot["orders"]):
            offset, lifetime = self._order_types[order["type"]]
            clocks[slot * len(BURGERS) + offset] = order["left"] / lifetime
        return clocks

    def _draw(self, values: "memoryview[float]", snapshot: Snapshot) -> None:
        """Marks the chefs, all as `other`, and whatever they hold or have put down."""
        at, item_at, width, rules = self._at, self._item_at, self._width, self._rules
        for seat, chef in enumerate(snapshot["chefs"], 1):
            cell = chef["y"] * width + chef["x"]
            values[at["other"] + cell] = 1.0
            values[at["seat"] + cell] = 1 / seat
            values[self._facing_at[chef["facing"]] + cell] = 1.0
            if held := chef["held"]:
                for channel in item_at[held]:
                    values[channel + cell] = 1.0
        for tile in snapshot["tiles"]:
            cell = tile["y"] * width + tile["x"]
            if tile["kind"] == "counter":
                for channel in item_at[tile["item"]]:
                    values[channel + cell] = 1.0
            elif tile["kind"] == "board":
                progress = tile["chops"] / rules["chopsPerLettuce"]
                values[at["chops"] + cell] = progress
                values[at["lettuce_raw" if progress < 1 else "lettuce_chopped"] + cell] = 1.0
            elif (overdue := tile["cook"] - rules["cookTicks"]) < 0:
                values[at["beef_raw"] + cell] = 1.0
                values[at["cooking"] + cell] = tile["cook"] / rules["cookTicks"]
            elif overdue < rules["burnTicks"]:
                values[at["beef_done"] + cell] = 1.0
                values[at["burning"] + cell] = overdue / rules["burnTicks"]
            else:
                values[at["beef_burnt"] + cell] = 1.0
                values[at["fire"] + cell] = tile["fire"] / rules["firePresses"]
