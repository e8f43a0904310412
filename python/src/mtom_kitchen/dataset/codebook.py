"""The columns that dataset_description.json declares."""

import json
from dataclasses import dataclass
from typing import Any

from mtom_kitchen.dataset.errors import DatasetError
from mtom_kitchen.dataset.files import Place, reading


@dataclass(frozen=True)
class Variable:
    name: str
    type: str = "text"
    unit: str | None = None
    levels: tuple[str, ...] = ()
    description: str = ""


def read_description(file: Place) -> tuple[str, list[Variable]]:
    """Gives the dataset's title and its columns."""
    with reading(file):
        content = file.read_bytes()
    try:
        description = json.loads(content)
        return description["name"], [_variable(entry) for entry in description["variableMeasured"]]
    except (json.JSONDecodeError, UnicodeDecodeError) as error:
        raise DatasetError(f"{file}: this is not valid JSON ({error}). Correct it, or export again.") from None
    except (AttributeError, KeyError, TypeError):
        problem = "this lacks the `name` and `variableMeasured` that `mtom export` writes"
        raise DatasetError(f"{file}: {problem}. Restore them, or export again.") from None


def _variable(entry: str | dict[str, Any]) -> Variable:
    # Psych-DS lets people declare a column of their own by its name alone.
    if isinstance(entry, str):
        return Variable(entry)
    facts = entry.get("valueReference", [])
    return Variable(
        name=entry["name"],
        type=next((fact["value"] for fact in facts if fact["name"] == "type"), "text"),
        unit=entry.get("unitText"),
        levels=tuple(fact["value"] for fact in facts if fact["name"] == "level"),
        description=entry.get("description", ""),
    )
