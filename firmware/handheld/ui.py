"""What a screen works with.

A screen is a generator, a Flow: it draws, waits with `yield from ui.read()`, and returns its
answer. So a task of several screens reads from top to bottom, and nothing ever blocks the loop.
"""

from handheld import lights
from handheld.canvas import Canvas
from tablecore.checks import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Sequence
    from typing import Any, TypeVar

    from handheld.drivers.ring import Colour
    from handheld.network.desktop import Desktop
    from handheld.network.node import Node
    from handheld.wiring import Hardware
    from tablecore.table import Table

    T = TypeVar("T")
    Flow = Generator[None, str | None, T]

OK, HOLD, BACK, ROLL, TURN = "ok", "hold", "back", "roll", "turn"
HUMOUR_KEYS = ("blood", "sweat", "tears")
_DEAF_MS = 250


class Interrupted(Exception):
    """The table has moved on, and the screen at hand no longer applies."""


class Turn:
    """This handheld's part in one round. It outlasts a notice or a moment's loss of the link."""

    def __init__(self, token: str) -> None:
        self.token = token
        self.borrowed: list[int] = []
        self.last: int | None = None  # sealed here, and so still ours to withdraw


class Ui:
    def __init__(self, hardware: "Hardware", node: "Node", desktop: "Desktop") -> None:
        self.hardware = hardware
        self.node = node
        self.desktop = desktop
        self.settings = node.shelf.settings
        self.now = hardware.clock.now
        self.canvas = Canvas()
        self.lights: Sequence[Colour] = lights.DARK
        self.clicks = 0  # of the TURN just read
        self.who = 0  # the character under the home screen's cursor
        self.humour = 0  # the one that the ring shows
        self.memory: dict[str, Any] = {}  # what screens recall between visits, until power-off
        self.told = node.shelf.table.count  # the latest event that has been announced
        self.turn = Turn("")
        self.at_home = False
        self.then: Callable[[Ui], Flow[None]] | None = None  # opened once this screen is let go
        self.wake_at: int | None = None
        self.deaf_until = 0
        self.applies: Callable[[], bool] | None = None  # asked after each change; see read
        self._checked = -1
        self._unread: str | None = None
        self._resident = set(hardware.modules)

    @property
    def table(self) -> "Table":
        return self.node.shelf.table

    def is_chained(self) -> bool:
        return len(self.node.claims()) > 1

    def is_loose(self) -> bool:
        return bool(self.settings["loose"]) and not self.is_chained()

    def page(self, title: str, hints: str, corner: str = "") -> Canvas:
        """Begin a screen: the title above, and below it what the keys do."""
        canvas = self.canvas
        canvas.clear()
        canvas.title(title, corner, 126 - 5 * len(corner) if corner else 128)
        canvas.centre(7, hints)
        self.lights = lights.DARK
        return canvas

    def read(self, hold: bool = False, until: "int | None" = None) -> "Flow[str | None]":
        """The next input, or None when it is time to draw again. Unasked for, a HOLD is an OK."""
        key, self._unread = self._unread, None
        if key is None:
            self.wake_at = until
            key = yield
        if self._checked != self.node.revision:  # which spares each click the cost of asking
            self._checked = self.node.revision
            needs_heap, self.desktop.needs_heap = self.desktop.needs_heap, False
            if self.applies and (needs_heap or not self.applies()):
                raise Interrupted
        return OK if key == HOLD and not hold else key

    def unread(self, key: "str | None") -> None:
        """Hand an input on to the next screen."""
        self._unread = key

    def drop_input(self) -> None:
        """So that a double press, or one made in the hand-over, does nothing."""
        self.deaf_until = self.now() + _DEAF_MS
        self.hardware.keys.forget()

    def send(self, *command: object) -> "Flow[None]":
        """Return once the command is done and its event is in our flash, or raise Refused."""
        node, tag = self.node, self.node.next_tag()
        slow_at = self.now() + 500
        while True:
            refusal = node.submit(tag, list(command))
            if refusal:
                raise Refused(refusal)
            if refusal is not None and (node.cue > self.table.count or self._is_current()):
                return
            if self.now() >= slow_at:
                self.page("Waiting", "No key is needed").centre(3, "for the keeper…")
            self.wake_at = self.now() + 100
            yield

    def release_screens(self) -> None:
        """Let go of every module imported since power-on. They would not all fit in the heap."""
        modules = self.hardware.modules
        for name in sorted(set(modules) - self._resident, reverse=True):
            package, _, leaf = name.rpartition(".")
            del modules[name]
            if package in modules and hasattr(modules[package], leaf):
                delattr(modules[package], leaf)
        self.hardware.compact()  # what is loaded next then lies low, and leaves one large gap

    def _is_current(self) -> bool:
        return self.node.upstream.head <= self.table.count or self.node.shelf.short_of_room
