"""`roll`: any dice."""

from typing import Annotated

import typer

from tabledial import terminal
from tabledial.cli.options import Json

Words = Annotated[
    list[str], typer.Argument(metavar="EXPR", help="Such as 2d6+1, 4dF, 4d6kh3 or d20+5 adv.")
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
    from functools import partial

    from tablecore.dice import throws
    from tablecore.dice.source import Dice
    from tabledial import dice

    expression = dice.read(" ".join(words))
    name, draw = str(expression), partial(throws.drawn, Dice(os.urandom))
    outcomes = (expression.roll(draw) for _ in range(count))
    if as_json:
        rolls = [dice.described(outcome) for outcome in outcomes]
        print(json.dumps({"expression": name, "label": expression.label, "rolls": rolls}))
    else:
        out = terminal.for_people()
        for outcome in outcomes:
            total = outcome.summary()
            if outcome.tested is not None:
                total = f"{outcome.total} ({total})"
            print(f"{name}: [{outcome.written()}] = {total}", file=out)
