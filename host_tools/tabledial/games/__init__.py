"""All that the laptop knows of each game, in a folder of its name.

That may have the modules `play`, `views`, `recap` and `roster`. The modules of those names here say
what each declares, and what a game gets without it.
"""

import importlib
from functools import cache
from typing import Any

from tablecore import games


@cache
def declared(game: str | None, module: str) -> Any:
    """What the game's module calls by its own name in capitals, such as `VIEWS`, or None."""
    if game not in games.NAMES:
        return None
    path = f"{__package__}.{game}.{module}"
    try:
        return getattr(importlib.import_module(path), module.upper())
    except ModuleNotFoundError as error:
        if not f"{path}.".startswith(f"{error.name}."):
            raise
        return None
