"""What the menu offers in Omens."""

from handheld.ui.widgets import notice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Task, Ui


def items(ui: "Ui") -> "list[tuple[str, Task]]":
    return [("Portents", _portents)]


def _portents(ui: "Ui") -> "Flow[None]":
    yield from notice(ui, "Portents ", "Read so far: %d." % ui.table.state.get("portents", 0))
