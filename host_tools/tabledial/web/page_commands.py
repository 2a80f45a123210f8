"""The commands that the Host's page may send, and what the keeper is sent for each."""

import os
from typing import Any

from tablecore import games, offstage
from tablecore.characters import casting
from tablecore.characters.party import LONGEST_NAME, MOST_CHARACTERS
from tablecore.checks import Refused, items, shallow, text, whole
from tablecore.common.counters import counters
from tablecore.common.evening.commands import together
from tablecore.common.scenes.commands import is_kept_on_retiring
from tablecore.dice.source import Dice
from tablecore.journal.draft import Draft
from tablecore.table import Table
from tabledial.games.views import every_games_views
from tabledial.roster import rolls

VERBS = (
    *("add", "edit", "retire", "note", "intent", "roster", "prepare", "roll", "private_roll"),
    *("bring_on", "bring_back", "send_off", "discard", "close_scene"),
    *("name_scene", "name_table", "counter", "drop_counter", "hold", "leave", "lock"),
    *("house", "game", "together", "new_evening", "undo", "redo", "cancel", "abandon"),
    *(verb for game in games.ALL for verb in game.settings),
    *(grouping.verb for each in every_games_views() for grouping in each.groupings),
)


def for_keeper(table: Table, command: list[Any]) -> list[Any] | None:
    """None if there is nothing to do."""
    shallow(command)
    command = _with_rolls_tidied(command)
    unknown_to_keeper = {"prepare": _preparing, "hold": _holding, "leave": _leaving}
    translate = unknown_to_keeper.get(command[0])
    return translate(table, command[1:]) if translate else command


def _with_rolls_tidied(command: Any) -> Any:
    """The keeper cannot read saved rolls. Whatever has the wrong shape is left for it to refuse."""
    match command:
        case ["add", sheet]:
            return ["add", _tidied(sheet)]
        case ["prepare" | "edit" as verb, whose, sheet, *rest]:
            return [verb, whose, _tidied(sheet), *rest]
        case ["together" | "hold" as verb, *before, list(steps)]:
            return [verb, *before, [_with_rolls_tidied(step) for step in steps]]
    return command


def _tidied(sheet: Any) -> Any:
    match sheet:
        case {"rolls": list(typed)} if all(isinstance(each, str) for each in typed):
            return sheet | {"rolls": rolls.tidied(rolls.entries(";".join(typed)))}
    return sheet


def _preparing(table: Table, arguments: list[Any]) -> list[Any]:
    """The keeper's command for [encounter, sheet, how many], which adds and never edits."""
    encounter, sheet, count = items(arguments, 3, 3, "What is prepared")
    if not isinstance(sheet, dict):
        raise Refused("A sheet must name its fields")
    encounter = text(encounter, LONGEST_NAME, "An encounter's name")
    name = text(sheet.get("name"), LONGEST_NAME, "A name")
    taken = {
        absent.name().lower()
        for _, absent in offstage.everyone(table)
        if (absent.encounter or "").lower() == encounter.lower()
    }
    sheets = []
    for _ in range(whole(count, 1, MOST_CHARACTERS, "How many")):
        own = name
        if count > 1 or taken & {name.lower(), f"{name.lower()} 1"}:
            own = casting.numbered(name, taken, 2 if name.lower() in taken else 1)
        taken.add(own.lower())
        sheets.append(sheet | {"name": own, "encounter": encounter})
    return ["roster", sheets]


def _holding(table: Table, arguments: list[Any]) -> list[Any] | None:
    """The keeper's command for [who, {a counter's name: held}, the Save's other steps].

    Those go first, as they may change a maximum.
    """
    who, wanted, steps = items(arguments, 3, 3, "What is held")
    if not isinstance(wanted, dict) or not isinstance(steps, list):
        raise Refused("What is held must name its counters")
    draft = _after(table, steps)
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
    return _as_one(steps)


def _leaving(table: Table, arguments: list[Any]) -> list[Any] | None:
    """The keeper's command for [who, why, what a Save would have sent or None]."""
    who, why, save = items(arguments, 3, 3, "Who leaves")
    steps = _steps_in(table, save) if save else []
    if why == offstage.RETIRED and not is_kept_on_retiring(_after(table, steps).character(who)):
        return ["retire", who]
    return _as_one([*steps, ["send_off", who, why]])


def _steps_in(table: Table, save: Any) -> list[Any]:
    match save:
        case ["together", list(steps)]:
            return [_with_rolls_tidied(step) for step in steps]
        case ["hold", *_]:
            return _steps_in(table, held) if (held := for_keeper(table, save)) else []
    return [_with_rolls_tidied(save)]


def _after(table: Table, steps: list[Any]) -> Table:
    draft = Draft(Table(dict(table.state)), Dice(os.urandom), lambda _: None)
    try:
        if steps:
            together(draft, steps)
    except TypeError as error:
        raise Refused("Wrong arguments for a change") from error
    return draft


def _as_one(steps: list[Any]) -> list[Any] | None:
    return ["together", steps] if steps[1:] else next(iter(steps), None)
