"""A study's findings, on the terminal."""

from rich.box import SIMPLE_HEAD
from rich.console import Console
from rich.table import Table

from tabledial.games.tears.economy import report
from tabledial.games.tears.economy.study import Findings
from tabledial.terminal import for_people


def show(findings: Findings) -> None:
    # Names are the user's, so nothing in them is markup.
    console = Console(file=for_people(), markup=False, emoji=False, highlight=False)
    console.print(report.summary(findings))
    for section in report.sections(findings):
        console.print(f"\n{section.title}", style="bold")
        if section.note:
            console.print(section.note)
        headings, *rows = section.grid()
        table = Table(box=SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
        table.add_column(headings[0], overflow="fold")
        for heading in headings[1:]:
            table.add_column(heading, justify="right", no_wrap=True)
        for row in rows:
            table.add_row(*row)
        console.print(table)
    console.print("\nAssumptions", style="bold")
    bullets = Table.grid(padding=(0, 1))
    for assumption in report.assumptions(findings):
        bullets.add_row("-", assumption)
    console.print(bullets)
