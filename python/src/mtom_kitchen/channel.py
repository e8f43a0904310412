"""Keeps the protocol's two pipes from the rest of the program."""

import json
import os
import sys
from collections.abc import Iterator
from functools import cache
from typing import Any

_STDIN, _STDOUT, _STDERR = 0, 1, 2


class Channel:
    """It moves the file descriptors themselves, so C libraries and child processes print to standard error too."""

    def __init__(self) -> None:
        self._input = os.fdopen(os.dup(_STDIN), "rb")
        self._output = os.fdopen(os.dup(_STDOUT), "wb", buffering=0)
        with open(os.devnull, "rb") as nothing:  # noqa: PTH123 (pathlib would slow the start)
            os.dup2(nothing.fileno(), _STDIN)
        os.dup2(_STDERR, _STDOUT)
        # Only now, so that what was printed earlier and is still in the buffer goes the same way.
        sys.stdout.flush()
        sys.stdout = sys.stderr

    def __iter__(self) -> Iterator[dict[str, Any]]:
        return map(json.loads, self._input)

    def send(self, answer: dict[str, object]) -> None:
        try:
            self._output.write(f"{json.dumps(answer)}\n".encode())
        except BrokenPipeError:
            # The game has gone, which is no fault of the player's.
            sys.exit(0)


@cache
def claim_channel() -> Channel:
    return Channel()
