"""Odds as a bar chart for the terminal. Rich takes longer to import than all the rest takes."""

import shutil
from fractions import Fraction

from tablecore.dice.odds import share
from tabledial import terminal
from tabledial.odds.rows import mean_in_words, rows_of

_BAR_WIDTH = 40
_EIGHTHS = " ▏▎▍▌▋▊▉"
_MOST_DIGITS = 8  # of a fraction worth reading


def print_chart(name: str, ways: dict[int, int]) -> None:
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
