"""What the menu offers in Blood, Sweat & Steel."""

from handheld.ui.widgets import notice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Task, Ui

_OVERVIEW = (
    "Blood: a check. Sweat: an opposed check. Tears: ranges and moves. Back: undo.\n"
    "Hold Blood, Sweat or Tears to change the first, second or third counter.\n"
    "Trait + 4dF + penalties must meet the difficulty.\n"
    "Ask for Normal when the plot depends on it, Hard when things have gone too smoothly, Easy for "
    "a side quest.\n"
    "Melee needs Engaged or Near. Ranged attacks take -1 at Far and -2 at Very Far.\n"
    "Move one step and act at -1, or two steps and not act.\n"
    "The ladder: Terrible -3, Poor, Mediocre, Fair 0, Good, Great, Superb, Legendary +4."
)


def items(ui: "Ui") -> "list[tuple[str, Task]]":
    return [("Help", _help)]


def _help(ui: "Ui") -> "Flow[None]":
    yield from notice(ui, "Help ", _OVERVIEW)
