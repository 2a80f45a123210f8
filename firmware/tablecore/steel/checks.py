"""What a restore, and a keeper after damage, ask of the keys of Blood, Sweat & Steel."""

from tablecore.checks import Refused
from tablecore.game import Check
from tablecore.steel.game import LETTERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tablecore.game import State


def _check_ranges(state: "State") -> None:
    for key, value in state.items():
        if key.startswith("range@"):
            for entry in value.split() if isinstance(value, str) else ["?"]:
                if not entry[:-1].isdigit() or entry[-1] not in LETTERS:
                    raise Refused("Ranges must be written like 1E 4F")


CHECKS = (Check(("range@",), _check_ranges),)
