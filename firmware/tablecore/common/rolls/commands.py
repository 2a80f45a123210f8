"""Plain rolls, of any dice, in the open or in private."""

from tablecore.checks import Refused, items, text, whole
from tablecore.common.rolls import private_rolls
from tablecore.common.rolls.facts import PrivateRoll, Roll
from tablecore.dice import throws
from tablecore.dice.sides import USUAL
from tablecore.expression import Expression, parse
from tablecore.notation import LARGEST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from tablecore.dice.outcome import Outcome
    from tablecore.journal.draft import Draft

# Both are what a full table leaves room for in the heap.
_LONGEST_EXPRESSION = 100
MOST_THROWN = 128


def roll(draft: "Draft", written: object, entered: object = None, who: object = None) -> Roll:
    return _tallied(draft, _made(draft, written, entered, who, MOST_THROWN))


def private_roll(
    draft: "Draft", written: object, entered: object = None, who: object = None
) -> PrivateRoll:
    """The oldest that still waits to be shown may have to make way."""
    made = _made(draft, written, entered, who, private_rolls.MOST_THROWN)
    if made.who:
        made = made.having("name", draft.character(made.who).name)
    waiting = private_rolls.serials(draft.state)
    for serial in waiting[: 1 - private_rolls.MOST_WAITING]:
        draft.set(private_rolls.key_of(serial), None)
    serial = max([0] + waiting) + 1
    draft.set(private_rolls.key_of(serial), made.stored())
    return PrivateRoll(serial=serial)


def show_roll(draft: "Draft", serial: int) -> Roll:
    made = private_rolls.find(draft.state, serial)
    expression = parse(made.expression)
    outcome = _own(expression, made.dice, MOST_THROWN)  # a restore has checked only its shape
    draft.set(private_rolls.key_of(serial), None)
    shown = _recorded(expression, outcome, made.entered, made.who)
    return _tallied(draft, shown.having("name", made.name))


def _made(draft: "Draft", written: object, entered: object, who: object, most: int) -> Roll:
    expression = parse(text(written, _LONGEST_EXPRESSION, "A dice expression"))
    whole(expression.bonus, -LARGEST, LARGEST, "The number added")  # or it would not read back
    roller = None if who is None else draft.character(who).who
    if entered is None:
        outcome = _thrown(expression, draft, most)
    else:
        outcome = _own(expression, entered, most)
    return _recorded(expression, outcome, entered is not None, roller)


def _recorded(expression: Expression, outcome: "Outcome", entered: bool, who: "int | None") -> Roll:
    marks = outcome.marks
    return Roll(
        expression=str(expression),
        dice=outcome.faces,
        total=outcome.total,
        entered=entered,
        who=who,
        groups=outcome.groups,
        marks="".join(["%x" % mark for mark in marks]) if any(marks) else "",
        tested=outcome.tested,
        name=None,
    )


def _tallied(draft: "Draft", made: Roll) -> Roll:
    dice = made.parts()[0]
    if dice in USUAL and not made.entered:
        throws.tally(draft, dice, made.dice)
    return made


def _thrown(expression: Expression, draft: "Draft", most: int) -> "Outcome":
    left = most

    def draw(options: "Sequence[int]") -> int:
        nonlocal left
        if not left:
            raise Refused("That came to over %d dice. Roll fewer at a time" % most)
        left -= 1
        return throws.drawn(draft.dice, options)

    return expression.roll(draw)


def _own(expression: Expression, entered: object, most: int) -> "Outcome":
    """How many dice it takes may depend on what they show."""
    unread = list(reversed(items(entered, 0, most, "The dice")))

    def draw(options: "Sequence[int]") -> int:
        if not unread:
            raise Refused("The dice are too few for that roll")
        return throws.checked(unread.pop(), options)

    outcome = expression.roll(draw)
    if unread:
        raise Refused("The dice must be a list of %d" % len(outcome.faces))
    return outcome
