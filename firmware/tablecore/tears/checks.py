"""What a restore, and a keeper after damage, ask of the keys of Blood, Sweat & Tears."""

from tablecore import keys
from tablecore.checks import Refused, items, one_of, whole
from tablecore.game import Check
from tablecore.tears.game import SCENES
from tablecore.tears.terms import checked_terms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tablecore.game import State


def _check_sides(state: "State", key: str) -> None:
    first, second = [checked_terms(each).who for each in items(state.get(key), 2, 2, "The sides")]
    are_present = all(type(who) is int and keys.sheet(who) in state for who in (first, second))
    if first == second or not are_present:
        raise Refused("An opposed action takes two characters who are at the table")
    whole(state.get("actor", 0), 0, 1, "The actor")


CHECKS = (
    Check(("scene",), lambda state: one_of(state["scene"], SCENES, "The scene")),
    Check(("calm",), lambda state: one_of(state["calm"], (True,), "Calm")),
    Check(("action", "actor"), lambda state: _check_sides(state, "action")),
    Check(("proposal",), lambda state: _check_sides(state, "proposal")),
)
