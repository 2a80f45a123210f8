"""`roll`: any dice."""

from typing import Annotated

import typer

from tabledial.cli.options import Json

Words = Annotated[
    list[str], typer.Argument(metavar="EXPR", help="Such as 2d6+1, 4dF, d% or d20-d4.")
]
MINUS_IS_NO_OPTION = {"ignore_unknown_options": True}


def register(app: typer.Typer) -> None:
    app.command(context_settings=MINUS_IS_NO_OPTION)(roll)


def roll(
    words: Words,
    count: Annotated[
        int, typer.Option(metavar="N", min=1, max=1_000_000, help="Roll this many times.")
    ] = 1,
    as_json: Json = False,
) -> None:
    """Roll dice."""
    import json
    import os

    from tablecore import throws
    from tablecore.dice import Dice
    from tabledial import dice

    expression = dice.read(" ".join(words))
    source, sides = Dice(os.urandom), expression.sides()
    rolls = (throws.rolled(source, sides) for _ in range(count))
    if as_json:
        listed = [{"total": expression.total(faces), "dice": faces} for faces in rolls]
        print(json.dumps({"rolls": listed}))
    else:
        for faces in rolls:
            print(f"{expression}: [{throws.written(faces, sides)}] = {expression.total(faces)}")
