"""What may be written in one cell. Each reader returns its value or raises the row's fault."""

import re
from collections.abc import Sequence

from tablecore import checks
from tablecore.characters import sheets
from tablecore.steel.game import LADDER, LONGEST_TRAIT, RUNGS
from tabledial.errors import Problem
from tabledial.roster import rolls
from tabledial.roster.row import Row, folded, quoted, shortened

NONE = "none"

_NUMBER = re.compile(r"[+-]?[0-9]{1,9}([.,][0-9]{1,15})?(e[+-]?[0-9]{1,2})?")
_TRAIT = re.compile(r"(.+?)(?: ?[:=(] ?| - | )([^ :=()]+)\)?")
_YES = ("true", "yes", "y", "1", "x", "✓", "✔")
_NO = ("false", "no", "n", "0")


def text(row: Row, column: str, longest: int) -> str:
    """Shortened, if need be."""
    cell = row.cells.get(column, "")
    try:
        return shortened(checks.text(cell, max(longest, len(cell)), f"The {column}"), longest)
    except checks.Refused as reason:
        complaint = "is not allowed" if column in row.cells else "is empty"
        raise row.fault(column, complaint, f"{reason}.") from reason


def flag(row: Row, column: str) -> bool:
    word = folded(row.cells[column]).removesuffix(".")
    if word not in _YES + _NO:
        raise row.fault(column, "is not allowed", "Write yes or no.")
    return word in _YES


def number(row: Row, column: str, low: int, high: int, whose: str = "") -> int:
    value = whole(row.cells[column])
    if value is None or not low <= value <= high:
        allowed = str(low) if low == high else f"a whole number from {low} to {high}"
        raise row.fault(column, "is not allowed", f"Write {allowed}{whose}.")
    return value


def choice(row: Row, column: str, options: Sequence[str | None], or_else: str = "") -> str | None:
    words = {option or NONE: option for option in options}
    word = folded(row.cells[column]).removesuffix(".")
    if word not in words:
        raise row.fault(column, "is not allowed", f"Write one of: {', '.join(words)}{or_else}.")
    return words[word]


def traits(row: Row) -> list[list[str | int]]:
    cell = row.cells["traits"]
    entries = [] if cell.casefold() == NONE else re.split("[;,]", cell)
    found = [_trait(row, entry.strip()) for entry in entries if entry.strip()]
    try:
        sheets.checked({"name": "Anyone", "traits": found})
    except checks.Refused as reason:
        raise row.fault("traits", "is not allowed", f"{reason}.") from reason
    return found


def _trait(row: Row, entry: str) -> list[str | int]:
    rungs = {word.lower(): rung for rung, word in enumerate(LADDER, RUNGS[0])}
    match = _TRAIT.fullmatch(entry) if len(entry) <= 3 * LONGEST_TRAIT else None
    rung = rungs.get(folded(match[2]), whole(match[2])) if match else None
    if match is None or rung is None:
        remedy = f'Write such as "Brawn: Great; Lore: Poor". The rungs are {", ".join(LADDER)}.'
        raise row.fault("traits", f"has no trait and rung in {quoted(entry)}", remedy)
    return [match[1], rung]


def saved_rolls(row: Row) -> list[str]:
    cell = row.cells["rolls"]
    try:
        return [] if cell.casefold() == NONE else rolls.tidied(rolls.entries(cell))
    except checks.Refused as reason:
        remedy = 'Write such as "Sword: d20+5; Damage: 1d8+3", or none.'
        raise Problem(f"{row.place}, column rolls: {reason}.", remedy) from reason


def whole(text: str) -> int | None:
    """Spreadsheets also write 3 as 3.0, 3,00 or 3.00E+00."""
    if match := _NUMBER.fullmatch(folded(text).removeprefix("'")):
        value = float(match[0].replace(",", "."))
        return int(value) if value.is_integer() else None
    return None
