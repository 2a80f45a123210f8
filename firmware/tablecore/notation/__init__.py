"""The parts of `tablecore.expression`. A plain sum loads no label and no modifier.

Nothing here calls itself, as the chip's stack is too short for that.
"""

MOST_DICE = 100
MOST_SIDES = 100
MOST_EXPLOSIONS = 9  # of one die, so that a roll ends and its odds are exact
MOST_THROWN = 1000  # with every reroll and explosion that could happen
MOST_BRACKETS = 8  # inside one another
MOST_LETTERS = 1000
MOST_IN_A_LABEL = 40
LARGEST = 999_999_999  # a small integer on the chip

# What became of a die, as bits.
DROPPED, EXPLODED, SUCCESS, FAILURE = 1, 2, 4, 8

TESTS = (">=", "<=", ">", "<", "=")
NEGATE = "~"  # a minus that is a sign
