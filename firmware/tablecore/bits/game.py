"""What BITS declares."""

from tablecore.characters.fields import Choice, Numbers
from tablecore.characters.party import MOST_CHARACTERS
from tablecore.game import Game, Rule

VALUES = ("Body", "Interaction", "Thought")
TOP_VALUE = 4
THREATS = (3, 5, 7, 9, 11, 13, 15, 17, 19, 21)
TRIALS = ("combative", "environmental", "social")
AWAY, GM = -1, 0  # the players' seats are 1 and up, clockwise from the GM
LAST_SEAT = MOST_CHARACTERS

VALUES_FIELD = Numbers(8, "values", "Values", "A value", VALUES, TOP_VALUE)
THREAT = Choice(13, "threat", "Threat", "A threat", (None,) + THREATS)


GAME = Game(
    title="BITS",
    dice="2d6",
    kinds=("test", "trial", "next_turn", "end_trial", "seat"),
    fields=(VALUES_FIELD, THREAT),
    rules=(
        Rule("doubles", "Doubles", "BITS: doubles compare the roll that is", ("natural", "total")),
        Rule("double_six_succeeds", "6+6 succeeds", "BITS: 6+6 always succeeds", (False, True)),
    ),
    own=("test",),
)
