"""Putting characters on a draft's stage and taking them off it, for commands to share."""

from tablecore import games, keys, offstage
from tablecore.characters.character import Character
from tablecore.characters.party import LONGEST_NAME, MOST_CHARACTERS, MOST_PLACES
from tablecore.checks import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container
    from typing import Any

    from tablecore.journal.draft import Draft
    from tablecore.table import Table


def newcomer(draft: "Draft", sheet: "list[Any]") -> Character:
    who = (draft.state.get("made") or max([0] + draft.cast() + offstage.cast(draft))) + 1
    while keys.sheet(who) in draft.state or offstage.holds(draft, who):  # after a damaged record
        who += 1
    draft.set("made", who)
    return games.CHARACTER(who, sheet, None, draft.house)


def names_on_stage(table: "Table") -> dict[str, int]:
    """In small letters, with whose each is."""
    return {each.name.lower(): each.who for each in table.everyone()}


def numbered(name: str, taken: "Container[str]", first: int = 1) -> str:
    """Such as "Thug 3": the lowest that is not taken, in small letters."""
    stem = name[: LONGEST_NAME - 3].strip()
    while "%s %d" % (stem.lower(), first) in taken:
        first += 1
    return "%s %d" % (stem, first)


def seat(draft: "Draft", character: Character) -> int:
    names = names_on_stage(draft)
    if len(names) >= MOST_CHARACTERS:
        raise Refused("A table holds %d characters. Retire some first" % MOST_CHARACTERS)
    if character.name.lower() in names:
        raise Refused("%s is already at the table" % character.name)
    draft.put(character)
    return character.who


def put_off_stage(draft: "Draft", character: Character, why: str, encounter: "str | None") -> None:
    if keys.sheet(character.who) in draft.state:
        remove(draft, character.who)
    draft.set(keys.off_stage(character.who), offstage.packed(character, why, encounter))


def remove(draft: "Draft", who: int) -> None:
    for key in keys.about(who, draft.state):
        draft.set(key, None)
    stop_waiting(draft, who)


def keep_place(draft: "Draft", who: int) -> None:
    """Off the stage, but for what games keep of them. Whoever left longest ago may make way."""
    draft.set(keys.sheet(who), None)
    draft.set(keys.counts(who), None)
    places = draft.state.get(keys.PLACES, []) + [who]
    draft.set(keys.PLACES, places)
    if len(places) > MOST_PLACES:
        remove(draft, places[0])


def stop_waiting(draft: "Draft", who: int) -> None:
    draft.set(
        keys.PLACES, [each for each in draft.state.get(keys.PLACES, ()) if each != who] or None
    )


def stem_of(name: str) -> str:
    return name.rstrip("0123456789 ") or name
