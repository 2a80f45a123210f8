"""`flash`: take a board with stock MicroPython to a working handheld."""

import sys
from enum import StrEnum
from typing import Annotated

import typer
from rich.prompt import Prompt

from tablecore import VERSION
from tabledial.cli.console import confirm, progress_bar
from tabledial.cli.options import Device, Yes
from tabledial.device import ports
from tabledial.device.install import build, choice, finding, stock
from tabledial.device.install.board import Board, open_board
from tabledial.device.install.choice import Choice
from tabledial.device.install.plan import Plan, carry_out, make_plan
from tabledial.errors import Problem
from tabledial.terminal import counted

app = typer.Typer()


class Model(StrEnum):
    pico = "pico"
    macropad = "macropad"
    s3pico = "s3pico"


class Display(StrEnum):
    ssd1306 = "ssd1306"
    sh1106 = "sh1106"


class Cells(StrEnum):
    alkaline = "alkaline"
    nimh = "nimh"


ModelOption = Annotated[
    Model | None,
    typer.Option("--board", case_sensitive=False, help="Without it, the last choice is kept."),
]
DisplayOption = Annotated[
    Display | None,
    typer.Option(case_sensitive=False, help="Its controller. The self-test can switch it."),
]

CellsOption = Annotated[
    Cells | None,
    typer.Option(case_sensitive=False, help="The kind in its battery bay. Settings can switch it."),
]


@app.command()
def flash(
    device: Device = None,
    model: ModelOption = None,
    display: DisplayOption = None,
    cells: CellsOption = None,
    yes: Yes = False,
) -> None:
    """Install or update the firmware on a board with MicroPython. Its journal is kept."""
    if device and finding.is_virtual(device):
        typer.echo(
            "That is a virtual handheld. It runs this tool's firmware and needs no flashing."
        )
        return
    port = device or finding.only_port()
    other_ports = [name for name in ports.candidates() if name != port]
    build.files()  # so that a fault in the source is found before the handheld is stopped
    with open_board(port, build.mpy_format()) as board:
        typer.echo(f"Found {board.interpreter} on {port}: {board.interpreter.machine}.")
        if warning := stock.warning(board.interpreter.version, board.interpreter.machine):
            typer.echo(warning, err=True)
        is_esp32 = board.interpreter.port == "esp32"
        if is_esp32:
            stock.check_filesystem(board.filesystem())
        elif board.interpreter.port != "rp2" and not yes:
            confirm("The firmware's pins are those of an RP2040 or RP2350. Install it anyway?")
        stored = choice.stored(board)
        chosen = (stored or choice.likely(board)).changed(model, display)
        if not (stored or yes) and sys.stdin.isatty():
            chosen = _ask_for_the_rest(chosen, bool(model) or is_esp32, display)
        board.interpreter.check_suits(chosen.board)
        chosen = chosen.with_cells(cells, board)
        files = build.files(chosen.board, bool(chosen.cells))
        plan = make_plan(
            board, files if chosen == stored else {choice.PATH: chosen.encode()} | files
        )
        for path in [] if yes else plan.strangers:
            confirm(f"The board has another program's {path}. Move it to {plan.set_aside[path]}?")
        _install(board, plan)
        board.reset()
    _report(plan, chosen)
    if status := finding.after_reset(port, other_ports):
        typer.echo(f"Handheld {status.unit} has started. To test its parts: tabledial doctor")
    else:
        typer.echo(f"{port} has not come back since the reset. Replug it, then: tabledial doctor")


def _ask_for_the_rest(chosen: Choice, knows_board: bool, display: Display | None) -> Choice:
    if not knows_board:
        choices: list[str] = [Model.pico, Model.macropad]
        board = Prompt.ask("Which board?", choices=choices, default=chosen.board)
        chosen = chosen.changed(board, display)
    if not display and chosen.board != Model.macropad:  # a MacroPad's is built in
        question = "Which display? Most 0.96 inch ones are ssd1306, and 1.3 inch ones sh1106"
        controller = Prompt.ask(question, choices=list(Display), default=chosen.display)
        chosen = chosen.changed(None, controller)
    return chosen


def _install(board: Board, plan: Plan) -> None:
    with progress_bar("Installing", sum(map(len, plan.writes.values()))) as update:
        try:
            carry_out(board, plan, lambda size: update(advance=size))
        except KeyboardInterrupt:
            raise Problem(
                "The install was stopped, and the handheld will not start until it is finished.",
                "Run `tabledial flash` again. The journal is safe.",
            ) from None


def _report(plan: Plan, chosen: Choice) -> None:
    for path, new_name in plan.set_aside.items():
        typer.echo(f"Its {path} is kept as {new_name}.")
    if stale := sum(about is not None for about in plan.stale.values()):
        typer.echo(f"Removed {counted(stale, 'stale file')}.")
    board = f"an {chosen.board}" if chosen.board == Model.s3pico else f"a {chosen.board}"
    firmware = f"Tabledial {VERSION} for {board} with an {chosen.display.upper()}"
    firmware += f" and {chosen.cells} cells" * bool(chosen.cells)
    if plan.writes:
        typer.echo(
            f"Installed {firmware}: {counted(len(plan.writes), 'file')} written and checked."
        )
    else:
        typer.echo(f"{firmware} is already installed.")
