"""Commands that make, change and retire characters."""

from tablecore import sheets
from tablecore.character import COUNTS, HUMOURS, Character
from tablecore.checks import Refused, items, one_of, whole
from tablecore.table import MOST_CHARACTERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tablecore.draft import Draft

TOP_REPUTATION = 999


def add(draft: "Draft", sheet: object) -> "list[Any]":
    return [_seat(draft, sheets.checked(sheet))]


def edit(draft: "Draft", who: object, fields: object) -> "list[Any]":
    """Fields that are not given stay as they are, and so do the counts."""
    character = draft.character(who)
    if not isinstance(fields, dict):
        raise Refused("A sheet must name its fields")
    sheet = character.sheet()
    sheet.update(fields)
    edited = Character(character.who, sheets.checked(sheet), character.counts(), draft.house)
    if _named(draft, edited.name) not in (0, edited.who):
        raise Refused("%s is already at the table" % edited.name)
    edited.trim()
    draft.put(edited)
    return [who]


def retire(draft: "Draft", who: object) -> "list[Any]":
    """Every key that is about a character holds "@" or "#" and then its number."""
    number = str(draft.character(who).who)
    for key in list(draft.state):
        if number in key.replace("#", "@").split("@")[1:]:
            draft.set(key, None)
    return [who]


def roster(draft: "Draft", party: object) -> "list[Any]":
    """Add everyone, or bring up to date whoever has the same name. All or nothing."""
    cast = []
    for sheet in items(party, 1, MOST_CHARACTERS, "A roster"):
        stored = sheets.checked(sheet)
        who = _named(draft, stored[0])
        cast.append(edit(draft, who, sheet)[0] if who else _seat(draft, stored))
    return [cast]


def mooks(draft: "Draft", template: object, count: object) -> "list[Any]":
    """Numbered copies. The template is kept, one for each Approach, for the next time."""
    stored = sheets.checked(template)
    one_of(stored[1], ("mook",), "A template's kind")
    draft.set("template%d" % stored[2].index(max(stored[2])), stored)
    stem = stored[0][: sheets.LONGEST_NAME - 3].strip()
    cast: list[int] = []
    number = 0
    while len(cast) < whole(count, 1, MOST_CHARACTERS, "The number of mooks"):
        number += 1
        name = "%s %d" % (stem, number)
        if not _named(draft, name):
            cast.append(_seat(draft, [name] + stored[1:]))
    return [cast]


def end_scene(draft: "Draft") -> "list[Any]":
    cast = [character.who for character in draft.everyone() if character.kind == "mook"]
    for who in cast:
        retire(draft, who)
    return [cast]


def correct(draft: "Draft", who: object, counts: object) -> "list[Any]":
    """Set any of COUNTS by name."""
    character = draft.character(who)
    if not isinstance(counts, dict):
        raise Refused("A correction must name its counts")
    for name in counts:
        one_of(name, COUNTS, "A count")
    wounds = counts.get("wounds", character.wounds)
    character.wounds = whole(wounds, 0, character.wound_limit, "Wounds")
    character.trim()
    for humour in range(3):
        held = counts.get(COUNTS[humour], character.humours[humour])
        character.humours[humour] = whole(held, 1, character.maximum(humour), HUMOURS[humour])
    slowed = counts.get("slowed", character.slowed)
    character.slowed = bool(one_of(slowed, (False, True, 0, 1), "Slowed"))
    if "reputation_lost" in counts:
        lost = counts["reputation_lost"]
        character.reputation_lost = whole(lost, 0, TOP_REPUTATION, "Reputation lost")
    draft.put(character)
    return [who]


def _named(draft: "Draft", name: str) -> int:
    for key, sheet in draft.state.items():
        if key[0] == "@" and sheet[0].lower() == name.lower():
            return int(key[1:])
    return 0


def _seat(draft: "Draft", sheet: "list[Any]") -> int:
    if len(draft.cast()) >= MOST_CHARACTERS:
        raise Refused("A table holds %d characters. Retire some first" % MOST_CHARACTERS)
    if _named(draft, sheet[0]):
        raise Refused("%s is already at the table" % sheet[0])
    who: int = draft.state.get("made", 0) + 1
    draft.set("made", who)
    draft.put(Character(who, sheet, None, draft.house))
    return who
