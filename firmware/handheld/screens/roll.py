"""A plain roll, with drawn faces."""

from handheld import font
from handheld.ui import BACK, OK, ROLL, TURN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Ui
    from tablecore.story import Telling


def run(ui: "Ui") -> "Flow[None]":
    yield from ui.send("roll", ui.memory.get("dice", "2d6"))


def show(ui: "Ui", event: "Telling") -> "Flow[str | None]":
    while True:
        canvas = ui.page(event["expression"] + " ", "Roll:again  ↻:dice  OK:done")
        canvas.centre(2, str(event["dice"]))
        canvas.sprite(4, font.large(str(event["total"])))
        key = yield from ui.read()
        if key == TURN:
            ui.memory["dice"] = "4dF" if event["expression"] == "2d6" else "2d6"
        elif key in (ROLL, OK, BACK):
            return key if key == ROLL else None
