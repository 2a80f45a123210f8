"""`pair`: give radio handhelds one key, over USB."""

import typer

from tabledial.cli.options import Device
from tabledial.device.pairing import NewGroup
from tabledial.errors import Problem
from tabledial.terminal import counted

app = typer.Typer()


@app.command()
def pair(device: Device = None) -> None:
    """Make a new radio group, by plugging in its handhelds one after another."""
    group = NewGroup()
    typer.echo("Plug in each handheld in turn, and open Settings, Radio, Pair on it.")
    while typer.confirm(_question(len(group.units)), default=True):
        try:
            paired = group.add(device)
        except Problem as problem:  # to end here would lose the key
            typer.echo(problem, err=True)
        else:
            left = f", and has left group {paired.left}" if paired.left else ""
            typer.echo(f"Handheld {len(group.units)} is in group {paired.group}{left}.")
    if not group.units:
        raise Problem("Nothing was paired.", "Run `tabledial pair` again when one is ready.")
    typer.echo(
        f"{counted(len(group.units), 'handheld')} paired. This computer keeps no key: "
        "to add one later, use a link cable or pair them all again."
    )


def _question(paired: int) -> str:
    return "Is another one ready?" if paired else "Is the Host's handheld ready?"
