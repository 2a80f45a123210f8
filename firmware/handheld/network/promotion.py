"""Making a copy the keeper's, under a new journal id so that two can never be confused."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.storage.journal import Journal
    from handheld.storage.shelf import Shelf


def promote(shelf: "Shelf", journal: "Journal") -> None:
    from tablecore.journal.restoring import mended  # large, and a link should not hold it

    shelf.begin(mended(journal.table.state), journal.table.tags, journal.as_parent())
