"""What a restore, and a keeper after damage, ask of the keys of Omens."""

from tablecore.checks import whole
from tablecore.game import HIGHEST_COUNT, Check

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tablecore.game import State


def _check_portents(state: "State") -> None:
    whole(state["portents"], 0, HIGHEST_COUNT, "The portents")


CHECKS = (Check(("portents",), _check_portents),)
