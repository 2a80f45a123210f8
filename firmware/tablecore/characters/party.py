"""What every character has, whatever the game: a name, a kind, a side, a note and saved rolls."""

from tablecore.characters.fields import Choice, Numbers, Remark, Text, Texts

MOST_CHARACTERS = 24  # on stage
MOST_OFF_STAGE = 80
LONGEST_NAME = 24
HOST = -1  # in place of a character: a claim on all whom nobody else has claimed
MOST_COUNTERS = 3
TOP_COUNTER = 99
KINDS = ("scoundrel", "elite", "mook", "unit")


class _Allegiance(Choice):
    def usual(self, kind: str) -> bool:
        return kind == "scoundrel"


NAME = Text(0, "name", "Name", "A name", LONGEST_NAME)
KIND = Choice(1, "kind", "Kind", "The kind", KINDS)
PARTY = _Allegiance(10, "party", "In the party", "In the party", (False, True))
NOTE = Remark(11, "note", "Note", "A sheet's note", 60)
# Of the table's counters, which lend their names to the labels. At 0, the table's own stands.
MAXIMA = Numbers(12, "maxima", "Maxima", "A maximum", ("Counter",) * MOST_COUNTERS, TOP_COUNTER)
# Only as text: the heap cannot hold the parser beside a large roster. See saved_rolls.tidied.
ROLLS = Texts(14, "rolls", "Saved rolls", "A saved roll", 6, 40)
OF_EVERY_GAME = (NAME, KIND, PARTY, NOTE, MAXIMA, ROLLS)
