"""Making room in flash."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.storage.shelf import Shelf


def drop_history(shelf: "Shelf", synced_only: bool) -> bool:
    """Remove one file, of an old table before the one in play. False if none may go."""
    for journal in sorted(shelf.ids(), key=lambda each: each == shelf.journal.id):
        segments = shelf.segments(journal)
        starts = segments.starts
        # The table in play keeps a spare checkpoint, and an old table keeps its last.
        spare = 2 if journal == shelf.journal.id else 1
        if len(starts) > spare and (not synced_only or starts[1] <= shelf.archived(journal) + 1):
            segments.drop_oldest()
            return True
    return False


def discard(shelf: "Shelf", journal: str) -> None:
    segments = shelf.segments(journal)
    while segments.starts:
        segments.drop_oldest()
    shelf.shelved.remove(journal)
    shelf.kept.pop(journal, None)
    shelf.make_room(synced_only=True)
