"""The screens of BITS."""

from handheld.screens.widgets import later

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Ui


def return_to_trial(ui: "Ui") -> None:
    """Once the news is told, show whose turn it is instead of the home screen."""
    if "trial" in ui.table.state:
        ui.then = later("bits.turn", "run")
