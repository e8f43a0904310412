"""How exports and spreadsheets write values. Each reader raises ValueError for text that is not its kind."""

import re
from dataclasses import dataclass
from datetime import datetime

MISSING = {"", "na", "n/a", "#n/a", "nan", "null"}
"""Only where no answer could be meant: never in text or in a code."""

_TRUE = {"true", "yes", "1", "wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar"}
_FALSE = {"false", "no", "0", "falsch", "faux", "falso", "onwaar"}

# The guards of the spreadsheet flavour, as in experiments/dataset/csv-file.ts.
_GUARDED = re.compile(r"'(?!-[0-9]+(?:\.[0-9]+)?\Z)(?:[\t\r\n]|[\s\ufeff]*[=+\-@＝＋－＠])")

DATE_FORMATS = [
    *("%Y-%m-%d", "%Y/%m/%d", "%Y年%m月%d日", "%d %b %Y"),
    *(f"{day}{year}" for day in ("%d.%m.", "%d/%m/", "%m/%d/", "%d-%m-", "%m-%d-", "%d-%b-") for year in ("%Y", "%y")),
]


def without_guard(text: str) -> str:
    return text[1:] if _GUARDED.match(text) else text


def read_id(text: str) -> str:
    digits = text.removeprefix("'").lower()
    # Fewer digits, or a form like 1.23E+15, mean that a spreadsheet took it for a number.
    if not re.fullmatch("[0-9a-f]{16,}", digits):
        raise ValueError(text)
    return digits


def read_boolean(text: str) -> bool:
    if text.casefold() not in _TRUE | _FALSE:
        raise ValueError(text)
    return text.casefold() in _TRUE


def read_level(text: str, levels: tuple[str, ...]) -> str:
    # A spreadsheet turns the level `true` into TRUE.
    [level] = [text] if text in levels else [level for level in levels if level.casefold() == text.casefold()]
    return level


def read_date(text: str, date_format: str) -> datetime:
    return datetime.strptime(re.sub(r"[ T]0?0:00(:00)?$", "", text), date_format)


@dataclass(frozen=True)
class Notation:
    decimal_mark: str
    group_marks: str = ""

    def read_number(self, text: str) -> float:
        digits = text.replace("\N{MINUS SIGN}", "-")
        if self.group_marks and re.match(rf"[-+]?[1-9]\d{{0,2}}([{self.group_marks}]\d{{3}})+(?!\d)", digits):
            digits = re.sub(rf"[{self.group_marks}](?=\d{{3}}(?!\d))", "", digits)
        if not re.fullmatch(rf"[-+]?(\d+|\d*[{self.decimal_mark}]\d+)([eE][-+]?\d+| ?%)?", digits):
            raise ValueError(text)
        return float(re.sub(" ?%", "e-2", digits).replace(self.decimal_mark, "."))

    def read_integer(self, text: str) -> int:
        number = self.read_number(text)
        # 1.23E+09 has lost digits, and 1.000 may be one or a thousand.
        if not number.is_integer() or re.search(rf"[eE%]|[1-9]\d*[{self.decimal_mark}]000$", text):
            raise ValueError(text)
        return int(number)


_SPACES = " \N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}'’"
POINT, COMMA = Notation("."), Notation(",")
GROUPED_POINT, GROUPED_COMMA = Notation(".", f",{_SPACES}"), Notation(",", f".{_SPACES}")
