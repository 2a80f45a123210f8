"""What a restore, and a keeper after damage, ask of the keys of BITS."""

from tablecore.bits.game import AWAY, GM, LAST_SEAT, TRIALS
from tablecore.checks import Refused, flag, items, one_of, whole
from tablecore.game import HIGHEST_COUNT, Check

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tablecore.game import State


def _check_seats(state: "State") -> None:
    for key, value in state.items():
        if key.startswith("seat@"):
            whole(value, AWAY, LAST_SEAT, "A seat")


def _check_trial(state: "State") -> None:
    if "trial" not in state or "turn" not in state:
        raise Refused("A trial and its turn go together")
    kind, first, clockwise = items(state["trial"], 3, 3, "A trial")
    one_of(kind, TRIALS, "A trial")
    whole(first, GM, LAST_SEAT, "A trial's first seat")
    flag(clockwise, "Clockwise")
    number, seat = items(state["turn"], 2, 2, "A turn")
    whole(number, 1, HIGHEST_COUNT, "A round")
    whole(seat, GM, LAST_SEAT, "A turn's seat")


CHECKS = (Check(("seat@",), _check_seats), Check(("trial", "turn"), _check_trial))
