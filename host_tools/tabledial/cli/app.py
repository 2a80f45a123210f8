"""Every command, for Typer. Each module registers its own."""

from pathlib import Path
from typing import Annotated

import platformdirs
import typer

from tablecore import VERSION
from tabledial.cli import (
    dice,
    doctor,
    export,
    flash,
    log,
    pair,
    play,
    restore,
    roster,
    sync,
    virtual,
    watch,
)
from tabledial.games.tears.economy import command as economy

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


def _print_version(asked: bool) -> None:
    if asked:
        print(VERSION)
        raise typer.Exit


@app.callback()
def tabledial(
    context: typer.Context,
    data: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Store everything here, not in your user data folder."),
    ] = None,
    _version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """The desktop side of the Tabledial handheld."""
    context.obj = data or platformdirs.user_data_path("tabledial", appauthor=False)


# In the order of --help.
_PLAYING = (play, virtual, watch, sync, log, export, restore, roster)
for _module in (*_PLAYING, flash, doctor, pair, dice, economy):
    _module.register(app)
