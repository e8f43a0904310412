"""Installs the package and its development tools in .venv at the project's root, unless they are there already."""

import fcntl
import hashlib
import subprocess
import sys
import venv
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
VENV = PACKAGE.parent / ".venv"
TOOLS = PACKAGE / "requirements-dev.txt"


def digest(*files: Path) -> str:
    return hashlib.sha256(repr([sys.version, *((str(file), file.read_bytes()) for file in files)]).encode()).hexdigest()


def pip_install(*arguments: str | Path) -> None:
    quickly = ["--quiet", "--disable-pip-version-check", "--no-compile"]
    subprocess.run([VENV / "bin/python", "-m", "pip", "install", *quickly, *arguments], check=True)


def main() -> None:
    stamp = VENV / "installed.txt"
    installed = stamp.read_text().split() if stamp.exists() else []
    needs = digest(PACKAGE / "pyproject.toml", TOOLS)
    source = digest(*sorted(PACKAGE.glob("src/**/*.py")))
    if needs not in installed:
        venv.create(VENV, clear=True, symlinks=True, with_pip=True)
        pip_install(PACKAGE, "--requirement", TOOLS)
    elif source not in installed:
        # This needs no network.
        pip_install(PACKAGE, "--no-deps", "--no-build-isolation")
    stamp.write_text(f"{needs}\n{source}\n")


if __name__ == "__main__":
    # Several test files may ask at once.
    with Path(__file__).open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        main()
