"""What BITS declares."""

from tablecore.characters.fields import Choice, Numbers
from tablecore.characters.party import MOST_CHARACTERS
from tablecore.checks import Refused, flag, items, one_of, whole
from tablecore.game import HIGHEST_COUNT, Check, Game, Rule

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tablecore.game import State

VALUES = ("Body", "Interaction", "Thought")
TOP_VALUE = 4
THREATS = (3, 5, 7, 9, 11, 13, 15, 17, 19, 21)
TRIALS = ("combative", "environmental", "social")
AWAY, GM = -1, 0  # the players' seats are 1 and up, clockwise from the GM
LAST_SEAT = MOST_CHARACTERS

VALUES_FIELD = Numbers(8, "values", "Values", "A value", VALUES, TOP_VALUE)
THREAT = Choice(13, "threat", "Threat", "A threat", (None,) + THREATS)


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


GAME = Game(
    title="BITS",
    dice="2d6",
    kinds=("test", "trial", "next_turn", "end_trial", "seat"),
    fields=(VALUES_FIELD, THREAT),
    rules=(
        Rule("doubles", "Doubles", "BITS: doubles compare the roll that is", ("natural", "total")),
        Rule("double_six_succeeds", "6+6 succeeds", "BITS: 6+6 always succeeds", (False, True)),
    ),
    checks=(Check(("seat@",), _check_seats), Check(("trial", "turn"), _check_trial)),
    own=("test",),
)
