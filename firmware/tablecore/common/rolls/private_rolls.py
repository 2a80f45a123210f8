"""The Host's rolls that have not been shown. The key "private3" holds the facts of the third.

They lie in the table and not in their events, so that they outlast a promotion or a restore, and
so that nothing which tells an event's facts can tell them.
"""

from tablecore.checks import Refused, flag, items, text, whole
from tablecore.common.rolls.facts import Roll
from tablecore.game import HIGHEST_COUNT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tablecore.game import State

PREFIX = "private"
# Both are what a checkpoint of the largest table has room for.
MOST_WAITING = 4
MOST_THROWN = 30


def key_of(serial: int) -> str:
    return PREFIX + str(serial)


def serials(state: "State") -> list[int]:
    """Oldest first."""
    tails = [key[len(PREFIX) :] for key in state if key.startswith(PREFIX)]
    return sorted([int(tail) for tail in tails if tail.isdigit()])


def find(state: "State", serial: object) -> Roll:
    if type(serial) is not int or key_of(serial) not in state:
        raise Refused("That roll is no longer waiting to be shown")
    return Roll.read(state[key_of(serial)])


def check(state: "State") -> None:
    """Only their shape, as the heap cannot hold the parser beside a table being restored."""
    for serial in items(serials(state), 1, MOST_WAITING, "The private rolls"):
        roll = Roll.read(items(state.get(key_of(serial)), 4, 5, "A private roll"))
        text(roll.expression, 200, "A dice expression")
        for number in items(roll.dice, 0, MOST_THROWN, "The dice") + [roll.total, roll.who or 0]:
            whole(number, -HIGHEST_COUNT, HIGHEST_COUNT, "A private roll's number")
        flag(roll.entered, "Entered")
