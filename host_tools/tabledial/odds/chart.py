"""Odds as a bar chart for the terminal."""

from fractions import Fraction

from rich.bar import Bar
from rich.console import Group
from rich.table import Table
from rich.text import Text

from tablecore.dice.odds import share
from tabledial.odds.rows import mean_in_words, rows_of

_BAR_WIDTH = 40
_MOST_DIGITS = 8  # of a fraction worth reading


def chart(name: str, ways: dict[int, int], blocks: bool) -> Group:
    """Without `blocks`, the bars are plain ASCII."""
    throws = sum(ways.values())
    exact, rows = throws < 10**_MOST_DIGITS, rows_of(ways)
    table = Table(box=None, pad_edge=False)
    for heading in ("Total", *["Exactly"] * exact, "Chance", "At least"):
        table.add_column(heading, justify="right", no_wrap=True)
    table.add_column(max_width=_BAR_WIDTH)
    likeliest = max(row.ways for row in rows)
    for totals, _, count, at_least in rows:
        fraction = [str(Fraction(count, throws))] if exact else []
        height = count / likeliest
        bar = Bar(1, 0, height) if blocks else Text("#" * int(_BAR_WIDTH * height), overflow="crop")
        table.add_row(totals, *fraction, share(count, throws), share(at_least, throws), bar)
    notes = [mean_in_words(ways)]
    if len(rows) < len(ways):
        notes.append("The totals are many. --json gives each one.")
    elif not exact:
        notes.append("The exact fractions are long. --json gives them.")
    return Group(Text(name), table, *map(Text, notes))
