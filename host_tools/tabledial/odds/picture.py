"""Odds as a chart for the page. As a program, it turns an expression into that chart's JSON."""

import json
import sys
from itertools import pairwise
from typing import Any

from tablecore.dice.odds import share
from tablecore.expression import Expression, Formula, parse
from tablecore.notation import TESTS
from tabledial.odds import mean_of, ways_of
from tabledial.odds.chart import mean_in_words, rows_of

_VERDICTS = {"0": "0 (fails)", "1": "1 (succeeds)"}


def picture(expression: Expression) -> dict[str, Any]:
    """Places, widths and heights are shares of the whole chart."""
    ways = ways_of(expression)
    rows, throws = rows_of(ways), sum(ways.values())
    lowests = [row.lowest for row in rows]
    step = min((b - a for a, b in pairwise(lowests)), default=1)
    length, likeliest = lowests[-1] - lowests[0] + step, max(row.ways for row in rows)
    to_middle = 0.5 if " to " in rows[0].name else step / 2  # a bar of one total is centred on it
    is_test = isinstance(expression, Formula) and expression.steps[-1][1] in TESTS
    return {
        "mean": mean_in_words(ways),
        "mean_place": (float(mean_of(ways)) - lowests[0] + to_middle) / length,
        "ends": [min(ways), rows[-1].name if rows[-1].name.endswith("more") else max(ways)],
        "bar_width": step / length,
        "bars": [
            {
                "total": _VERDICTS[row.name] if is_test else row.name,
                "chance": share(row.ways, throws),
                "at_least": share(row.at_least, throws),
                "place": (row.lowest - lowests[0] + step / 2) / length,
                "height": row.ways / likeliest,
                "at_least_height": row.at_least / throws,
            }
            for row in rows
        ],
    }


if __name__ == "__main__":
    json.dump(picture(parse(sys.stdin.read())), sys.stdout)
