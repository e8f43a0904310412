"""The base class of a program that takes a seat. docs/protocol.md describes what it says and hears."""

import operator
import os
import sys
from abc import ABC, abstractmethod
from random import Random
from typing import Any, SupportsIndex, get_args

from mtom_kitchen.channel import claim_channel
from mtom_kitchen.macros import Macro
from mtom_kitchen.observation import Ending, Game, Intent, Observation, Phrase
from mtom_kitchen.snapshot import ACTIONS, Action, Snapshot

PROTOCOL = 1

Move = Action | SupportsIndex | Macro | None
"""An action or its number in the environments, a macro, or None to go on with the running macro."""

_USAGE = """This is a player for mtom-kitchen. It does not run by itself: mtom starts it and sends it the game.

  npx mtom match --players "exec:python {file},rules"    # games without a browser
  npx mtom serve --teammate "exec:python {file}"         # cook beside it"""

# mtom sets this for the programs that it seats. Claiming the pipes on import covers what is printed while a model
# loads. It is removed so that the player's own child processes keep theirs.
if os.environ.pop("MTOM_PROTOCOL", None):
    claim_channel()


class Player(ABC):
    """Write `act`, and end the file with `MyPlayer().run()`. Whatever you print goes to standard error."""

    game: Game
    """Set before `on_start`."""
    random: Random
    """Seeded for each game and seat, so that a seed gives the same game again."""

    __saying: dict[str, str] | None = None

    @abstractmethod
    def act(self, obs: Observation) -> Move:
        """Chooses the next tick's move. In a live game a slow answer is lost, and `obs.t` jumps to the newest tick."""

    def on_start(self, game: Game) -> None:  # noqa: B027 (optional)
        """Called before each game, which waits for it."""

    def on_end(self, snapshot: Snapshot, ending: Ending) -> None:  # noqa: B027 (optional)
        """Called after each game, with its last kitchen. Keep it brief: the process is about to be ended."""

    def say(self, text: str, intent: Intent | None = None) -> None:
        """Sends a text with this tick's move, in place of any said earlier in the tick. `intent` announces work."""
        if not isinstance(text, str):
            raise TypeError(f"say() takes a str, not {text!r}.")
        self.__saying = {"text": text} if intent is None else {"text": text, "intent": _one_of(Intent, intent)}

    def say_phrase(self, phrase: Phrase) -> None:
        """The same with one of a person's phrases, which our own players understand."""
        self.__saying = {"phrase": _one_of(Phrase, phrase)}

    def run(self, *, reuse: bool = False) -> None:
        """Plays until mtom is done with this process.

        With `reuse`, one process may play many headless games, which saves loading a model for each. `on_start` must
        then forget the last game, and seed any chance other than `self.random` from `game.seed`.
        """
        if sys.stdin.isatty():
            sys.exit(_USAGE.format(file=sys.argv[0]))
        channel = claim_channel()
        has_played = False
        for line in channel:
            match line["type"]:
                case "start":
                    has_played = True
                    self.__start(line)
                    channel.send({"protocol": PROTOCOL, "reuse": reuse})
                case "tick":
                    move = self.act(Observation(self.game.seat, line["snapshot"], line["messages"], line["macro"]))
                    channel.send({"t": line["t"], **_answer_of(move), "say": self.__saying})
                    self.__saying = None
                case "end":
                    self.on_end(line["snapshot"], line["ending"])
        if not has_played:
            sys.exit(_USAGE.format(file=sys.argv[0]))

    def __start(self, line: dict[str, Any]) -> None:
        self.game = Game(
            seat=line["seat"],
            seed=line["seed"],
            layout=line["layout"],
            rules=line["rules"],
            may_speak=line["maySpeak"],
            may_hear=line["mayHear"],
            language=line["language"],
            live=line["live"],
        )
        self.random = Random(self.game.seed)
        self.__saying = None
        self.on_start(self.game)


def _one_of(vocabulary: object, word: str) -> str:
    if word not in get_args(vocabulary):
        raise ValueError(f"{word!r} is not one of: {', '.join(get_args(vocabulary))}.")
    return word


def _answer_of(move: Any) -> dict[str, object]:
    if move is None:
        return {}
    if isinstance(move, dict) and "macro" in move:
        return move
    if isinstance(move, str) and move in ACTIONS:
        return {"action": move}
    try:
        # A policy's output is often an array or a tensor with one number in it.
        number = move.item() if hasattr(move, "item") else move
        if not isinstance(number, bool) and operator.index(number) in range(len(ACTIONS)):
            return {"action": ACTIONS[number]}
    except (TypeError, ValueError, RuntimeError):
        pass
    raise ValueError(
        f"act() returned {move!r}. Return one of {', '.join(ACTIONS)}, its number from 0 to {len(ACTIONS) - 1}, "
        'a macro such as macros.prepare("beef"), or None.'
    )
