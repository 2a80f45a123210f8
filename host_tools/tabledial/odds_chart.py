"""Odds as a bar chart for the terminal."""

from collections.abc import Iterator
from fractions import Fraction

from tablecore.odds import percent

_EIGHTHS = " ▏▎▍▌▋▊▉"
_BAR_WIDTHS = (10, 40)
_MOST_DIGITS = 8  # of a fraction worth reading


def chart(ways: dict[int, int], columns: int, blocks: bool) -> Iterator[str]:
    """A line for each total. Without `blocks`, the bars are plain ASCII."""
    throws = at_least = sum(ways.values())
    exact = len(str(throws)) <= _MOST_DIGITS
    rows = [["Total", *["Exactly"] * exact, "Chance", "At least"]]
    for total, count in ways.items():
        fraction = [str(Fraction(count, throws))] if exact else []
        shares = _share(count, throws), _share(at_least, throws)
        rows.append([str(total), *fraction, *shares])
        at_least -= count
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    room = min(_BAR_WIDTHS[1], max(_BAR_WIDTHS[0], columns - sum(widths) - 2 * len(widths) - 1))
    likeliest = max(ways.values())
    for cells, count in zip(rows, [0, *ways.values()], strict=True):
        whole, part = divmod(8 * room * count // likeliest, 8)
        bar = "█" * whole + _EIGHTHS[part] if blocks else "#" * whole
        yield "  ".join([*map(str.rjust, cells, widths), bar]).rstrip()
    mean = Fraction(min(ways) + max(ways), 2)  # every sum of fair dice is symmetric
    yield f"The mean is {mean if mean.denominator == 1 else float(mean)}."
    if not exact:
        yield "The exact fractions are long. --json gives them."


def _share(count: int, throws: int) -> str:
    """Never 0.0% for what can happen, nor 100.0% for what can fail."""
    shown = percent(count, throws)
    return {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(shown, shown) if count < throws else shown
