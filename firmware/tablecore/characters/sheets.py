"""A character's sheet: the fields of the party and of every game, in stored order."""

from tablecore import games
from tablecore.characters import party
from tablecore.characters.fields import KIND, PARTY
from tablecore.checks import Refused, one_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FIELDS = games.fields()
NAMES = [field.name for field in FIELDS]
_ALWAYS_STORED = 10  # later fields are left off the end while they are usual


def usual(kind: str) -> "dict[str, Any]":
    sheet = {field.name: field.usual(kind) for field in FIELDS}
    sheet["kind"] = kind
    return sheet


def checked(given: object) -> "list[Any]":
    """The stored form of a sheet given by field name. Only the name has no default."""
    if not isinstance(given, dict):
        raise Refused("A sheet must name its fields")
    kind = KIND.packed(given.get("kind", party.KINDS[0]), "")
    sheet = usual(kind)
    for name in given:
        sheet[one_of(name, NAMES, "A field")] = given[name]
    return trimmed([field.packed(sheet[field.name], kind) for field in FIELDS])


def trimmed(stored: "list[Any]") -> "list[Any]":
    for field in reversed(FIELDS[_ALWAYS_STORED : len(stored)]):
        if stored[-1] != field.stored_in(stored[:-1]):
            break
        stored.pop()
    return stored


def as_kind(sheet: "dict[str, Any]", kind: str) -> "dict[str, Any]":
    """Changed no further than that kind requires. One on its kind's usual side stays so."""
    changed = {field.name: field.fitted(sheet[field.name], kind) for field in FIELDS}
    if sheet["party"] == PARTY.usual(sheet["kind"]):
        changed["party"] = PARTY.usual(kind)
    changed["kind"] = kind
    return changed


def edited(stored: "list[Any]", given: object, seen: object) -> "list[Any]":
    """The stored form of a sheet with fields changed. `seen` has them as the editor saw them."""
    if not isinstance(given, dict) or not isinstance(seen, dict):
        raise Refused("A sheet must name its fields")
    sheet = unpacked(stored)
    new = as_kind(sheet, KIND.packed(given.get("kind", sheet["kind"]), ""))
    for name, value in given.items():
        field = FIELDS[NAMES.index(one_of(name, NAMES, "A field"))]
        new[name] = field.merged(new[name], seen.get(name), value)
    return checked(new)


def filled(stored: "list[Any]") -> "list[Any]":
    return stored + [field.stored_in(stored) for field in FIELDS[len(stored) :]]


def unpacked(stored: "list[Any]") -> "dict[str, Any]":
    """A stored sheet by field name."""
    return {field.name: field.unpacked(field.stored_in(stored)) for field in FIELDS}
