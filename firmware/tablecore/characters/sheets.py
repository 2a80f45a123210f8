"""A character's sheet: the fields of the party and of every game, in stored order."""

from tablecore import games
from tablecore.characters import party
from tablecore.checks import Refused, one_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tablecore.characters.fields import Field

FIELDS = sorted(
    set(party.OF_EVERY_GAME) | {field for game in games.ALL for field in game.fields},
    key=lambda field: field.place,
)
_ALWAYS_STORED = 10  # the first release's. Later fields are left off the end while they are usual.


def usual(kind: str) -> "dict[str, Any]":
    sheet = {field.name: field.usual(kind) for field in FIELDS}
    sheet["kind"] = kind
    return sheet


def checked(given: object) -> "list[Any]":
    """The stored form of a sheet given by field name. Only the name has no default."""
    if not isinstance(given, dict):
        raise Refused("A sheet must name its fields")
    kind = party.KIND.packed(given.get("kind", party.KINDS[0]), "")
    sheet, names = usual(kind), [field.name for field in FIELDS]
    for name in given:
        sheet[one_of(name, names, "A field")] = given[name]
    stored = [field.packed(sheet[field.name], kind) for field in FIELDS]
    while len(stored) > _ALWAYS_STORED and stored[-1] == value_of(
        FIELDS[len(stored) - 1], stored[:-1]
    ):
        stored.pop()
    return stored


def as_kind(sheet: "dict[str, Any]", kind: str) -> "dict[str, Any]":
    """Changed no further than that kind requires. One on its kind's usual side stays so."""
    changed = {field.name: field.fitted(sheet[field.name], kind) for field in FIELDS}
    if sheet["party"] == party.PARTY.usual(sheet["kind"]):
        changed["party"] = party.PARTY.usual(kind)
    changed["kind"] = kind
    return changed


def edited(sheet: "dict[str, Any]", given: object, seen: object) -> "list[Any]":
    """The stored form of a sheet with fields changed. `seen` has them as the editor saw them."""
    if not isinstance(given, dict) or not isinstance(seen, dict):
        raise Refused("A sheet must name its fields")
    new = as_kind(sheet, party.KIND.packed(given.get("kind", sheet["kind"]), ""))
    fields = {field.name: field for field in FIELDS}
    for name, value in given.items():
        field = fields[one_of(name, [field.name for field in FIELDS], "A field")]
        new[name] = field.merged(new[name], seen.get(name), value)
    return checked(new)


def value_of(field: "Field", stored: "list[Any]") -> "Any":
    """As it is stored. A sheet that stops short of a field has the usual one."""
    if field.place < len(stored):
        return stored[field.place]
    kind = stored[party.KIND.place]
    return field.packed(field.usual(kind), kind)


def filled(stored: "list[Any]") -> "list[Any]":
    return stored + [value_of(field, stored) for field in FIELDS[len(stored) :]]
