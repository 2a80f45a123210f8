"""The Host's rolls that have not been shown. The key "private3" holds the facts of the third.

They lie in the table and not in their events, so that they outlast a promotion or a restore, and
so that nothing which tells an event's facts can tell them.
"""

from tablecore.checks import Refused
from tablecore.common.rolls.facts import Roll
from tablecore.keys import PRIVATE
from tablecore.protocol.codec import at_hand

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tablecore.game import State

# Both are what a checkpoint of the largest table has room for.
MOST_WAITING = 4
MOST_THROWN = 30


def key_of(serial: int) -> str:
    return PRIVATE + str(serial)


def serials(state: "State") -> list[int]:
    """Oldest first."""
    tails = [key[len(PRIVATE) :] for key in state if key.startswith(PRIVATE)]
    return sorted([int(tail) for tail in tails if tail.isdigit()])


def find(state: "State", serial: object) -> Roll:
    if type(serial) is not int or key_of(serial) not in state:
        raise Refused("That roll is no longer waiting to be shown")
    return Roll.read(at_hand(state[key_of(serial)]))
