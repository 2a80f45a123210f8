"""From text to rows of named cells: finding the separator, the header and the columns."""

import csv
import difflib
import io
import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass

from tabledial.errors import Problem

RATINGS = ("power", "technique", "cunning")
VALUES = ("body", "interaction", "thought")
SCORES = ("str", "dex", "wil")
COLUMNS = (
    *("name", "kind", *RATINGS, "pool", "wound_limit", "weapon", "armour", "temperament"),
    *(*VALUES, "traits", "hp", *SCORES, "hd"),
)
_SPELLINGS = {column.replace("_", ""): column for column in COLUMNS} | {
    "character": "name",
    "charactername": "name",
    "armor": "armour",
    "weapons": "weapon",
    "trait": "traits",
    "hitdice": "hd",
    "strength": "str",
    "dexterity": "dex",
    "willpower": "wil",
}
_SEPARATORS = ",;\t|"
_HEADER_WITHIN = 100  # rows
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\x1a"))
_PLACEHOLDER = re.compile(r"[-–—:=]*|#?n/a", re.IGNORECASE)  # or a rule under the header
_LONGEST_QUOTE = 40

_Line = list[str] | None  # None where the quotation marks make no sense


@dataclass(frozen=True)
class Row:
    number: int  # as a spreadsheet counts it
    cells: dict[str, str]  # by column, without the blank ones

    def fault(self, column: str, complaint: str, remedy: str) -> Problem:
        cell = quoted(self.cells[column]) if column in self.cells else "the cell"
        return Problem(f"Row {self.number}, column {column}: {cell} {complaint}.", remedy)


def quoted(text: str) -> str:
    """Short, and with no control character for a terminal to obey."""
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "...")


def parse(text: str) -> tuple[list[Row], list[str]]:
    """The rows below the header, and the headings that mean nothing here."""
    text = text.translate(_INVISIBLE)
    separator, header_number, header = _find_header(text)
    columns, ignored = _columns(header_number, header)
    rows = []
    for number, line in _lines(text, separator):
        if number <= header_number:
            continue
        if line is None:
            raise Problem(
                f"Row {number} has a stray or unclosed quotation mark.",
                'Close it, write "" for one within a cell, or save the file from a spreadsheet.',
            )
        if not _is_furniture(line, header):
            rows.append(Row(number, _cells(number, line, columns, separator)))
    if not rows:
        raise Problem("The roster has a header but no characters.", "Add a row for each.")
    return rows, ignored


def _lines(text: str, separator: str) -> Iterator[tuple[int, _Line]]:
    text = re.sub(f'" +(?=[{re.escape(separator)}\r\n]|$)', '"', text)
    source = io.StringIO(text, newline=None)
    reader = csv.reader(source, delimiter=separator, skipinitialspace=True, strict=True)
    for number in itertools.count(1):
        try:
            yield number, [" ".join(cell.split()) for cell in next(reader)]
        except csv.Error:
            yield number, None
        except StopIteration:
            return


def _find_header(text: str) -> tuple[str, int, list[str]]:
    """The row, and the separator, that name the most columns."""
    candidates = [
        (separator, number, line)
        for separator in _SEPARATORS
        for number, line in itertools.islice(_lines(text, separator), _HEADER_WITHIN)
        if line and "name" in map(_column, line)
    ]
    if not candidates:
        raise Problem(
            "The file has no header row with a column called name."
            if text.strip()
            else "The file is empty.",
            "Begin it with one such as: name,kind,power,technique,cunning",
        )
    return max(candidates, key=lambda each: len(set(map(_column, each[2])) - {None}))


def _plain(heading: str) -> str:
    """Letters alone, without a remark in brackets such as "Pool (each)"."""
    return re.sub(r"\(.*|\[.*|[\W_]", "", heading.casefold())


def _column(heading: str) -> str | None:
    return _SPELLINGS.get(_plain(heading))


def _columns(number: int, header: list[str]) -> tuple[list[str | None], list[str]]:
    columns = list(map(_column, header))
    for column in COLUMNS:
        if columns.count(column) > 1:
            raise Problem(f"Row {number} has two columns for {column}.", "Remove or rename one.")
    ignored = [heading for heading in header if heading and not _column(heading)]
    absent = [column for column in COLUMNS if column not in columns]
    for heading in dict.fromkeys(ignored[: len(COLUMNS)]):
        if meant := difflib.get_close_matches(_plain(heading), absent, n=1, cutoff=0.8):
            raise Problem(
                f"Row {number} has a column {quoted(heading)}, which looks like {meant[0]}.",
                f"Call it {meant[0]}, or something quite different to have it passed over.",
            )
    return columns, ignored


def _is_furniture(line: list[str], header: list[str]) -> bool:
    """An empty row, a rule, a comment, or the header over again."""
    filled = [cell for cell in line if not _PLACEHOLDER.fullmatch(cell)]
    is_comment = bool(line) and (line[0] + " ").startswith(("# ", "```"))
    return not filled or is_comment or line == header


def _cells(
    number: int, line: list[str], columns: list[str | None], separator: str
) -> dict[str, str]:
    if surplus := [cell for cell in line[len(columns) :] if cell]:
        if columns[-1] != "traits":
            raise Problem(
                f"Row {number} has more cells than the header, from {quoted(surplus[0])} on.",
                f"Put quotation marks round any cell that holds {separator!r}.",
            )
        # Typed by hand, a list of traits is seldom quoted.
        line = [*line[: len(columns) - 1], ";".join(line[len(columns) - 1 :])]
    return {
        column: cell
        for column, cell in zip(columns, line, strict=False)
        if column and not _PLACEHOLDER.fullmatch(cell)
    }
