"""The one list of games. Each is a folder of its name here, and another among the screens."""

from tablecore import modules
from tablecore.characters.character import Character

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tablecore.characters.fields import Field
    from tablecore.game import Check, Game

NAMES = ("tears", "steel", "bits")  # a new table plays the first


def _part(game: str, module: str) -> "Any":
    return __import__(modules.name_of("tablecore.%s.%s" % (game, module)), None, None, ["__name__"])


DECLARED: "dict[str, Game]" = {name: _part(name, "game").GAME for name in NAMES}
ALL = [DECLARED[name] for name in NAMES]
CHARACTER = ([game.character for game in ALL if game.character] + [Character])[0]
TITLES = {name: DECLARED[name].title for name in NAMES}
# The house rules that the games offer. The first choice of each is the default.
RULES = {rule.name: rule.choices for game in ALL for rule in game.rules}


class House:
    """A view of the house rules in force, by name."""

    def __init__(self, chosen: "dict[str, Any]") -> None:
        self._chosen = chosen

    def __getitem__(self, rule: str) -> "Any":
        return self._chosen.get(rule, RULES[rule][0])

    @property
    def fields(self) -> "list[Field]":
        return fields()


def fields_of(game: str) -> "tuple[Field, ...]":
    """In the order shown. Loaded only now, as play reads a sheet by place."""
    own: tuple[Field, ...] = _part(game, "fields").FIELDS
    return own


def fields() -> "list[Field]":
    """Of a whole sheet, in stored order."""
    found: list[Field] = []
    for name in ("characters",) + NAMES:
        found += _part(name, "fields").FIELDS
    return sorted(found, key=lambda field: field.place)


def checks() -> "list[Check]":
    """Loaded only now, as play never needs them."""
    return [check for name in NAMES for check in _part(name, "checks").CHECKS]
