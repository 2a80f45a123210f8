"""Putting an archived table on a handheld."""

from tablecore.checks import Refused
from tablecore.table import Table
from tabledial.archive import Archive
from tabledial.client import Client
from tabledial.errors import Problem
from tabledial.sync import sync_journal


def unsynced(client: Client, archive: Archive) -> int:
    """How many events of the table being played the archive lacks."""
    status = client.status()
    return max(0, status.count - archive.count(status.journal))


def restore(client: Client, archive: Archive, table: Table) -> str:
    """Archive the handheld's own table, then begin a new journal from `table`. Returns its id."""
    sync_journal(client, archive, client.status().journal)
    try:
        client.command(["restore", sorted(map(list, table.state.items()))])
    except Refused as reason:
        raise Problem(f"The handheld refused: {reason}.", "Its table is as it was.") from reason
    journal = client.status().journal
    sync_journal(client, archive, journal)
    if archive.table(journal, after=1).state != table.state:
        raise Problem(
            "The table that the handheld now has is not the one that was sent.",
            "Run `tabledial doctor`, then try again. The archive still has it.",
        )
    return journal
