"""A table's counters, such as Health or Luck. They follow no rule but their maximum.

A character's counts hold what has been spent of each, so whoever has never used one holds it full.
"""

from tablecore.characters.party import MAXIMA_AT, MOST_COUNTERS
from tablecore.checks import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tablecore.characters.character import Character
    from tablecore.table import Table

LONGEST_COUNTER = 12  # letters of its name


class Counter:
    def __init__(self, slot: int, name: str, usual: int) -> None:
        self.slot = slot  # which it keeps for as long as it exists
        self.name = name
        self.usual = usual  # the maximum of whoever has none of their own

    def maximum(self, character: "Character") -> int:
        own = character.stored_at(MAXIMA_AT)
        return int((own and own[self.slot]) or self.usual)

    def held(self, character: "Character") -> int:
        return max(0, self.maximum(character) - sum(character.spent[self.slot : self.slot + 1]))

    def hold(self, character: "Character", held: int) -> None:
        character.spend_counter(self.slot, self.maximum(character) - held)


def of_table(table: "Table") -> list[Counter]:
    return [Counter(*stored) for stored in table.state.get("counters", ())]


def find(table: "Table", slot: object) -> Counter:
    for counter in of_table(table):
        if type(slot) is int and counter.slot == slot:
            return counter
    raise Refused("The table has no such counter")


def free_slots(table: "Table") -> list[int]:
    taken = [counter.slot for counter in of_table(table)]
    return [slot for slot in range(MOST_COUNTERS) if slot not in taken]
