"""This handheld's own settings."""

from handheld.screens.catalog import BATTERIES, RADIO, load
from handheld.ui.widgets import menu
from tablecore import VERSION
from tablecore.words import worded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Ui

_LABELS = ("Brightness", "Dial starts at", "Loose play", "Self-test")


def run(ui: "Ui") -> "Flow[None]":
    settings = ui.settings
    row: int | None = 0
    while True:
        start = "0" if settings["dial_from_zero"] else "random"
        values = ("%d of 5" % settings["brightness"], start, worded(settings["loose"]), "")
        title, hints = "Tabledial %s " % VERSION, "↻  OK:change  Back:done"
        cells = ui.checkup.hardware.cells
        labels = _LABELS + ("Batteries",) * bool(cells) + ("Radio…",) * bool(ui.radio)
        row = yield from menu(ui, title, labels, row or 0, values + ("", ""), hints)
        if row == 0:
            settings.save(brightness=settings["brightness"] % 5 + 1)
        elif row == 1:
            settings.save(dial_from_zero=not settings["dial_from_zero"])
        elif row == 2:
            settings.save(loose=not settings["loose"])
        elif row == 4 and cells:
            yield from load(BATTERIES)(ui)
        elif row and row > 3:
            yield from load(RADIO)(ui)
        else:
            if row == 3:
                ui.checkup.ask_for()
            return
