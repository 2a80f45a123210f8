"""Shortens names that begin alike so that they still differ: "Guard…North" and "Guard…South"."""

from handheld.ui.canvas import fit, width
from tablecore import keys
from tablecore.characters.party import LONGEST_NAME, NAME_AT
from tablecore.protocol.codec import at_hand

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tablecore.table import Table


class NameShortener:
    def __init__(self) -> None:
        self._known_at: object = None
        self._sheets: list[object] = []
        self._names: list[str] = []  # sorted, and without a mook's number, which `fit` keeps
        self._shared: list[int] = []  # how many letters each has in common with the next

    def fit(self, table: "Table", text: str, room: int) -> str:
        """A text that is too long, and may have a name in it."""
        short, forks = fit(text, room), self._forks(table, text)
        kept = 0
        while True:
            hidden = [fork for fork in forks if fork >= short.rfind("…") >= 0]
            if len(hidden) <= kept:
                return short
            short, kept = fit(text, room, _mark(text, hidden, room)), len(hidden)

    def _forks(self, table: "Table", text: str) -> list[int]:
        """The places in the text at which its name parts from some other."""
        self._learn(table)
        found = [(len(name), index) for index, name in enumerate(self._names) if name in text]
        if not found:
            return []
        index = max(found)[1]
        start, forks = text.find(self._names[index]), set()
        for neighbours in (self._shared[index:], reversed(self._shared[:index])):
            least = LONGEST_NAME
            for shared in neighbours:
                least = min(least, shared)
                if not least:
                    break
                forks.add(start + least)
        return sorted(forks)

    def _learn(self, table: "Table") -> None:
        if self._known_at == (id(table), table.count):
            return
        self._known_at = id(table), table.count
        sheets = [sheet for key, sheet in table.state.items() if key.startswith(keys.SHEET)]
        if list(map(id, sheets)) != list(map(id, self._sheets)):  # or they are not read again
            self._sheets = sheets
            names = self._names = sorted(
                {at_hand(s)[NAME_AT].rstrip("0123456789 ") for s in sheets}
            )
            self._shared = [_in_common(*pair) for pair in zip(names, names[1:])]


def _in_common(first: str, second: str) -> int:
    """How many letters, by way of their bytes, as MicroPython would keep each letter for good."""
    letters = 0
    for one, other in zip(first.encode(), second.encode()):
        is_midway = 0x80 <= one < 0xC0
        if one != other:
            return letters - is_midway
        letters += not is_midway
    return letters


def _mark(text: str, forks: list[int], room: int) -> str:
    """The words in which the forks lie or, with no room for those, the letters."""
    text, numbered = text.rstrip("0123456789 "), text
    room -= width(numbered[len(text) :].strip())
    starts = sorted({text.rfind(" ", 0, fork + 1) + 1 for fork in forks})
    words = " ".join(text[start:].split(" ")[0] for start in starts)
    if starts[0] and width(words) <= 2 * room // 3:
        return words
    return "".join(text[fork:].lstrip()[:1] for fork in forks)
