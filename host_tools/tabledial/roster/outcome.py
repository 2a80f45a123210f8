"""What a load would do to a table, found by running the keeper's own command on a draft."""

import os
from collections.abc import Sequence
from dataclasses import dataclass

from tablecore import offstage
from tablecore.checks import Refused
from tablecore.common.counters.counters import Counter
from tablecore.common.party.commands import roster
from tablecore.dice.source import Dice
from tablecore.journal.draft import Draft
from tablecore.table import Table
from tabledial.errors import Problem
from tabledial.roster import Sheet

NO_CHANGE = "The table is already as the file says, so there is nothing to load."


@dataclass(frozen=True)
class Placed:
    sheet: Sheet  # with every field, as it would be
    place: str  # such as "At the table", "Prepared for Crypt" or "Away"
    is_new: bool
    is_changed: bool


@dataclass(frozen=True)
class Outcome:
    cast: list[Placed]  # in the order given
    remarks: list[str]
    makes_counters: bool = False

    @classmethod
    def of(
        cls, party: list[Sheet], table: Table, new_counters: Sequence[Counter] = ()
    ) -> "Outcome":
        draft = Draft(table, Dice(os.urandom), lambda _: None)
        try:
            cast = roster(draft, party).who
        except Refused as reason:
            raise Problem(f"{reason}.", "Nothing was loaded.") from reason
        known = {*table.cast(), *offstage.cast(table)}
        changed = {key[1:] for key, _, _ in draft.changes()}
        outcome = cls([], [], bool(new_counters))
        for who in cast:
            absent = offstage.find(draft, who) if offstage.holds(draft, who) else None
            character = absent.character(who, draft) if absent else draft.character(who)
            placed = Placed(
                character.sheet(), _place(absent), who not in known, str(who) in changed
            )
            outcome.cast.append(placed)
            if absent and not absent.encounter:
                outcome.remarks.append(f"{character.name} is {absent.why}, and stays off stage.")
        return outcome

    def is_change(self) -> bool:
        return self.makes_counters or any(each.is_changed for each in self.cast)


def _place(absent: offstage.Absent | None) -> str:
    if absent is None:
        return "At the table"
    return f"Prepared for {absent.encounter}" if absent.encounter else absent.why.capitalize()
