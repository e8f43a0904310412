"""The public form of a kitchen: plain dictionaries, exactly as they cross the wire."""

from typing import Literal, TypedDict, get_args

Direction = Literal["up", "down", "left", "right"]
Action = Literal["up", "down", "left", "right", "interact", "stay"]
Burger = Literal["LettuceBurger", "BeefBurger", "BeefLettuceBurger"]
Item = Literal[
    "bread",
    "beef_raw",
    "lettuce_raw",
    "lettuce_chopped",
    "extinguisher",
    "plate",
    "plate:beef",
    "plate:bread",
    "plate:beef+bread",
    "plate:lettuce",
    "plate:beef+lettuce",
    "plate:bread+lettuce",
    "plate:beef+bread+lettuce",
    "plate:burnt",
]

ACTIONS: tuple[Action, ...] = get_args(Action)
"""An action's position here is its number in the environments."""
DIRECTIONS: tuple[Direction, ...] = get_args(Direction)
BURGERS: tuple[Burger, ...] = get_args(Burger)
ITEMS: tuple[Item, ...] = get_args(Item)


class Chef(TypedDict):
    x: int
    y: int
    facing: Direction
    held: Item | None


class Counter(TypedDict):
    x: int
    y: int
    kind: Literal["counter"]
    item: Item


class Board(TypedDict):
    x: int
    y: int
    kind: Literal["board"]
    chops: int


class Pan(TypedDict):
    x: int
    y: int
    kind: Literal["pan"]
    cook: int
    """Ticks since the beef went in."""
    fire: int
    """Presses of the extinguisher still needed; 0 without a fire."""


Tile = Counter | Board | Pan


class Order(TypedDict):
    type: Burger
    left: int
    """Ticks until it is missed."""


class Snapshot(TypedDict):
    t: int
    chefs: list[Chef]
    """Seat `n` is at index `n - 1`."""
    tiles: list[Tile]
    """The surfaces that hold something, by y and then x."""
    orders: list[Order]
    """Oldest first."""
    reward: int
    """This tick's points."""
    score: int
