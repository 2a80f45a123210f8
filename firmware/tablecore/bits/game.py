"""What BITS declares."""

from tablecore.characters.party import MOST_CHARACTERS
from tablecore.game import Game, Rule

VALUES = ("Body", "Interaction", "Thought")
TOP_VALUE = 4
THREATS = (3, 5, 7, 9, 11, 13, 15, 17, 19, 21)
TRIALS = ("combative", "environmental", "social")
AWAY, GM = -1, 0  # the players' seats are 1 and up, clockwise from the GM
LAST_SEAT = MOST_CHARACTERS

VALUES_AT, THREAT_AT = 8, 13  # of a sheet


GAME = Game(
    title="BITS",
    dice="2d6",
    kinds=("test", "trial", "next_turn", "end_trial", "seat"),
    rules=(
        Rule("doubles", "Doubles", "BITS: what doubles compare", ("natural", "total")),
        Rule("double_six_succeeds", "6+6 succeeds", "BITS: 6+6 always succeeds", (False, True)),
    ),
    own=("test",),
)
