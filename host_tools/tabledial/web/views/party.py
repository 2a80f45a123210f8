"""Everyone at the table, as the game being played sees them.

A card may have a `tag` or `marks` beside its name, `notes` beside its kind, stacks of `chips`,
`badges`, and three lists of pairs: large `figures`, plain `entries` and small `asides`.
"""

from tablecore import games
from tablecore.characters.character import Character
from tablecore.characters.fields import NOTE, PARTY, Numbers, Ranked, Text
from tablecore.characters.party import shows_note
from tablecore.common.counters import counters
from tablecore.table import Table
from tablecore.words import worded
from tabledial.games.views import views_of
from tabledial.web.broadcast import View

_SIDES = {True: "in the party", False: "not in the party"}  # said only where it is unusual


def party(table: Table) -> list[View]:
    return [card(character, table) for character in table.everyone()]


def card(character: Character, table: Table) -> View:
    """Anyone may be shown it, so it has no foe's note."""
    is_party = character.is_party()
    return (views_of(table.game()).card or _plain_card)(character, table) | {
        "who": character.who,
        "name": character.name,
        "kind": character.kind,
        "is_party": is_party,
        "side": side_of(character),
        "note": character.stored(NOTE) if shows_note(is_party, spoilers=False) else "",
        "counters": _counters(character, table),
    }


def side_of(character: Character) -> str:
    is_party = character.is_party()
    return "" if is_party == PARTY.usual(character.kind) else _SIDES[is_party]


def _counters(character: Character, table: Table) -> list[View]:
    return [
        {
            "name": counter.name,
            "held": counter.held(character),
            "maximum": counter.maximum(character),
        }
        for counter in counters.of_table(table)
    ]


def _plain_card(character: Character, table: Table) -> View:
    game, sheet = table.game(), character.sheet()
    figures: list[tuple[str, int]] = []
    entries: list[tuple[str, str]] = []
    for field in games.fields_of(game) if game in games.NAMES else ():
        value = sheet[field.name]
        if isinstance(field, Numbers):
            figures += zip(field.labels, value, strict=True)
        elif isinstance(field, Ranked):
            entries += [(name, field.ladder[rung - field.lowest]) for name, rung in value]
        elif value is not None:
            entries.append((field.label, value if isinstance(field, Text) else worded(value)))
    return {"figures": figures, "entries": entries}
