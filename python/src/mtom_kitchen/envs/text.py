"""A kitchen as text."""

from collections.abc import Sequence

from mtom_kitchen.snapshot import Snapshot, Tile

# Starts and the extinguisher's counter show only how the game began.
_BARE = str.maketrans("123456E", "......#")
_ARROWS = {"up": "^", "down": "v", "left": "<", "right": ">"}


def draw(rows: Sequence[str], snapshot: Snapshot) -> str:
    """Each tile is two characters: a chef's seat and facing, or a symbol, with `*` where something lies."""
    grid = [[f"{symbol} " for symbol in row.translate(_BARE)] for row in rows]
    lines = []
    for seat, chef in enumerate(snapshot["chefs"], 1):
        grid[chef["y"]][chef["x"]] = f"{seat}{_ARROWS[chef['facing']]}"
        lines.append(f"chef {seat} holds {chef['held'] or 'nothing'}")
    for tile in snapshot["tiles"]:
        grid[tile["y"]][tile["x"]] = f"{grid[tile['y']][tile['x']][0]}*"
        lines.append(f"({tile['x']}, {tile['y']}) {_content(tile)}")
    orders = ", ".join(f"{order['type']} {order['left']}" for order in snapshot["orders"])
    heading = f"tick {snapshot['t']}, score {snapshot['score']}, orders: {orders or 'none'}"
    return "\n".join([heading, *("".join(row).rstrip() for row in grid), *lines, ""])


def _content(tile: Tile) -> str:
    if tile["kind"] == "counter":
        return tile["item"]
    if tile["kind"] == "board":
        return f"lettuce, {tile['chops']} chops"
    return f"fire, {tile['fire']} presses to go" if tile["fire"] else f"beef, cooked for {tile['cook']} ticks"
