"""On real exports of simulated participants, which tests/python/pytest.test.ts makes."""

import csv
import json
import os
import re
import shutil
from pathlib import Path

import pandas as pd
import pytest
from pandas.testing import assert_frame_equal

from mtom_kitchen import DatasetError, load_dataset

EXPORTS = Path(os.environ.get("MTOM_TEST_EXPORTS", ""))
pytestmark = pytest.mark.skipif("MTOM_TEST_EXPORTS" not in os.environ, reason="run `npm test -- tests/python`")


@pytest.fixture(scope="module")
def plain():
    return load_dataset(EXPORTS / "plain")


@pytest.fixture(scope="module")
def expected():
    return json.loads((EXPORTS / "expected.json").read_bytes())


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(EXPORTS / "plain", tmp_path / "copy", ignore=shutil.ignore_patterns("logs"))


def save_again(folder, table, edit=lambda rows: rows, encoding="utf-8", **dialect):
    [file] = folder.glob(f"data/*-{table}_data.csv")
    with file.open(encoding="utf-8-sig", newline="") as stream:
        rows = list(csv.reader(stream))
    with file.open("w", encoding=encoding, newline="") as stream:
        csv.writer(stream, **dialect).writerows(edit(rows))


def each_cell(edit):
    return lambda rows: [[edit(cell) for cell in row] for row in rows]


def setting(column, *texts):
    def edit(rows):
        for row, text in zip(rows[1:], texts, strict=False):
            row[rows[0].index(column)] = text
        return rows[: len(texts) + 1]

    return edit


def test_every_row_is_read_with_its_declared_type(plain, expected):
    assert {name: len(table) for name, table in plain.items()} == expected["rows"]
    games = plain["games"]
    types = {"game": "string", "score": "Int64", "usable": "boolean", "secondsSinceConsent": "float64"}
    assert {name: games[name].dtype for name in types} == types
    assert games["communication"].dtype == pd.CategoricalDtype(["bi", "human", "agent", "none"], ordered=True)
    assert plain["answers"]["rank"].isna().any()
    assert plain["participants"]["consentDate"].dt.year.min() >= 2025
    assert plain.codebook.loc["score", "unit"] == "points"
    assert "Simulated participants" in plain.title


def test_answers_come_back_as_they_were_given(plain, expected):
    assert set(expected["answers"]) <= set(plain["openanswers"]["response"])


def test_a_zip_for_spreadsheets_gives_the_same_tables(plain):
    zipped = load_dataset(EXPORTS / "spreadsheet.zip")
    for name, table in plain.items():
        assert_frame_equal(zipped[name], table)


def test_the_flavour_outlasts_the_readme_and_a_lost_byte_order_mark(plain, tmp_path):
    shutil.unpack_archive(EXPORTS / "spreadsheet.zip", tmp_path)
    save_again(tmp_path / "spreadsheet", "openanswers")
    (tmp_path / "spreadsheet/README.md").write_text("Our own words")
    assert_frame_equal(load_dataset(tmp_path)["openanswers"], plain["openanswers"])


@pytest.mark.parametrize("name", ["plain", "spreadsheet.zip"])
def test_a_log_agrees_with_its_row(plain, name):
    game = plain["games"].query("usable").iloc[0]
    dataset = load_dataset(EXPORTS / name)
    header, *_, end = dataset.log(game["game"])
    assert (header["seed"], end["score"]) == (game["orderSeed"], game["score"])
    with pytest.raises(KeyError, match="no log of game"):
        dataset.log("../README")


def in_german(cell):
    cell = re.sub(r"^(\d{4})-(\d\d)-(\d\d)$", r"\3.\2.\1", {"TRUE": "WAHR", "FALSE": "FALSCH"}.get(cell, cell))
    return re.sub(r"^(-?\d+)\.(\d+(e-\d+)?)$", r"\1,\2", cell)


@pytest.mark.parametrize(
    "way",
    [
        {"edit": each_cell(in_german), "delimiter": ";", "encoding": "utf-8-sig"},
        {"delimiter": "\t", "encoding": "utf-16"},
        {"edit": lambda rows: [["Pilot"], [], *([*row, ""] for row in rows), [""] * 3], "quoting": csv.QUOTE_ALL},
        {"edit": lambda rows: [[re.sub("([A-Z])", r" \1", name).title() for name in rows[0]], [" "], *rows[1:]]},
        {"encoding": "gb18030"},
    ],
)
def test_tables_that_a_spreadsheet_saved_again(plain, copy, way):
    names = ["participants", "games", "openanswers"]
    for name in names:
        save_again(copy, name, **way)
    dataset = load_dataset(copy, encoding="gb18030")
    for name in [*names, "messages"]:
        assert_frame_equal(dataset[name], plain[name])


@pytest.mark.parametrize(
    ("table", "column", "texts", "values"),
    [
        ("participants", "participant", ["0012345678901234", "12345678901234e5"], None),
        ("answers", "answer", ["007", "NA"], None),
        ("openanswers", "response", ["'=1+1"], None),
        ("games", "orderSeed", ["1,234,567", "12.0"], [1234567, 12]),
        ("participants", "consentDate", ["1/2/26", "1/13/26"], [pd.Timestamp(2026, 1, 2), pd.Timestamp(2026, 1, 13)]),
    ],
)
def test_values_that_are_easily_misread(copy, table, column, texts, values):
    save_again(copy, table, setting(column, *texts))
    assert list(load_dataset(copy)[table][column]) == (values or texts)


def test_a_column_that_a_coder_added_is_text(copy):
    save_again(copy, "ratings", lambda rows: [[*rows[0], "note"], [*rows[1], "01"]])
    assert list(load_dataset(copy)["ratings"]["note"]) == ["01"]


@pytest.mark.parametrize(
    ("table", "way", "message"),
    [
        ("games", {"edit": setting("score", "5", "many")}, "row 3: 'many' in column 'score' is not a whole number"),
        ("games", {"edit": setting("orderSeed", "1.23E+09")}, "written in full"),
        ("games", {"edit": setting("participant", "1.23457E+15")}, "--spreadsheet"),
        ("games", {"edit": setting("tom", "maybe")}, "not one of on, off"),
        ("ratings", {"edit": setting("secondsSinceConsent", "1,234")}, "decimals or thousands"),
        ("participants", {"edit": setting("consentDate", "01/02/2026")}, "the day or the month first"),
        ("games", {"edit": lambda rows: [rows[0], [*rows[1], "x"]]}, "too many fields"),
        ("games", {"edit": lambda rows: [*rows, [*rows[1], "x"]]}, "too many fields"),
        ("games", {"edit": lambda rows: [[*row, row[0]] for row in rows]}, "two columns are named"),
        ("games", {"edit": lambda rows: []}, "no header"),
        ("openanswers", {"encoding": "gb18030"}, "name its encoding"),
    ],
)
def test_a_spoiled_table_is_refused_with_its_cause(copy, table, way, message):
    save_again(copy, table, **way)
    with pytest.raises(DatasetError, match=f"{table}_data.csv.*{message}"):
        load_dataset(copy)[table]


def test_what_is_not_a_dataset(plain, copy, tmp_path):
    (tmp_path / "cut.zip").write_bytes((EXPORTS / "spreadsheet.zip").read_bytes()[:5000])
    (copy / "dataset_description.json").write_text("{")
    causes = {"none": "no such folder", "cut.zip": "whole .zip", "copy/data": "not an exported", "copy": "valid JSON"}
    for path, cause in causes.items():
        with pytest.raises(DatasetError, match=cause):
            load_dataset(tmp_path / path)
    with pytest.raises(KeyError, match="It has: answers, calls"):
        plain["game"]
