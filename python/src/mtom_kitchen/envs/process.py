"""The `mtom env` subprocess: finding it, talking to it, and never leaving it behind."""

import json
import os
import select
import shutil
import subprocess
import sys
import tempfile
import time
import weakref
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

PROTOCOL_VERSION = 1
_AWAKE_SECONDS = 0.0002
_EXIT_SECONDS = 5
_STDERR_TAIL_BYTES = 4000
_HOW_TO_FIND = "Put mtom on the PATH, or set MTOM_BIN to it or to mtom-kitchen's dist/cli/main.js."


class KitchenError(RuntimeError):
    """The kitchen could not be started, has died, or has lost a partner."""


def _find_command() -> list[str]:
    named = os.environ.get("MTOM_BIN", "")
    if named.endswith((".js", ".mjs")) and Path(named).is_file():
        node = shutil.which("node")
        if not node:
            raise KitchenError("the kitchen needs node on the PATH. Install Node 20.19 or later.")
        return [node, str(Path(named).absolute()), "env"]
    program = shutil.which(named or "mtom")
    if not program:
        problem = f"MTOM_BIN is {named!r}, which is no program" if named else "there is no mtom command"
        raise KitchenError(f"{problem}. {_HOW_TO_FIND}")
    return [str(Path(program).absolute()), "env"]


def _stay_awake_for(descriptor: int) -> None:
    """Waking from a blocked read can take as long as a step, so a reply that is about to come is polled for."""
    if not hasattr(select, "poll"):
        return
    pipe = select.poll()
    pipe.register(descriptor, select.POLLIN)
    until = time.perf_counter() + _AWAKE_SECONDS
    while not pipe.poll(0) and time.perf_counter() < until:
        os.sched_yield()


def _stop(child: "subprocess.Popen[bytes]", pipes: list[IO[bytes]], owner: int) -> None:
    # The kitchen ends with its input, which is also what stops it when Python is killed.
    for pipe in pipes:
        with suppress(OSError):
            pipe.close()
    if os.getpid() != owner:
        child.poll()  # Finds that it is not this process's child, and so will not warn that it still runs.
        return
    try:
        child.wait(_EXIT_SECONDS)
    except subprocess.TimeoutExpired:
        child.kill()
        child.wait()


class KitchenProcess:
    """Sends numbered requests, and reads only the replies to the last, so an interrupted call harms no later one."""

    def __init__(self, folder: Path | None) -> None:
        self._command = _find_command()
        self._stderr = tempfile.TemporaryFile()  # noqa: SIM115
        # Ctrl-C goes to the terminal's whole process group, and the games should outlive it.
        flags: int = getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)
        try:
            self._child = subprocess.Popen(
                self._command,
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._stderr,
                cwd=folder,
                start_new_session=True,
                creationflags=flags,
            )
        except OSError as error:
            self._stderr.close()
            raise KitchenError(f"could not start {self._command[0]}: {error.strerror}. {_HOW_TO_FIND}") from None
        assert self._child.stdin
        assert self._child.stdout
        # Unbuffered files have no locks, which another thread might hold at a fork.
        self._input, self._output = self._child.stdin, self._child.stdout
        self._unread = b""
        self._id = 0
        self.close = weakref.finalize(self, _stop, self._child, [self._input, self._output, self._stderr], os.getpid())
        _RUNNING.add(self)
        try:
            self._check_greeting()
        except BaseException:
            self.close()
            raise

    @property
    def is_open(self) -> bool:
        return self.close.alive

    def send(self, kind: str, body: object) -> None:
        self._id += 1
        # The first newline ends whatever an interrupted call may have left half written.
        rest = f'\n{{"id":{self._id},"{kind}":{_to_json(body)}}}\n'.encode()
        try:
            while rest:
                rest = rest[self._input.write(rest) :]
        except OSError:
            raise self._died() from None

    def receive(self) -> dict[str, Any]:
        """The next line of the reply to the last request."""
        prefix = b'{"id":%d,' % self._id
        line = self._read_line()
        while (start := line.find(prefix)) < 0:
            line = self._read_line()
        reply: dict[str, Any] = json.loads(line[start:].decode())
        if "invalid" in reply:
            raise ValueError(reply["invalid"])
        if "failure" in reply:
            raise KitchenError(reply["failure"])
        return reply

    def _read_line(self) -> bytes:
        while b"\n" not in self._unread:
            _stay_awake_for(self._output.fileno())
            chunk = self._output.read(2**16)
            if not chunk:
                raise self._died()
            self._unread += chunk
        line, _, self._unread = self._unread.partition(b"\n")
        return line

    def _check_greeting(self) -> None:
        advice = "Install the Python package and mtom from the same release."
        try:
            line = self._read_line()
        except KitchenError as error:
            raise KitchenError(f"{error}\n{advice}") from None
        try:
            version = json.loads(line)["mtomEnv"]
        except (ValueError, TypeError, KeyError):
            raise KitchenError(f"{self._name} is not the kitchen: it said {line[:80]!r}. {_HOW_TO_FIND}") from None
        if version != PROTOCOL_VERSION:
            raise KitchenError(f"{self._name} speaks version {version}, and this package {PROTOCOL_VERSION}. {advice}")

    @property
    def _name(self) -> str:
        return f"`{' '.join(self._command)}`"

    def _died(self) -> KitchenError:
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(_EXIT_SECONDS)
        self._stderr.seek(max(0, self._stderr.seek(0, os.SEEK_END) - _STDERR_TAIL_BYTES))
        tail = self._stderr.read().decode(errors="replace").strip()
        self.close()
        code = self._child.returncode
        how = f"was killed by signal {-code}" if code < 0 else f"exited with code {code}"
        return KitchenError(f"{self._name} {how}." + (f" Its standard error:\n{tail}" if tail else ""))


def _plain(value: Any) -> Any:
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"{value!r} cannot be sent to the kitchen. Use numbers, strings, lists and dictionaries.")


_to_json = json.JSONEncoder(separators=(",", ":"), allow_nan=False, default=_plain).encode
_RUNNING: weakref.WeakSet[KitchenProcess] = weakref.WeakSet()


def _let_go_after_fork() -> None:
    """A forked worker must not use its parent's kitchens, or keep them alive by holding their pipes."""
    for process in list(_RUNNING):
        process.close()


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_let_go_after_fork)
