import numpy as np
import pytest

from mtom_kitchen import Encoder
from mtom_kitchen.snapshot import ITEMS

ROWS = ["#BLMDPPP#", "E1.2.3..S", "#X=CC####"]
RULES = {
    **{"gameTicks": 100, "chopsPerLettuce": 8, "cookTicks": 10, "burnTicks": 20, "firePresses": 4, "maxOrders": 2},
    "orderTicks": {"LettuceBurger": 200, "BeefBurger": 40, "BeefLettuceBurger": 300},
}
SNAPSHOT = {
    "t": 25,
    "chefs": [
        {"x": 1, "y": 1, "facing": "up", "held": "plate:beef+bread"},
        {"x": 4, "y": 1, "facing": "right", "held": None},
    ],
    "tiles": [
        {"x": 5, "y": 0, "kind": "pan", "cook": 5, "fire": 0},
        {"x": 6, "y": 0, "kind": "pan", "cook": 15, "fire": 0},
        {"x": 7, "y": 0, "kind": "pan", "cook": 30, "fire": 3},
        {"x": 0, "y": 1, "kind": "counter", "item": "extinguisher"},
        {"x": 3, "y": 2, "kind": "board", "chops": 2},
        {"x": 4, "y": 2, "kind": "board", "chops": 8},
    ],
    "orders": [{"type": "BeefBurger", "left": 10}, {"type": "LettuceBurger", "left": 200}],
    "reward": 0,
    "score": 0,
}
ENCODER = Encoder(ROWS, RULES)


def test_each_channel_holds_what_the_manual_says():
    """Trained policies depend on these names, their order and their values."""
    everywhere = [(x, y) for x in range(9) for y in range(3)]
    expected = {
        "floor": {(x, 1): 1 for x in range(1, 8)},
        "counter": dict.fromkeys([(0, 0), (8, 0), (0, 1), (0, 2), (2, 2), (5, 2), (6, 2), (7, 2), (8, 2)], 1),
        "bread_station": {(1, 0): 1},
        "lettuce_station": {(2, 0): 1},
        "beef_station": {(3, 0): 1},
        "plate_station": {(4, 0): 1},
        "board": {(3, 2): 1, (4, 2): 1},
        "pan": {(5, 0): 1, (6, 0): 1, (7, 0): 1},
        "window": {(8, 1): 1},
        "bin": {(1, 2): 1},
        "me": {(4, 1): 1},
        "other": {(1, 1): 1},
        "seat": {(1, 1): 1, (4, 1): 0.5},
        "facing_up": {(1, 1): 1},
        "facing_down": {},
        "facing_left": {},
        "facing_right": {(4, 1): 1},
        "bread": {},
        "beef_raw": {(5, 0): 1},
        "lettuce_raw": {(3, 2): 1},
        "lettuce_chopped": {(4, 2): 1},
        "extinguisher": {(0, 1): 1},
        "plate": {(1, 1): 1},
        "plate_beef": {(1, 1): 1},
        "plate_bread": {(1, 1): 1},
        "plate_lettuce": {},
        "plate_burnt": {},
        "chops": {(3, 2): 0.25, (4, 2): 1},
        "cooking": {(5, 0): 0.5},
        "beef_done": {(6, 0): 1},
        "burning": {(6, 0): 0.25},
        "fire": {(7, 0): 0.75},
        "beef_burnt": {(7, 0): 1},
        "time_left": dict.fromkeys(everywhere, 0.75),
        "order_1_LettuceBurger": {},
        "order_1_BeefBurger": dict.fromkeys(everywhere, 0.25),
        "order_1_BeefLettuceBurger": {},
        "order_2_LettuceBurger": dict.fromkeys(everywhere, 1),
        "order_2_BeefBurger": {},
        "order_2_BeefLettuceBurger": {},
    }
    planes = [{(x, y): plane[y, x] for y, x in np.argwhere(plane)} for plane in ENCODER.encode(SNAPSHOT, 2)]
    assert list(zip(ENCODER.channels, planes, strict=True)) == list(expected.items())


def test_every_item_looks_different():
    kitchens = [{**SNAPSHOT, "chefs": [{**SNAPSHOT["chefs"][0], "held": item}]} for item in (None, *ITEMS)]
    assert len({ENCODER.encode(kitchen, 1).tobytes() for kitchen in kitchens}) == len(ITEMS) + 1


@pytest.mark.parametrize("seat", [0, 3])
def test_refuses_an_empty_seat(seat):
    with pytest.raises(ValueError, match="Seats run from 1 to 2"):
        ENCODER.encode(SNAPSHOT, seat)
