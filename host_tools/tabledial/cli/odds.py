"""`odds`: the exact chance of every total."""

import typer

from tabledial import terminal
from tabledial.cli.options import Json
from tabledial.cli.roll import MINUS_IS_NO_OPTION, Words


def register(app: typer.Typer) -> None:
    app.command(context_settings=MINUS_IS_NO_OPTION)(odds)


def odds(words: Words, as_json: Json = False) -> None:
    """Chart the exact odds of dice."""
    import json
    import math
    import shutil

    from tabledial import dice

    ways = dice.ways_of(dice.read(" ".join(words)))
    if as_json:
        distribution, throws = {}, sum(ways.values())
        for total, count in ways.items():
            common = math.gcd(count, throws)
            distribution[total] = f"{count // common}/{throws // common}"
        print(json.dumps({"distribution": distribution}))
    else:
        from tabledial.odds_chart import chart

        out = terminal.for_people()
        blocks = out.encoding.lower().startswith("utf")
        print("\n".join(chart(ways, shutil.get_terminal_size().columns, blocks)), file=out)
