"""Gives each column of a table the type that the codebook declares."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import Any

import pandas as pd

from mtom_kitchen.dataset import spellings
from mtom_kitchen.dataset.cells import bare_name, read_cells
from mtom_kitchen.dataset.codebook import Variable
from mtom_kitchen.dataset.errors import DatasetError
from mtom_kitchen.dataset.files import Place
from mtom_kitchen.dataset.spellings import Notation

Reader = Callable[[str], object]


@dataclass(frozen=True)
class _Column:
    file: Place
    variable: Variable
    cells: "pd.Series[Any]"

    @property
    def texts(self) -> list[str]:
        return list(self.cells.cat.categories)

    def values(self, read: Reader) -> tuple[list[object], list[str]]:
        """A value for each distinct text, and the texts that `read` refused."""
        values: list[object] = []
        refused: list[str] = []
        for text in self.texts:
            try:
                values.append(read(text.strip()))
            except ValueError:
                values.append(None)
                if text.strip().casefold() not in spellings.MISSING:
                    refused.append(text)
        return values, refused

    def read(self, read: Reader, dtype: Any, expected: str, fix: str = "Correct it, or export again.") -> Any:
        values, refused = self.values(read)
        if refused:
            raise self.error(refused, f"is not {expected}. {fix}")
        return self.spread(values, dtype)

    def spread(self, values: list[Any], dtype: Any) -> Any:
        return pd.Series(values, dtype=dtype).array.take(self.cells.cat.codes.to_numpy())

    def error(self, texts: list[str], problem: str) -> DatasetError:
        row, text = next(iter(self.cells[self.cells.isin(texts)].items()))
        return DatasetError(f"{self.file}, row {row}: {text[:80]!r} in column {self.variable.name!r} {problem}")


def read_table(file: Place, variables: Sequence[Variable], encoding: str, is_guarded: bool) -> pd.DataFrame:
    """`is_guarded`: the export put apostrophes before formulas. Columns that people added are read as text."""
    cells = read_cells(file, encoding)
    columns = [_Column(file, _variable_for(name, variables, cells.columns), own) for name, own in cells.columns.items()]
    notation = _notation_of([one for one in columns if one.variable.type in ("integer", "number")], cells.delimiter)
    return pd.DataFrame({column.variable.name: _typed(column, notation, is_guarded) for column in columns})


def _variable_for(name: str, variables: Sequence[Variable], header: Collection[str]) -> Variable:
    """A name that was retyped, such as "Order seed", stands for a declared one that the header lacks."""
    exact = (one for one in variables if one.name == name)
    alike = (one for one in variables if one.name not in header and bare_name(one.name) == bare_name(name))
    return next(chain(exact, alike), Variable(name))


def _typed(column: _Column, notation: Notation, is_guarded: bool) -> Any:
    if levels := column.variable.levels:
        ordered = pd.CategoricalDtype(list(levels), ordered=True)
        return column.read(partial(spellings.read_level, levels=levels), ordered, f"one of {', '.join(levels)}")
    match column.variable.type:
        case "id":
            fix = "If a spreadsheet took it for a number, edit an export made with --spreadsheet instead."
            return column.read(spellings.read_id, "string", "an id", fix)
        case "integer":
            return column.read(notation.read_integer, "Int64", "a whole number written in full")
        case "number":
            return column.read(notation.read_number, "float64", "a number written like the others")
        case "boolean":
            return column.read(spellings.read_boolean, "boolean", "TRUE or FALSE")
        case "date":
            return column.read(_date_reader(column), "datetime64[ns]", "a date like the others", "Write YYYY-MM-DD.")
        case _:
            texts = map(spellings.without_guard, column.texts) if is_guarded else column.texts
            return column.spread([text or None for text in texts], "string")


def _notation_of(columns: list[_Column], delimiter: str) -> Notation:
    """A spreadsheet writes all of a file's numbers one way, so the way that fits most of them is the file's."""

    def misfits(notation: Notation) -> int:
        readers = {"integer": notation.read_integer, "number": notation.read_number}
        return sum(len(column.values(readers[column.variable.type])[1]) for column in columns)

    if misfits(spellings.POINT) == 0:
        return spellings.POINT
    best = min(spellings.POINT, spellings.COMMA, spellings.GROUPED_POINT, spellings.GROUPED_COMMA, key=misfits)
    if best == spellings.COMMA and delimiter == "," and misfits(spellings.GROUPED_POINT) == 0:
        for column in columns:
            if unclear := [text for text in column.texts if "," in text]:
                raise column.error(unclear, "may have decimals or thousands. Save it with a decimal point.")
    return best


def _date_reader(column: _Column) -> Reader:
    readers = [partial(spellings.read_date, date_format=one) for one in spellings.DATE_FORMATS]
    best, second, *_ = sorted(readers, key=lambda read: len(column.values(read)[1]))
    others, refused = column.values(second)
    pairs = zip(column.texts, column.values(best)[0], others, strict=True)
    if not refused and (unclear := [text for text, one, other in pairs if one != other]):
        raise column.error(unclear, "may have the day or the month first. Format the column as YYYY-MM-DD.")
    return best
