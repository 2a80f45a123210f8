"""What Blood, Sweat & Steel declares."""

from tablecore.characters.fields import Ranked
from tablecore.checks import Refused
from tablecore.game import Check, Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tablecore.game import State

LADDER = ("Terrible", "Poor", "Mediocre", "Fair", "Good", "Great", "Superb", "Legendary")
TERRIBLE, LEGENDARY = RUNGS = (-3, 4)
MOST_TRAITS = 8
LONGEST_TRAIT = 16
LETTERS = "ENCFV"  # how each range is stored

TRAITS = Ranked(9, "traits", "Traits", "A trait", LADDER, TERRIBLE, MOST_TRAITS, LONGEST_TRAIT)


def _check_ranges(state: "State") -> None:
    for key, value in state.items():
        if key.startswith("range@"):
            for entry in value.split() if isinstance(value, str) else ["?"]:
                if not entry[:-1].isdigit() or entry[-1] not in LETTERS:
                    raise Refused("Ranges must be written like 1E 4F")


GAME = Game(
    title="Blood, Sweat & Steel",
    dice="4dF",
    kinds=("check", "opposed_check", "set_range", "move"),
    fields=(TRAITS,),
    checks=(Check(("range@",), _check_ranges),),
    own=("check", "opposed_check"),
)
