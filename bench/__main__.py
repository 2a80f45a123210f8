"""Run every part of the benchmark, or the named ones, and fail if any target is missed.

A name also stands for every part below it: `chip`, `chip.knob`, `chip.knob.steel`.
"""

import os
import sys
import time
import traceback
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor, as_completed
from dataclasses import dataclass

from rich.console import Console
from rich.markup import escape
from rich.table import Table

from bench import Figure, Status, judged
from bench.parts import Part, every_part

_MARKS = {
    Status.MET: "[green]met",
    Status.MISSED: "[bold red]MISSED",
    Status.INFORMATION: "[dim]information",
    Status.LEFT_OUT: "[yellow]left out",
}


@dataclass(frozen=True)
class Report:
    part: Part
    figures: list[Figure]
    seconds: float


def main(asked: list[str]) -> int:
    console = Console(width=None if sys.stdout.isatty() else 160, highlight=False)
    parts = _chosen(asked)
    left, began = parts[:], time.monotonic()
    console.print(f"{len(parts)} to run, in about {_minutes(parts)} on an idle computer.")
    counts: Counter[Status] = Counter()
    misses = []
    for report in _reports(parts):
        left = [part for part in left if part.title != report.part.title]
        console.print(_table(report))
        console.print(f"{len(parts) - len(left)} of {len(parts)} done, {_minutes(left)} to go.\n")
        counts.update(figure.status for figure in report.figures)
        misses += [(report.part, each) for each in report.figures if each.status is Status.MISSED]
    for part, figure in misses:
        console.print(_MARKS[Status.MISSED], escape(f"{part.title}: {figure.measure}"))
    totals = ", ".join(f"{counts[status]} {status.value}" for status in Status)
    console.print(f"{totals}, in {(time.monotonic() - began) / 60:.1f} min.")
    return 1 if misses else 0


def _chosen(asked: list[str]) -> list[Part]:
    known = every_part()
    for name in asked:
        if not any(part.is_within(name) for part in known):
            names = ", ".join(dict.fromkeys(part.name for part in known))
            sys.exit(f"No benchmark is called {name}. There are: {names}.")
    return [part for part in known if not asked or any(map(part.is_within, asked))]


def _minutes(parts: list[Part]) -> str:
    shared = [part.seconds for part in parts if not part.needs_quiet]
    seconds = sum(shared) / (os.cpu_count() or 1)
    seconds += sum(part.seconds for part in parts if part.needs_quiet)
    return f"{seconds / 60:.0f} min"


def _reports(parts: list[Part]) -> Iterator[Report]:
    with ProcessPoolExecutor() as pool:
        running = [pool.submit(_run, part) for part in parts if not part.needs_quiet]
        yield from (each.result() for each in as_completed(running))
    yield from (_run(part) for part in parts if part.needs_quiet)


def _run(part: Part) -> Report:
    began, figures = time.monotonic(), []
    try:
        for figure in part.measure():
            figures.append(figure)
    except Exception as error:  # one broken part must not cost the figures of the others
        traceback.print_exc()
        figures.append(judged("The rest of this part", repr(error), "runs to its end", False))
    return Report(part, figures, time.monotonic() - began)


def _table(report: Report) -> Table:
    title = f"{report.part.title}, run in {report.seconds:.0f} s"
    table = Table("Measure", "Result", "Target", "Baseline", title=title)
    table.add_column("Status", no_wrap=True)
    for figure in report.figures:
        cells = (figure.measure, figure.value, figure.target, figure.baseline)
        table.add_row(*map(escape, cells), _MARKS[figure.status])
    return table


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
