"""When nobody may move to another's place, and whose each was, should the keeper restart then."""

from binascii import hexlify, unhexlify

from handheld.storage import NO_SPACE, PREFIX
from tablecore.common.auction.facts import Ranking
from tablecore.protocol import codec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.storage.shelf import Shelf

    # In order, each link's address and how many places it holds. The cable has neither.
    Seating = list[tuple[bytes, int]]

FILE = PREFIX + "places"


class Places:
    def __init__(self, shelf: "Shelf") -> None:
        self._shelf = shelf
        self._line = shelf.flash.read(FILE, 0, 512)
        self._read_at = 0  # the event that these two are of
        self._kind, self._is_tie = "", False

    def are_wanted(self) -> bool:
        """While bids are made, and after a free bid, whose players are known by their places."""
        return self._shelf.table.seats() > 0 or self._last_play() in ("ranking", "sale")

    def are_numbers(self) -> bool:
        """Whether a free bid is open, or its tie may yet be bid again."""
        is_open = "players" in self._shelf.table.state
        return is_open or (self._last_play() == "ranking" and self._is_tie)

    def has_new_bid(self, since: int) -> bool:
        return self._shelf.table.undoable > since and self._last_play() == "free_bid"

    def saved(self) -> "Seating":
        """Nothing if it is damaged, of another journal, or no longer wanted."""
        stored = codec.loads(codec.unguard(self._line) or b"")
        if isinstance(stored, list) and stored[0] == self._shelf.journal.id and self.are_wanted():
            return [(unhexlify(address), count) for address, count in stored[1]]
        return []

    def save(self, seating: "Seating") -> None:
        stored = [[hexlify(address).decode(), count] for address, count in seating]
        line = codec.guard(codec.dumps([self._shelf.journal.id, stored]))
        if line != self._line:
            self._line = line
            try:
                self._shelf.flash.replace(FILE, line)
            except OSError as error:
                if error.errno != NO_SPACE:  # which the next event will tell of
                    raise

    def _last_play(self) -> str:
        if self._read_at != (number := self._shelf.table.undoable):
            event = self._shelf.outline(number)
            self._read_at, self._kind = number, event.kind if event else ""
            if event and event.kind == "ranking":
                self._is_tie = Ranking.read(event.values).ranks.count(1) > 1
        return self._kind
