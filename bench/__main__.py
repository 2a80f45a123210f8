"""Run every benchmark, or the named ones, and fail if any target is missed."""

import importlib
import pkgutil
import sys

from rich.console import Console
from rich.markup import escape
from rich.table import Table

import bench

VERDICTS = {True: "[green]met", False: "[bold red]MISSED", None: ""}


def main(asked: list[str]) -> int:
    modules = pkgutil.iter_modules(bench.__path__)
    known = [module.name for module in modules if not module.name.startswith("_")]
    if unknown := set(asked) - set(known):
        sys.exit(f"No benchmark is called {min(unknown)}. There are: {', '.join(known)}.")
    console = Console(width=None if sys.stdout.isatty() else 140)
    missed = 0
    for name in asked or known:
        module = importlib.import_module(f"bench.{name}")
        table = Table("Measure", "Result", "Target", "Baseline", "", title=name)
        for figure in module.measure():
            cells = (figure.measure, figure.value, figure.target, figure.baseline)
            table.add_row(*map(escape, cells), VERDICTS[figure.met])
            missed += figure.met is not None and not figure.met
        console.print(table)
    console.print(f"{missed} missed.")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
