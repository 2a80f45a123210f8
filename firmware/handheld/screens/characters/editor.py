"""A character's sheet. Each game shows only the fields that it needs."""

from handheld.screens import verbs
from handheld.screens.characters import sheet_rows
from handheld.ui import work
from handheld.ui.widgets import menu, notice, pick
from tablecore import games, offstage
from tablecore.characters import sheets
from tablecore.characters.character import Character
from tablecore.characters.fields import Number
from tablecore.characters.party import KIND, KINDS, NAME, NOTE, PARTY
from tablecore.characters.sheets import unpacked
from tablecore.checks import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from handheld.screens.characters.sheet_rows import Row, Sheet
    from handheld.ui import Flow, Ui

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
        self._declared = games.DECLARED[ui.table.game()].fields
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
        rows = self._rows = sheet_rows.rows(ui, sheet, NAME)
        if not fixed_kind and any(isinstance(each, Number) for each in self._declared):  # by kind
            rows += sheet_rows.rows(ui, sheet, KIND)
        played = self._played()
        for field in self._declared:
            rows += sheet_rows.rows(ui, sheet, field, played)
        rows += (
            sheet_rows.maxima(ui, sheet)
            + sheet_rows.rows(ui, sheet, PARTY)
            + sheet_rows.rows(ui, sheet, NOTE)
        )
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
            return unpacked(offstage.find(ui.table, who).sheet)
        return ui.table.character(who).sheet()

    form = Form(ui, beneath, who)
    return work.kept(ui, _save(ui, form, lambda: _send_changes(ui, who, form)))


def _create(ui: "Ui", form: Form, send: "Callable[[Sheet], Flow[None]]") -> "Flow[None]":
    named = {"name": ""}
    yield from sheet_rows.spell(ui, named, NAME)
    if named["name"]:
        form.give("name", "", named["name"])
        yield from _save(ui, form, lambda: send(form.sheet()))


def _send_changes(ui: "Ui", who: int, form: Form) -> "Flow[None]":
    sheet = form.sheet()
    if form.given:
        yield from ui.send(verbs.edit, who, {name: sheet[name] for name in form.given}, form.seen)


def _save(ui: "Ui", form: Form, send: "Callable[[], Flow[None]]") -> "Flow[None]":
    """A refusal leads back to the sheet, so that nothing has to be spelt twice."""
    while (yield from form.fill_in()):
        try:
            return (yield from send())
        except Refused as reason:
            yield from notice(ui, "Not saved ", str(reason) + ".")
