"""One way to a dataset's files, in a folder or a .zip."""

import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mtom_kitchen.dataset.errors import DatasetError

DESCRIPTION = "dataset_description.json"

Place = Path | zipfile.Path


def find_root(path: Path) -> Place:
    """The folder that holds the description. A .zip wraps it in one more, and so does unpacking one."""
    advice = "Give the folder or .zip that `mtom export --out` wrote."
    if not path.exists():
        raise DatasetError(f"{path}: there is no such folder or file. {advice}")
    if not path.is_dir() and not zipfile.is_zipfile(path):
        raise DatasetError(f"{path}: this is neither a folder nor a whole .zip. {advice}")
    with reading(path):
        top: Place = path if path.is_dir() else zipfile.Path(path)
        if (top / DESCRIPTION).exists():
            return top
        inner: list[Place] = [child for child in top.iterdir() if child.is_dir() and (child / DESCRIPTION).exists()]
    if not inner:
        raise DatasetError(f"{path}: this has no {DESCRIPTION}, so it is not an exported dataset. {advice}")
    if len(inner) > 1:
        names = ", ".join(sorted(child.name for child in inner))
        raise DatasetError(f"{path}: this holds several datasets: {names}. Give one of them.")
    return inner[0]


@contextmanager
def reading(place: Place) -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError) as error:
        raise DatasetError(f"{place}: the .zip is damaged ({error}). Download or export it again.") from None
