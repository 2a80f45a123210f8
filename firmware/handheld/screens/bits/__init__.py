"""The screens of BITS, and how they all show a trial's turn and direction."""

from handheld.drivers.ring import LEDS
from handheld.ui import lights
from tablecore.bits.game import GM

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.drivers.ring import Colour
    from handheld.ui import Ui
    from tablecore.bits.trials import Trial

    Glance = tuple[str, list[int], list[Colour]]  # the title, whose turn it is, and the ring

_POINTER = (lights.WHITE, (20, 90, 255), (5, 22, 64))


class BitsRecalled:
    threat, foe = 9, 0  # of the last test
    glance: "Glance"
    glanced_at = -1  # the node's revision


def recalled(ui: "Ui") -> BitsRecalled:
    return ui.recalled.of(BitsRecalled)


def direction(clockwise: bool) -> str:
    return "↻ Clockwise" if clockwise else "↺ Counterclockwise"


def is_mine(ui: "Ui", trial: "Trial") -> bool:
    """On a chain, the GM's seat is the Host's, and any other is theirs who has claimed it."""
    if not ui.node.is_chained():
        return False
    if trial.seat == GM and ui.node.runs_the_rest():
        return True
    return bool(ui.settings["claim"]) and any(ui.node.runs(who) for who in trial.seats[trial.seat])


def ring(ui: "Ui", trial: "Trial") -> "list[Colour]":
    """The table from above, with the GM at the top. A trail leads on from the seat that is up."""
    if is_mine(ui, trial):
        return lights.arc(LEDS, lights.GREEN)
    seats, way = sorted(trial.seats), 1 if trial.clockwise else -1
    head, leds = seats.index(trial.seat) * LEDS // len(seats), lights.DARK[:]
    for step, colour in enumerate(_POINTER):
        leds[(head + step * way) % LEDS] = colour
    return leds
