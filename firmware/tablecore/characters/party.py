"""What every character has, whatever the game: a name, a kind, a side, a note and saved rolls."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MOST_CHARACTERS = 24  # on stage
MOST_OFF_STAGE = 80
MOST_PLACES = 8  # kept for those who are away, as each is a range more for everyone
LONGEST_NAME = 24
HOST = -1  # in place of a character: a claim on all whom nobody else has claimed
MOST_COUNTERS = 3
TOP_COUNTER = 99
KINDS = ("scoundrel", "elite", "mook", "unit")
MOST_ROLLS, LONGEST_ROLL = 6, 40  # that are saved on a sheet

# Play reads these of a stored sheet by place, as fields.py would take a twentieth of the heap.
NAME_AT, KIND_AT, PARTY_AT, NOTE_AT, MAXIMA_AT, ROLLS_AT = 0, 1, 10, 11, 12, 14


def ranked(stored: str) -> "list[list[Any]]":
    """The names and rungs in a text such as "+2 Brawn\\t-1 Lore"."""
    return [[each[3:], int(each[:2])] for each in stored.split("\t") if each]


def shows_note(is_party: bool, spoilers: bool) -> bool:
    """What is noted on a foe's sheet is the Host's. An editor has no room for a Story to say so."""
    return is_party or spoilers
