"""Charts as inline SVG. The page's style sheet colours them."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from html import escape
from itertools import count
from math import ceil, floor

from tabledial.games.tears.economy.estimate import Estimate
from tabledial.games.tears.economy.study import Results

WIDTH = 720
_TOP, _BOTTOM, _HEIGHT = 24, 200, 240  # of an upright plot, and of its whole picture
_ROW = 30
_MOST_TICKS = 8


@dataclass(frozen=True)
class _Scale:
    low: float
    high: float
    start: float
    end: float

    def __call__(self, value: float) -> float:
        along = (value - self.low) / (self.high - self.low)
        return round(self.start + along * (self.end - self.start), 1)

    def ticks(self, finest: float) -> list[float]:
        steps = (finest * size * 10**power for power in count() for size in (1, 2, 5))
        step = next(step for step in steps if (self.high - self.low) / step <= _MOST_TICKS)
        return [n * step for n in range(ceil(self.low / step), floor(self.high / step) + 1)]


def pools(moments: Mapping[str, Results]) -> str:
    """A line for each Humour, with a whisker for each interval."""
    most = max(result.high for results in moments.values() for result in results.values())
    x, y = _Scale(0, len(moments) - 1, 70, WIDTH - 40), _Scale(0, most, _BOTTOM, _TOP)
    marks = list(_rules(y, ""))
    crowded = len(moments) > 9
    for place, moment in enumerate(moments):
        if not crowded or place % 3 == 2:  # leaves the fights
            marks.append(_text(x(place), _BOTTOM + 20, moment))
    for line, cells in enumerate(zip(*(row.items() for row in moments.values()), strict=True)):
        humour = cells[0][0].label
        points = " ".join(f"{x(place)},{y(cell.mean)}" for place, (_, cell) in enumerate(cells))
        marks.append(f'<g class="{humour.lower()}"><polyline points="{points}"/>')
        for place, (_, cell) in enumerate(cells):
            marks.append(_line(x(place), y(cell.low), x(place), y(cell.high)))
        marks.append(_text(WIDTH - 200 + 70 * line, _TOP - 10, f"● {humour}") + "</g>")
    return _figure("Points held, after each part of the day", _HEIGHT, marks)


def fight_lengths(lengths: Counter[int]) -> str:
    shares = {length: 100 * fights / lengths.total() for length, fights in lengths.items()}
    x = _Scale(0, max(shares, default=0) + 1, 50, WIDTH - 10)
    y = _Scale(0, max(shares.values(), default=100), _BOTTOM, _TOP)
    marks = list(_rules(y, "%"))
    for length, share in sorted(shares.items()):
        left, right = x(length - 0.42), x(length + 0.42)
        marks.append(
            f'<rect x="{left}" y="{y(share)}" width="{right - left:.1f}" '
            f'height="{_BOTTOM - y(share):.1f}"/>'
        )
    marks += [_text(x(tick), _BOTTOM + 20, f"{tick:g}") for tick in x.ticks(1)]
    return _figure("Share of fights, by their number of opposed actions", _HEIGHT, marks)


def changes(caption: str, rows: Mapping[str, Estimate]) -> str:
    """A dot and its interval for each row, faded where the interval holds 0."""
    low = min(0, *(row.low for row in rows.values())) - 0.05
    high = max(0, *(row.high for row in rows.values())) + 0.05
    x, bottom = _Scale(low, high, 240, WIDTH - 20), _ROW * len(rows)
    marks = []
    for tick in x.ticks(0.01):
        marks.append(_line(x(tick), 0, x(tick), bottom, "rule" if tick else "zero"))
        marks.append(_text(x(tick), bottom + 18, f"{tick:+g}" if tick else "0"))
    for place, (name, row) in enumerate(rows.items()):
        y = _ROW * (place + 0.5)
        marks.append(_text(225, y + 4, name, "end"))
        marks.append(f'<g class="{"unsure" if row.low <= 0 <= row.high else "sure"}">')
        marks.append(_line(x(row.low), y, x(row.high), y))
        marks.append(f'<circle cx="{x(row.mean)}" cy="{y}" r="4"/></g>')
    return _figure(caption, bottom + 28, marks)


def _rules(y: _Scale, unit: str) -> Iterator[str]:
    for tick in y.ticks(1):
        yield _line(44, y(tick), WIDTH, y(tick), "rule")
        yield _text(36, y(tick) + 4, f"{tick:g}{unit}", "end")


def _line(x1: float, y1: float, x2: float, y2: float, kind: str = "interval") -> str:
    return f'<line class="{kind}" x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}"/>'


def _text(x: float, y: float, words: str, anchor: str = "middle") -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}">{escape(words)}</text>'


def _figure(caption: str, height: int, marks: list[str]) -> str:
    return (
        f"<figure><figcaption>{escape(caption)}</figcaption>"
        f'<svg viewBox="0 0 {WIDTH} {height}" role="img" aria-label="{escape(caption)}">'
        f"{''.join(marks)}</svg></figure>"
    )
