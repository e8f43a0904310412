import json
import os
import subprocess
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

BUILT = os.environ.get("MTOM_BIN") or str(Path(__file__).parents[3] / "dist/cli/main.js")


@pytest.fixture(autouse=True)
def _built_command(monkeypatch):
    monkeypatch.setenv("MTOM_BIN", BUILT)


@pytest.fixture
def opened():
    """Closes the environments that it is given when the test ends."""
    with ExitStack() as stack:
        yield lambda env: stack.enter_context(closing(env))


@pytest.fixture
def mtom():
    """Runs the command, and gives its lines of JSON."""

    def run(*words, script=None):
        command = ["node", BUILT] if BUILT.endswith(".js") else [BUILT]
        done = subprocess.run([*command, *words], input=json.dumps(script), capture_output=True, text=True, check=True)
        return [json.loads(line) for line in done.stdout.splitlines()]

    return run
