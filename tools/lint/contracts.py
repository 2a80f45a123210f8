"""Contracts for import-linter. Imports in functions and under TYPE_CHECKING count too."""

import graphlib
import itertools
from collections.abc import Iterable
from typing import Any

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, output

from tablecore import games

_HOMES = ("tablecore", "handheld.screens", "tabledial.games")


class _ImportsContract(Contract):
    """Is broken by some direct imports, and reports the line of each."""

    def offending(self, graph: ImportGraph) -> Iterable[tuple[str, str]]:
        """Each importer, and what it imports."""
        raise NotImplementedError

    def check(self, graph: ImportGraph, verbose: bool, **_: Any) -> ContractCheck:
        lines = [
            f"{importer} -> {imported} (l.{detail['line_number']})"
            for importer, imported in self.offending(graph)
            for detail in graph.get_import_details(importer=importer, imported=imported)
        ]
        return ContractCheck(kept=not lines, metadata={"lines": lines})

    def render_broken_contract(self, check: ContractCheck) -> None:
        for line in check.metadata["lines"]:
            output.print_error(line, bold=False)
        output.new_line()


class GamesApart(_ImportsContract):
    """Only a game's own three folders import from them."""

    def offending(self, graph: ImportGraph) -> Iterable[tuple[str, str]]:
        for name in games.NAMES:
            folders = tuple(f"{home}.{name}." for home in _HOMES)
            own = {module for module in graph.modules if f"{module}.".startswith(folders)}
            for module in sorted(own):
                importers = graph.find_modules_that_directly_import(module) - own
                yield from ((importer, module) for importer in sorted(importers))


class NoCircles(_ImportsContract):
    """No module comes round to itself by its imports. One circle is reported at a time."""

    def offending(self, graph: ImportGraph) -> Iterable[tuple[str, str]]:
        importers = {
            module: sorted(graph.find_modules_that_directly_import(module))
            for module in sorted(graph.modules)
        }
        try:
            graphlib.TopologicalSorter(importers).prepare()
        except graphlib.CycleError as error:
            return itertools.pairwise(error.args[1])
        return ()
