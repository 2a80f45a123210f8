"""Sending a party to the keeper, as one command: everyone is seated, or nobody."""

from collections.abc import Sequence
from typing import Any

from tablecore import offstage
from tablecore.characters.party import MOST_CHARACTERS
from tablecore.checks import Refused
from tablecore.common.counters.counters import Counter
from tablecore.protocol import codec
from tablecore.table import Table
from tabledial.client import Client, Unconfirmed
from tabledial.device.sync import latest_table
from tabledial.errors import Problem


def table_of(handheld: Client) -> Table:
    status = handheld.status()
    if status.role == "behind":
        raise Problem(
            "Another handheld has a newer table, so nothing was loaded.",
            "Choose a table on the handheld, and try again.",
        )
    return latest_table(handheld, status.journal, status.count)


def sheets_at(table: Table) -> list[dict[str, Any]]:
    """The sheets that the table has already. One who is prepared has an "encounter" too."""
    absent = [
        each.character(who, table).sheet()
        | ({"encounter": each.encounter} if each.encounter else {})
        for who, each in offstage.everyone(table)
    ]
    # Last, since a name is first of all that of whoever is on stage.
    return absent + [character.sheet() for character in table.everyone()]


def command(party: list[dict[str, Any]], new_counters: Sequence[Counter] = ()) -> list[Any]:
    # As text, a long roster fits the handheld's heap. The first release takes only short ones.
    is_long = len(party) > MOST_CHARACTERS
    sheets = [codec.dumps(sheet).decode() if is_long else sheet for sheet in party]
    made = [[counter.name, counter.usual] for counter in new_counters]
    return ["roster", sheets, made] if made else ["roster", sheets]


def seat(
    handheld: Client, party: list[dict[str, Any]], new_counters: Sequence[Counter] = ()
) -> None:
    try:
        handheld.command(command(party, new_counters))
    except Refused as reason:
        raise Problem(f"The handheld refused: {reason}.", "Nothing was loaded.") from reason
    except Unconfirmed as doubt:
        raise Problem(
            f"{doubt.cause} It is unknown whether the roster was loaded.",
            "Check the cables and load it again. Nobody is seated twice.",
        ) from doubt
