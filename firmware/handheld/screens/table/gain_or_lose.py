"""One dial for a count: anticlockwise to lose some, and clockwise to gain."""

from handheld.ui import font
from handheld.ui.canvas import CENTRE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Ui

TEXT_AT = 62


def draw(ui: "Ui", name: str, count: str, held: int, maximum: int, change: int) -> None:
    """All but what the count would become."""
    canvas, subject = ui.canvas, (name, count, held, maximum)
    if not canvas.recall(subject):
        ui.page(name + " ", "", count)
        canvas.text(2, "Holds %d of %d" % (held, maximum), TEXT_AT)
        canvas.centre(6, "↺:lose  ↻:gain")
        canvas.text(7, "Back:leave", 74)
        canvas.keep(subject)
    canvas.sprite(2, font.large("%+d" % change if change else "0"), 28)
    if change:
        canvas.text(7, "OK:lose" if change < 0 else "OK:gain", 50, CENTRE)
