"""Splits a CSV file into cells, all of them text, as it was exported or as a spreadsheet saved it again."""

import codecs
import csv
import io
import warnings
from dataclasses import dataclass
from typing import Any, TextIO

import pandas as pd

from mtom_kitchen.dataset.errors import DatasetError
from mtom_kitchen.dataset.files import Place, reading

DELIMITERS = ",;\t|"
KEY_COLUMN = "participant"
MAX_LINES_ABOVE_HEADER = 20


@dataclass(frozen=True)
class Cells:
    columns: dict[str, "pd.Series[Any]"]
    """Categorical, so that each distinct text is converted once. The index is the row's number in a spreadsheet."""
    delimiter: str


def read_cells(file: Place, encoding: str) -> Cells:
    try:
        with reading(file), _open_text(file, encoding) as text:
            header, delimiter, header_row = _find_header(text, file)
            rows = _read_rows(text, len(header), delimiter)
    except UnicodeError:
        fix = 'Save it as "CSV UTF-8", or name its encoding, as in load_dataset(path, encoding="cp1252")'
        raise DatasetError(f"{file}: this is not {encoding} text. {fix}.") from None
    except (pd.errors.ParserError, pd.errors.ParserWarning) as error:
        problem = f"a row below the header has an unclosed quote or too many fields ({str(error).strip()})"
        raise DatasetError(f"{file}: {problem}. Correct it, or export again.") from None
    rows.index += header_row + 1
    is_filled = rows != ""
    is_filled[0] &= rows[0].map(str.strip) != ""
    rows = rows[is_filled.any(axis="columns")]
    columns: dict[str, pd.Series[Any]] = {}
    for position, name in enumerate(header):
        if name and bare_name(name) in map(bare_name, columns):
            raise DatasetError(f"{file}: two columns are named {name!r}. Rename or delete one.")
        if name:
            columns[name] = rows[position].astype("category")
        elif is_filled[position].any():
            raise DatasetError(f"{file}: column {position + 1} has values but no name. Name it or delete it.")
    return Cells(columns, delimiter)


def bare_name(name: str) -> str:
    return "".join(name.casefold().split())


def first_bytes(file: Place) -> bytes:
    with reading(file), file.open("rb") as stream:
        return bytes(stream.read(len(codecs.BOM_UTF8)))


def _open_text(file: Place, encoding: str) -> TextIO:
    start = first_bytes(file)
    if start == codecs.BOM_UTF8:
        encoding = "utf-8-sig"
    elif start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    return io.TextIOWrapper(file.open("rb"), encoding, newline="")


def _find_header(text: TextIO, file: Place) -> tuple[list[str], str, int]:
    """Leaves `text` at the first row of data."""
    for row in range(1, MAX_LINES_ABOVE_HEADER + 2):
        line = text.readline(csv.field_size_limit()).replace("\0", "\ufffd")
        for delimiter in DELIMITERS:
            names = [name.strip() for name in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))]
            if len(names) > 1 and KEY_COLUMN in map(str.casefold, names):
                return names, delimiter, row
    raise DatasetError(f"{file}: there is no header with a {KEY_COLUMN!r} column. Restore it, and save as CSV UTF-8.")


def _read_rows(text: TextIO, width: int, delimiter: str) -> pd.DataFrame:
    with warnings.catch_warnings():
        # Of a first row that is too long, pandas would only warn, and drop the rest.
        warnings.simplefilter("error", pd.errors.ParserWarning)
        return pd.read_csv(
            text,
            sep=delimiter,
            names=range(width),
            index_col=False,
            dtype=object,
            na_filter=False,
            skip_blank_lines=False,
        )
