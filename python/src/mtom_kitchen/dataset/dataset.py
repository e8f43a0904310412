import codecs
import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import asdict
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any

import pandas as pd

from mtom_kitchen.dataset.cells import first_bytes
from mtom_kitchen.dataset.codebook import read_description
from mtom_kitchen.dataset.errors import DatasetError
from mtom_kitchen.dataset.files import DESCRIPTION, Place, find_root, reading
from mtom_kitchen.dataset.table import read_table

_TABLE_FILE = re.compile(r"study-[A-Za-z0-9]*_description-([A-Za-z0-9]+)_data\.csv")


def load_dataset(path: str | PathLike[str], *, encoding: str = "utf-8") -> "Dataset":
    """Opens the folder or .zip that `mtom export` wrote.

    `encoding` is for tables that a spreadsheet saved again in a local one, such as "cp1252" or "gbk".
    """
    return Dataset(find_root(Path(path).expanduser()), encoding)


class Dataset(Mapping[str, pd.DataFrame]):
    """A study's tables by name, as in `dataset["games"]`. Each is read when it is first asked for, and then kept."""

    title: str
    """It says so if the dataset holds test data or simulated participants."""

    def __init__(self, root: Place, encoding: str) -> None:
        self._root = root
        self._encoding = encoding
        self.title, self._variables = read_description(root / DESCRIPTION)
        self._files = _table_files(root / "data")
        self._tables: dict[str, pd.DataFrame] = {}

    def __getitem__(self, name: str) -> pd.DataFrame:
        if name not in self._files:
            advice = "Export with --free-text." if name == "openanswers" else f"It has: {', '.join(self)}."
            raise KeyError(f"This dataset has no table named {name!r}. {advice}")
        if name not in self._tables:
            file = self._files[name]
            self._tables[name] = read_table(file, self._variables, self._encoding_of(file), self._is_guarded)
        return self._tables[name]

    def __contains__(self, name: object) -> bool:
        return name in self._files

    def __iter__(self) -> Iterator[str]:
        return iter(self._files)

    def __len__(self) -> int:
        return len(self._files)

    def __repr__(self) -> str:
        return f"<Dataset {self.title!r}: {', '.join(self)}>"

    @cached_property
    def codebook(self) -> pd.DataFrame:
        """Each column's `type`, `unit`, `levels` and `description`, by its name."""
        return pd.DataFrame(map(asdict, self._variables)).set_index("name")

    def log(self, game: str) -> list[dict[str, Any]]:
        """The records of a game's log, the header first."""
        is_id = isinstance(game, str) and game.isalnum()
        if not is_id or not (file := self._root / "logs" / f"{game}.jsonl").exists():
            raise KeyError(f"This dataset has no log of game {game!r}. See `game` and `logState` in the games table.")
        with reading(file):
            lines = file.read_bytes().splitlines()
        records = []
        for number, line in enumerate(lines, start=1):
            try:
                records.append(json.loads(line))
            except ValueError:
                raise DatasetError(f"{file}, line {number}: this is not JSON. Export again.") from None
        return records

    def _encoding_of(self, file: Place) -> str:
        """`encoding` is not for the tables that nobody touched, which it would garble."""
        if self._encoding == "utf-8":
            return "utf-8"
        try:
            with reading(file):
                file.read_bytes().decode("utf-8")
        except UnicodeDecodeError:
            return self._encoding
        return "utf-8"

    @cached_property
    def _is_guarded(self) -> bool:
        """Whether this is the --spreadsheet flavour. Saving a table again may add or drop its byte order mark."""
        readme = self._root / "README.md"
        with reading(readme):
            flavour = readme.exists() and re.search(rb"The CSVs are (made for spreadsheets|UTF-8)", readme.read_bytes())
        if flavour:
            return flavour[1] != b"UTF-8"
        return sum(first_bytes(file) == codecs.BOM_UTF8 for file in self._files.values()) > len(self) / 2


def _table_files(folder: Place) -> dict[str, Place]:
    files: dict[str, Place] = {}
    inside: list[Place] = list(folder.iterdir()) if folder.is_dir() else []
    for file in sorted(inside, key=lambda one: one.name):
        if match := _TABLE_FILE.fullmatch(file.name):
            if match[1] in files:
                raise DatasetError(f"{folder}: two files hold the table {match[1]!r}. Keep each export apart.")
            files[match[1]] = file
    if not files:
        raise DatasetError(f"{folder}: there are no tables here. Restore the export's CSV files, under their names.")
    return files
