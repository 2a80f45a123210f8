"""The rows that edit each shape of field."""

from handheld.screens.catalog import SPELL, load
from handheld.ui.values import choose, number
from tablecore.characters import party
from tablecore.characters.fields import Choice, Number, Numbers, Ranked, Remark, Text
from tablecore.common.counters import counters
from tablecore.words import worded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from handheld.ui import Flow, Ui
    from tablecore.characters.character import Character
    from tablecore.characters.fields import Field

    Sheet = dict[str, Any]
    # A label, the value as shown, and the screen that replaces that value in the sheet.
    Row = tuple[str, str, Callable[[], Flow[None]]]


def rows(
    ui: "Ui", sheet: "Sheet", field: "Field", played: "Character | None" = None
) -> "list[Row]":
    if isinstance(field, Choice):
        return [(field.label, worded(sheet[field.name]), lambda: _choose(ui, sheet, field))]
    if isinstance(field, Number):
        low, _, high = field.spans[sheet["kind"]]
        row = field.label, str(sheet[field.name]), lambda: _count(ui, sheet, field)
        return [row] if low < high else []
    if isinstance(field, Numbers):
        return [_one_of_several(ui, sheet, field, at, played) for at in range(len(field.labels))]
    if isinstance(field, Ranked):
        from handheld.screens.characters import ladder

        return ladder.rows(ui, sheet, field)
    if isinstance(field, Text):
        return [(field.label, sheet[field.name], lambda: spell(ui, sheet, field))]
    return []


def maxima(ui: "Ui", sheet: "Sheet") -> "list[Row]":
    return [_maximum(ui, sheet, counter) for counter in counters.of_table(ui.table)]


def _maximum(ui: "Ui", sheet: "Sheet", counter: counters.Counter) -> "Row":
    def change() -> "Flow[None]":
        new = yield from number(ui, label + " ", old, 1, party.TOP_COUNTER)
        if new not in (None, old):
            sheet["maxima"] = sheet["maxima"][:]
            sheet["maxima"][counter.slot] = 0 if new == counter.usual else new

    label, old = "Most " + counter.name, sheet["maxima"][counter.slot] or counter.usual
    return label, str(old), change


def spell(ui: "Ui", sheet: "Sheet", field: Text) -> "Flow[None]":
    text = yield from load(SPELL)(ui, field.label, sheet[field.name], field.longest)
    sheet[field.name] = text or ("" if isinstance(field, Remark) else sheet[field.name])


def _choose(ui: "Ui", sheet: "Sheet", field: Choice) -> "Flow[None]":
    current = sheet[field.name]
    sheet[field.name] = yield from choose(ui, field.label + " ", field.options, current, worded)


def _count(ui: "Ui", sheet: "Sheet", field: Number) -> "Flow[None]":
    low, _, high = field.spans[sheet["kind"]]
    new = yield from number(ui, field.label + " ", sheet[field.name], low, high)
    if new is not None:
        sheet[field.name] = new


def _one_of_several(
    ui: "Ui", sheet: "Sheet", field: Numbers, at: int, played: "Character | None"
) -> "Row":
    def change() -> "Flow[None]":
        low, high = field.span(sheet["kind"])
        new = yield from number(ui, field.labels[at] + " ", max(low, value), low, high)
        if new is not None:
            sheet[field.name] = field.with_one(sheet[field.name], at, new, sheet["kind"])

    value = sheet[field.name][at]
    if played and (now := played.in_effect(field)[at]) != value:
        return field.labels[at], "%d (now %d)" % (value, now), change
    return field.labels[at], str(value), change
