"""A choice between two tables holds for every copy of the other, which the radio brings singly."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.network.conflict import Conflict, Summary
    from handheld.storage.shelf import Shelf


class Verdict:
    def __init__(self, shelf: "Shelf") -> None:
        self._shelf = shelf
        self._chosen = ""  # the journal that has been played since
        self._left: dict[str, int] = {}  # how many events of each other one were given up

    def note(self, ours: "Summary", theirs: "Summary") -> None:
        """Of two that were in question until now. Either ours is kept, or theirs was promoted."""
        playing = self._shelf.journal.id
        is_kept = playing == ours.journal
        if is_kept or self._shelf.table.parent[:1] == [theirs.journal]:
            if playing != self._chosen:
                self._chosen, self._left = playing, {}
            left = theirs if is_kept else ours
            self._left[left.journal] = max(left.count, self._left.get(left.journal, 0))

    def covers(self, conflict: "Conflict") -> bool:
        """Not if that copy has play which nobody was asked about."""
        theirs, playing = conflict.theirs, self._shelf.journal.id
        if not theirs or playing != self._chosen or theirs.journal == playing:
            return False
        return theirs.count <= self._left.get(theirs.journal, -1)
