"""A character's sheet. Each game shows only the fields that it needs."""

from handheld.screens import verbs
from handheld.screens.catalog import SPELL, load
from handheld.ui import work
from handheld.ui.values import choose, number
from handheld.ui.widgets import menu, notice, pick
from tablecore import games, offstage
from tablecore.characters import sheets
from tablecore.characters.character import Character
from tablecore.characters.fields import (
    KIND,
    NAME,
    NOTE,
    PARTY,
    Choice,
    Number,
    Numbers,
    Ranked,
    Remark,
    Text,
)
from tablecore.characters.party import KINDS, TOP_COUNTER, shows_note
from tablecore.checks import Refused
from tablecore.common.counters import counters
from tablecore.words import worded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from handheld.ui import Flow, Ui
    from tablecore.characters.fields import Field

    Sheet = dict[str, Any]
    # A label, the value as shown, and the screen that replaces that value in the sheet.
    Row = tuple[str, str, Callable[[], Flow[None]]]

_SAVE = 0  # the first row


class Form:
    """What someone has changed on a sheet, kept apart from the sheet that lies beneath it."""

    def __init__(self, ui: "Ui", beneath: "Callable[[str], Sheet]", who: int = 0) -> None:
        """`beneath` is given the kind, as the usual values of a new sheet depend on it."""
        self.given: Sheet = {}
        self.seen: Sheet = {}  # each given field as it was before
        self._ui = ui
        self._beneath = beneath
        self._who = who
        self._declared = games.fields_of(ui.table.game())
        self._shown: Sheet = {}
        self._rows: list[Row] = []

    def sheet(self) -> "Sheet":
        """Another kind limits what is shown and saved. Going back brings the old values back."""
        sheet = self._beneath(self.given.get("kind", KINDS[0]))
        sheet = sheets.as_kind(sheet, self.given.get("kind", sheet["kind"]))
        sheet.update(self.given)
        return sheets.as_kind(sheet, sheet["kind"])

    def give(self, name: str, old: object, new: object) -> None:
        self.given[name] = new
        if self.seen.setdefault(name, old) == new:
            del self.given[name], self.seen[name]

    def fill_in(self, fixed_kind: bool = False) -> "Flow[bool]":
        """Whether to save. A row replaces its value in the sheet shown; it never alters one."""
        ui = self._ui
        row: int | None = _SAVE
        while True:
            row = yield from pick(ui, "Sheet ", lambda: self._listing(fixed_kind), row)
            if row:
                yield from self._change(self._rows[row - 1])
            elif row == _SAVE:
                return True
            elif not self.given:
                return False
            else:
                answer = yield from menu(ui, "Keep the changes? ", ("Save them", "Throw them away"))
                if answer is not None:
                    return not answer

    def _listing(self, fixed_kind: bool) -> list[tuple[int, str, str]]:
        ui = self._ui
        sheet = self._shown = self.sheet()
        rows = self._rows = _rows_of(ui, sheet, NAME)
        # A foe who could be moved into the party would show their note too.
        is_new, is_party = self._beneath is sheets.usual, self._beneath(sheet["kind"])["party"]
        is_open = is_new or shows_note(is_party, ui.node.sees_secrets())
        has_kinds = any(isinstance(each, Number) for each in self._declared)
        if is_open and has_kinds and not fixed_kind:
            rows += _rows_of(ui, sheet, KIND)
        played = self._played()
        for field in self._declared:
            rows += _rows_of(ui, sheet, field, played)
        rows += [_maximum(ui, sheet, counter) for counter in counters.of_table(ui.table)]
        if is_open:
            rows += _rows_of(ui, sheet, PARTY) + _rows_of(ui, sheet, NOTE)
        return [(_SAVE, "✓ Save", "")] + [(at, row[0], row[1]) for at, row in enumerate(rows, 1)]

    def _played(self) -> "Character | None":
        """With the sheet as it is shown, and the counts as they stand."""
        table = self._ui.table
        if self._who not in table.cast():
            return None
        return table.character(self._who).with_sheet(sheets.checked(self._shown))

    def _change(self, row: "Row") -> "Flow[None]":
        sheet = self._shown
        before, beneath = dict(sheet), self._beneath(sheet["kind"])
        yield from row[2]()
        for name, new in sheet.items():
            if new != before[name]:
                self.give(name, beneath[name], new)
        if self.sheet()["party"] != sheet["party"] != before["party"]:  # against a new kind's side
            self.given["party"], self.seen["party"] = sheet["party"], beneath["party"]


def create(ui: "Ui") -> "Flow[None]":
    def send(sheet: "Sheet") -> "Flow[None]":
        yield from ui.send(verbs.add, sheet)
        ui.point_at(ui.table.cast()[-1])

    return work.kept(ui, _create(ui, Form(ui, sheets.usual), send))


def create_foe(ui: "Ui", send: "Callable[[Sheet], Flow[None]]") -> "Flow[None]":
    form = Form(ui, sheets.usual)
    form.give("kind", None, "elite")
    return work.kept(ui, _create(ui, form, send))


def run(ui: "Ui", who: int) -> "Flow[None]":
    def beneath(_: str) -> "Sheet":
        if offstage.holds(ui.table, who):
            return sheets.unpacked(offstage.find(ui.table, who).sheet)
        return ui.table.character(who).sheet()

    def send(sheet: "Sheet") -> "Flow[None]":
        if changes := {name: sheet[name] for name in form.given}:
            yield from ui.send(verbs.edit, who, changes, form.seen)

    form = Form(ui, beneath, who)
    return work.kept(ui, _save(ui, form, send))


def _create(ui: "Ui", form: Form, send: "Callable[[Sheet], Flow[None]]") -> "Flow[None]":
    if name := (yield from load(SPELL)(ui, NAME.label, "", NAME.longest)):
        form.give("name", "", name)
        yield from _save(ui, form, send)


def _save(ui: "Ui", form: Form, send: "Callable[[Sheet], Flow[None]]") -> "Flow[None]":
    """A refusal leads back to the sheet, so that nothing has to be spelt twice."""
    while (yield from form.fill_in()):
        try:
            return (yield from send(form.sheet()))
        except Refused as reason:
            yield from notice(ui, "Not saved ", str(reason) + ".")


def _rows_of(
    ui: "Ui", sheet: "Sheet", field: "Field", played: "Character | None" = None
) -> "list[Row]":
    """Those that edit each shape of field."""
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
        return [(field.label, sheet[field.name], lambda: _spell(ui, sheet, field))]
    return []


def _maximum(ui: "Ui", sheet: "Sheet", counter: counters.Counter) -> "Row":
    def change() -> "Flow[None]":
        new = yield from number(ui, label + " ", old, 1, TOP_COUNTER)
        if new not in (None, old):
            sheet["maxima"] = sheet["maxima"][:]
            sheet["maxima"][counter.slot] = 0 if new == counter.usual else new

    label, old = "Most " + counter.name, sheet["maxima"][counter.slot] or counter.usual
    return label, str(old), change


def _spell(ui: "Ui", sheet: "Sheet", field: Text) -> "Flow[None]":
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
