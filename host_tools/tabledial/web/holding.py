"""The page says what someone is to hold of a counter. The keeper is told what to take or give."""

import os
from typing import Any

from tablecore.checks import Refused, items, whole
from tablecore.common.counters import counters
from tablecore.common.evening.commands import together
from tablecore.dice.source import Dice
from tablecore.journal.draft import Draft
from tablecore.table import Table


def holding(table: Table, arguments: list[Any]) -> list[Any] | None:
    """The keeper's command for [who, {a counter's name: held}, the Save's other steps].

    Those go first, as they may change a maximum. None if there is nothing to do.
    """
    who, wanted, steps = items(arguments, 3, 3, "What is held")
    if not isinstance(wanted, dict) or not isinstance(steps, list):
        raise Refused("What is held must name its counters")
    draft = Draft(table, Dice(os.urandom), lambda _: None)
    try:
        if steps:
            together(draft, steps)
    except TypeError as error:
        raise Refused("Wrong arguments for a change") from error
    character, known = draft.character(who), {each.name: each for each in counters.of_table(draft)}
    for name, held in wanted.items():
        if not (counter := known.get(name)):
            raise Refused(f"The table no longer counts {name}")
        seen = counter.held(character)
        if change := whole(held, 0, counter.maximum(character), name) - seen:
            steps = [
                *steps,
                ["give" if change > 0 else "take", who, counter.slot, abs(change), seen],
            ]
    return ["together", steps] if steps[1:] else next(iter(steps), None)
