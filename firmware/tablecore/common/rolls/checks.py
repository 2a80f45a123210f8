"""What a restore asks of the private rolls in a table."""

from tablecore.characters.party import LONGEST_NAME
from tablecore.checks import Refused, flag, items, text, whole
from tablecore.common.rolls.facts import Roll
from tablecore.common.rolls.private_rolls import MOST_THROWN, MOST_WAITING, key_of, serials
from tablecore.dice.sides import FUDGE_1, faces_of
from tablecore.dice.throws import checked
from tablecore.game import HIGHEST_COUNT
from tablecore.notation import MOST_SIDES
from tablecore.protocol.codec import at_hand

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tablecore.game import State


def check(state: "State") -> None:
    """Only their shape, as the heap cannot hold the parser beside a table being restored."""
    for serial in items(serials(state), 1, MOST_WAITING, "The private rolls"):
        roll = Roll.read(items(at_hand(state.get(key_of(serial))), 4, 9, "A private roll"))
        text(roll.expression, 200, "A dice expression")
        for number in items(roll.dice, 0, MOST_THROWN, "The dice") + [roll.total, roll.who or 0]:
            whole(number, -HIGHEST_COUNT, HIGHEST_COUNT, "A private roll's number")
        flag(roll.entered, "Entered")
        if roll.name is not None:
            text(roll.name, LONGEST_NAME, "A name")
        if roll.groups is not None:
            _check_outcome(roll)


def _check_outcome(roll: Roll) -> None:
    sides = []
    for group in items(roll.groups, 0, MOST_THROWN, "The dice"):
        each, thrown = items(group, 2, 2, "The dice")
        each = whole(each, FUDGE_1, MOST_SIDES, "The sides")
        sides += [each] * whole(thrown, 1, MOST_THROWN, "The dice")
    for face, each in zip(items(roll.dice, len(sides), len(sides), "The dice"), sides):
        checked(face, faces_of(each))
    is_hex = isinstance(roll.marks, str) and not roll.marks.strip("0123456789ab")
    if not is_hex or len(roll.marks or "") not in (0, len(sides)):
        raise Refused("A private roll's marks cannot be read")
    whole(roll.tested or 0, -HIGHEST_COUNT, HIGHEST_COUNT, "A private roll's number")
