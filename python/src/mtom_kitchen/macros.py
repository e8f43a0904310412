"""Pieces of work of a few seconds. Return one from `Player.act`, and the kitchen finds the keys to press."""

from typing import Literal, TypedDict

from mtom_kitchen.snapshot import Burger

Part = Literal["beef", "bread", "lettuce"]
Passable = Literal[Part, "plate", "platedLettuce", "rawBeef", "rawLettuce", "extinguisher", Burger]
MacroName = Literal["prepare", "assemble", "serve", "passOn", "plateBeef", "putOutFire", "clearPan", "clearCounter"]


class _Named(TypedDict):
    macro: MacroName


class Macro(_Named, total=False):
    item: Passable
    burger: Burger


class MacroReport(Macro):
    status: Literal["running", "done", "impossible"]


def prepare(item: Part) -> Macro:
    """Puts beef in a pan, chops lettuce, or fetches bread."""
    return {"macro": "prepare", "item": item}


def assemble(burger: Burger) -> Macro:
    """The burger must be on order, with its lettuce chopped and its beef at least in a pan."""
    return {"macro": "assemble", "burger": burger}


def serve(burger: Burger) -> Macro:
    """Takes a finished burger that is on order to the window."""
    return {"macro": "serve", "burger": burger}


def pass_on(item: Passable) -> Macro:
    """Leaves it on a centre counter. "beef" is cooked and on a plate, and "lettuce" is chopped."""
    return {"macro": "passOn", "item": item}


def plate_beef() -> Macro:
    """Takes the beef that has cooked longest out of its pan."""
    return {"macro": "plateBeef"}


def put_out_fire() -> Macro:
    return {"macro": "putOutFire"}


def clear_pan() -> Macro:
    """Takes burnt beef to the bin, once its fire is out."""
    return {"macro": "clearPan"}


def clear_counter() -> Macro:
    """Moves one thing out of the way."""
    return {"macro": "clearCounter"}
