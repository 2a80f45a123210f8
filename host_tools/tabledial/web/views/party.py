"""Everyone at the table, as the game being played sees them.

A card may have a `tag` or `marks` beside its name, `notes` beside its kind, stacks of `chips`,
`badges`, and three lists of pairs: large `figures`, plain `entries` and small `asides`.
"""

from tablecore import games, offstage, saved_rolls
from tablecore.characters import sheets
from tablecore.characters.character import Character
from tablecore.characters.fields import NOTE, PARTY, Numbers, Ranked, Text
from tablecore.characters.party import KINDS, shows_note
from tablecore.common.counters import counters
from tablecore.story import known_off_stage
from tablecore.table import Table
from tablecore.words import worded
from tabledial.games.views import views_of
from tabledial.web.broadcast import View

_SIDES = {True: "in the party", False: "not in the party"}  # said only where it is unusual


def party(table: Table) -> list[View]:
    card = views_of(table.game()).card or _plain_card
    return [
        _for_forms(character)
        | card(character, table)
        | {"counters": _counters(character, table), "rolls": _rolls(character)}
        for character in table.characters()
    ]


def absentees(table: Table) -> list[View]:
    """Those who are away or retired, the party first."""
    found = [
        _for_forms(absent.character(who, table)) | {"why": absent.why}
        for who, absent in known_off_stage(table).items()
    ]
    return sorted(found, key=lambda each: not each["sheet"]["party"])


def encounters(table: Table) -> list[View]:
    """What the Host has prepared. It goes only to a dialog that asks, and is never broadcast."""

    def foe(who: int) -> View:
        return _for_forms(offstage.find(table, who).character(who, table), spoilers=True)

    return [
        {"name": name, "foes": [foe(who) for who, _ in cast]}
        for name, cast in offstage.encounters(table)
    ]


def note_on(table: Table, who: int) -> str:
    """A foe's goes only to a dialog that asks."""
    is_absent = offstage.holds(table, who)
    found = offstage.find(table, who).character(who, table) if is_absent else table.character(who)
    return str(found.stored(NOTE))


def _for_forms(character: Character, spoilers: bool = False) -> View:
    hides_note = not shows_note(character.is_party(), spoilers)
    sheet = character.sheet()
    if hides_note:
        sheet[NOTE.name] = ""
    moved = {
        kind: {name: now for name, now in sheets.as_kind(sheet, kind).items() if now != sheet[name]}
        for kind in KINDS
    }
    return {
        "who": character.who,
        "sheet": sheet,
        "hides_note": hides_note,
        "side": "" if sheet["party"] == PARTY.usual(character.kind) else _SIDES[sheet["party"]],
        "moved_by_kind": moved,
        "counts": dict(zip(character.COUNTS, character.counts(), strict=True)),
    }


def _counters(character: Character, table: Table) -> list[View]:
    return [
        {
            "slot": counter.slot,
            "name": counter.name,
            "held": counter.held(character),
            "maximum": counter.maximum(character),
        }
        for counter in counters.of_table(table)
    ]


def _rolls(character: Character) -> list[View]:
    return [
        dict(zip(("text", "dice", "label"), (saved, *saved_rolls.parts(saved)), strict=True))
        for saved in saved_rolls.of(character)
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
