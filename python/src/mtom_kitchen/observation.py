"""What a player is told: once about its game, and then before each tick."""

from dataclasses import dataclass
from typing import Literal, TypedDict

from mtom_kitchen.macros import MacroReport
from mtom_kitchen.snapshot import Burger, Chef, Item, Order, Pan, Snapshot

Phrase = Literal[
    "needLettuceBurger",
    "needBeefBurger",
    "needBeefLettuceBurger",
    "needLettuce",
    "needBeef",
    "needBread",
    "needPlate",
    "serve",
    "fire",
    "praise",
    "criticism",
]
Intent = Literal["beef", "lettuce", "bread", "plate", "assemble", "serve", "fire", "clear"]
Ending = Literal["finished", "stopped"]


class Rules(TypedDict):
    """docs/rules.md explains each."""

    gameTicks: int
    tickMs: int
    chopsPerLettuce: int
    cookTicks: int
    burnTicks: int
    firePresses: int
    maxOrders: int
    orderRampTicks: int
    missPenalty: int
    wrongServePenalty: int
    rewards: dict[Burger, int]
    orderTicks: dict[Burger, int]


class _Sent(TypedDict):
    t: int
    seat: int


class Message(_Sent, total=False):
    """It has a `phrase`, as a person's always does, or else a `text` and perhaps an `intent`."""

    phrase: Phrase
    text: str
    intent: Intent


@dataclass(frozen=True)
class Game:
    seat: int
    """From 1."""
    seed: int
    """For the player's own chance."""
    layout: list[str]
    """The tile at (x, y) is `layout[y][x]`."""
    rules: Rules
    may_speak: bool
    may_hear: bool
    language: str
    """The one to speak in: "en" or "zh"."""
    live: bool
    """Whether the game runs by the clock, so that a late answer is lost."""


@dataclass(frozen=True)
class Observation:
    seat: int
    snapshot: Snapshot
    messages: list[Message]
    """Those delivered since the last observation, this seat's own too."""
    macro: MacroReport | None
    """The macro last asked for, with its status. None at first and after an action."""

    @property
    def t(self) -> int:
        return self.snapshot["t"]

    @property
    def me(self) -> Chef:
        return self.snapshot["chefs"][self.seat - 1]

    @property
    def partners(self) -> list[Chef]:
        return [chef for seat, chef in enumerate(self.snapshot["chefs"], start=1) if seat != self.seat]

    @property
    def orders(self) -> list[Order]:
        """Oldest first."""
        return self.snapshot["orders"]

    @property
    def pans(self) -> list[Pan]:
        """Those with beef in them."""
        return [tile for tile in self.snapshot["tiles"] if tile["kind"] == "pan"]

    @property
    def items(self) -> list[Item]:
        """What lies on the counters."""
        return [tile["item"] for tile in self.snapshot["tiles"] if tile["kind"] == "counter"]

    @property
    def busy(self) -> bool:
        """Whether a macro is running. Return None from `act` to let it go on."""
        return self.macro is not None and self.macro["status"] == "running"
