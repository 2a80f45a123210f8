"""What Omens declares."""

from tablecore.characters.fields import Number
from tablecore.characters.party import KINDS
from tablecore.checks import whole
from tablecore.game import HIGHEST_COUNT, Check, Game, Rule

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tablecore.game import State

LUCK = Number(15, "luck", "Luck", "Luck", dict.fromkeys(KINDS, (0, 1, 5)))


def _check_portents(state: "State") -> None:
    whole(state["portents"], 0, HIGHEST_COUNT, "The portents")


GAME = Game(
    title="Omens",
    dice="3dF",
    kinds=("omen",),
    fields=(LUCK,),
    rules=(Rule("fair_from", "Fair from", "Omens: an omen is fair from", (1, 2, 9)),),
    checks=(Check(("portents",), _check_portents),),
)
