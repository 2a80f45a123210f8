"""The screens of BITS."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.drivers.ring import Colour
    from handheld.ui import Ui

    Glance = tuple[str, list[int], list[Colour]]  # the title, whose turn it is, and the ring


class BitsRecalled:
    threat, foe = 9, 0  # of the last test
    glance: "Glance"
    glanced_at = -1  # the node's revision


def recalled(ui: "Ui") -> BitsRecalled:
    return ui.recalled.of(BitsRecalled)
