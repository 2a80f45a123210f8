"""A screen that holds someone's work is set aside when the table needs the handheld."""

from handheld.ui import ASIDE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, T, Ui


def kept(ui: "Ui", flow: "Flow[T]") -> "Flow[T]":
    """Run a flow that is Interrupted only by a change of table. It must redraw at every None.

    The interlude runs here and not in `Ui.read`, as the chip's stack is too short for both flows.
    """
    key = None
    ui.hold_work(True)
    try:
        while True:
            until = flow.send(key)
            if until == ASIDE:
                key = None
                yield from ui.interlude()
            else:
                key = yield until
    except StopIteration as end:
        answer: T = end.value
        return answer
    finally:
        ui.hold_work(False)
