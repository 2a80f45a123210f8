"""Odds as a bar chart: its rows, wherever they are drawn, and the terminal's drawing."""

import shutil
from fractions import Fraction
from typing import NamedTuple

from tablecore.dice.odds import share
from tabledial import terminal
from tabledial.odds import mean_of

_BAR_WIDTH = 40
_EIGHTHS = " ▏▎▍▌▋▊▉"
_MOST_DIGITS = 8  # of a fraction worth reading
_MOST_ROWS = 200
_RARE = 1000  # less often than once in so many throws


class Row(NamedTuple):
    name: str  # such as "7" or "100 to 149"
    lowest: int
    ways: int
    at_least: int  # the ways of this row and of all above it


def print_chart(name: str, ways: dict[int, int]) -> None:
    """Rich takes longer to import than all the rest takes."""
    throws, out = sum(ways.values()), terminal.for_people()
    exact, rows = throws < 10**_MOST_DIGITS, rows_of(ways)
    cells = [["Total", *["Exactly"] * exact, "Chance", "At least"]]
    for totals, _, count, at_least in rows:
        fraction = [str(Fraction(count, throws))] if exact else []
        cells.append([totals, *fraction, share(count, throws), share(at_least, throws)])
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    heading, *lines = ("  ".join(map(str.rjust, each, widths)) for each in cells)
    room = max(0, min(_BAR_WIDTH, shutil.get_terminal_size().columns - len(heading) - 2))
    likeliest, has_blocks = max(row.ways for row in rows), out.encoding.lower().startswith("utf")
    print(name, heading, sep="\n", file=out)
    for line, row in zip(lines, rows, strict=True):
        whole, eighths = divmod(8 * room * row.ways // likeliest, 8)
        bar = "█" * whole + _EIGHTHS[eighths] if has_blocks else "#" * whole
        print(f"{line}  {bar}".rstrip(), file=out)
    print(mean_in_words(ways), file=out)
    if len(rows) < len(ways):
        print("The totals are many. --json gives each one.", file=out)
    elif not exact:
        print("The exact fractions are long. --json gives them.", file=out)


def rows_of(ways: dict[int, int]) -> list[Row]:
    """A row for each total, or for equal spans of them if they are too many to read."""
    tail = _long_tail(ways)
    ways = {total: count for total, count in ways.items() if total not in tail}
    low, high = min(ways), max(ways)
    span = 1 if len(ways) <= _MOST_ROWS else (high - low) // _MOST_ROWS + 1
    spans: dict[int, int] = {}
    for total, count in ways.items():
        first = total - (total - low) % span
        spans[first] = spans.get(first, 0) + count
    rows, at_least = [], sum(ways.values()) + sum(tail.values())
    for first, count in spans.items():
        name = str(first) if span == 1 else f"{first} to {min(high, first + span - 1)}"
        rows.append(Row(name, first, count, at_least))
        at_least -= count
    if tail:
        rows.append(Row(f"{min(tail)} or more", rows[-1].lowest + span, at_least, at_least))
    return rows


def _long_tail(ways: dict[int, int]) -> dict[int, int]:
    """The rare high totals, if they would take most of the chart, as explosions' do."""
    throws, tail, count = sum(ways.values()), {}, 0
    for total in reversed(ways):
        count += ways[total]
        if count * _RARE >= throws:
            break
        tail[total] = ways[total]
    return tail if 2 * len(tail) > len(ways) else {}


def mean_in_words(ways: dict[int, int]) -> str:
    mean = mean_of(ways)
    figure = f"{float(mean):.3f}".rstrip("0").rstrip(".")
    return f"The mean is {'about ' * (Fraction(figure) != mean)}{figure}."
