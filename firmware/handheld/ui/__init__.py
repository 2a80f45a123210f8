"""What a screen works with.

A screen is a generator, a Flow: it draws, waits with `yield from ui.read()`, and returns its
answer. So a task of several screens reads from top to bottom, and nothing ever blocks the loop.
A whole task returns the Task to open next, or None to leave that to the director.
"""

from handheld.network import OUT_OF_REACH
from handheld.ui import lights
from handheld.ui.canvas import Canvas, width
from handheld.ui.inputs import BACK, HOLD, KEPT_DOWN, LET_GO, OK
from handheld.ui.recalled import Recalled
from tablecore.checks import Refused
from tablecore.kinds import REMARKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Sequence
    from typing import Any, Generic, Literal, TypeAlias, TypeVar

    from typing_extensions import TypeVarTuple, Unpack

    from handheld.checkup import Checkup
    from handheld.drivers.ring import Colour
    from handheld.network.node import Node
    from handheld.radio.radio import Radio
    from handheld.ui.inputs import Inputs
    from handheld.ui.shorten_names import NameShortener
    from tablecore.events import Event
    from tablecore.journal.draft import Draft
    from tablecore.protocol.sender import Sender
    from tablecore.record import Record
    from tablecore.table import Table

    T = TypeVar("T")
    Arguments = TypeVarTuple("Arguments")
    # It yields when to be woken, and is sent an input, or None when it is time to draw again.
    Flow: TypeAlias = Generator[int | None, str | None, T]
    Screen: TypeAlias = "Callable[[Ui], Flow[Next]]"
    Task: TypeAlias = "Screen | Lazy[Screen]"
    Next: TypeAlias = "Task | None"

    class Lazy(Generic[T]):
        """An entry of screens/catalog.py, for a function of that type."""


ASIDE = -1  # yielded in place of a time, to screens.work
ERRAND = -2  # likewise, to the session
_SLOW_MS = 500
_ASK_AGAIN_MS = 100
_MOST_REMARKS = 20


class Interrupted(Exception):
    """The table has moved on, and the screen at hand no longer applies."""


class KeptDown(Exception):
    """The Humour key that opened the screen at hand is still down, and so meant something else."""


class Ui:
    def __init__(
        self,
        node: "Node",
        inputs: "Inputs",
        checkup: "Checkup",
        radio: "Radio | None",
    ) -> None:
        self.node = node
        self.radio = radio
        self.checkup = checkup
        self.borrowing = checkup.hardware.memory.borrowing
        self.settings = node.shelf.settings
        self.now = node.clock.now
        self.canvas = Canvas(self._shorten)
        self.lights: Sequence[Colour] = lights.DARK
        self.who: int = self.settings["claim"]  # the character under the home screen's cursor
        self.recalled = Recalled()
        self.is_resting = False
        self.is_down = inputs.is_down
        self._inputs = inputs
        self._conditions: list[Callable[[], bool]] = []
        self._checked = -1
        self.inputs = 0  # that screens have read
        self._unread: str | None = None
        self._holds_work = self._awaits_long_press = False
        self._errand: list[Any] = []  # a sender and a command, and then the answer
        self._direct: Callable[[Callable[[], bool]], Flow[None]]
        self._shortener: NameShortener | None = None

    @property
    def table(self) -> "Table":
        return self.node.shelf.table

    @property
    def clicks(self) -> int:
        """Of the TURN just read."""
        return self._inputs.clicks

    def is_loose(self) -> bool:
        return bool(self.settings["loose"]) and not self.node.is_chained()

    def last_play(self) -> "Event | None":
        """The latest event that is more than a remark."""
        table = self.table
        for number in range(table.count, max(0, table.count - _MOST_REMARKS), -1):
            event = self.node.shelf.outline(number)
            if number != table.checkpoint and not (event and event.kind in REMARKS):
                return event
        return None

    def point_at(self, who: int) -> None:
        self.who = who

    def page(self, title: str, hints: str, corner: str = "") -> Canvas:
        """Begin a screen: the title above, and below it what the keys do."""
        canvas = self.canvas
        canvas.clear()
        canvas.title(title, corner, 126 - 5 * len(corner) if corner else 128)
        canvas.centre(7, hints)
        self.lights = lights.DARK
        return canvas

    def fit(self, text: str, room: int) -> str:
        """As `canvas.fit`, but two names at the table never come out alike."""
        return text if width(text) <= room + 1 else self._shorten(text, room)

    def _shorten(self, text: str, room: int) -> str:
        if not self._shortener:
            from handheld.ui import shorten_names

            self._shortener = shorten_names.NameShortener()
        return self._shortener.fit(self.table, text, room)

    def let_go(self) -> None:
        """Of all that would hold on to the screens' code, or lie in the gaps that it leaves."""
        self.canvas.start_afresh()
        self._shortener = None

    def glow(self, colours: "Sequence[Colour]") -> None:
        self.lights = colours

    def read(
        self, hold: bool = False, until: "int | None" = None, resting: bool = False
    ) -> "Flow[str | None]":
        """The next input, or None when it is time to draw again. Unasked for, a HOLD is an OK.

        While a screen is `resting`, nobody is in the midst of anything, and slow chores may run.
        """
        key, self._unread = self._unread, None
        if key is None:
            self.is_resting = resting
            key = yield until
            self.is_resting = False
        if self._checked != self.node.revision:  # which spares each click the cost of asking
            self._checked = self.node.revision
            if self._holds_work and not self.applies():
                key = yield ASIDE
            if not self.applies():
                raise Interrupted
        if key == KEPT_DOWN and self._awaits_long_press:
            raise KeptDown
        if key in (KEPT_DOWN, LET_GO):
            return None
        if key:
            self._awaits_long_press = False
            self.inputs += 1
        return OK if key == HOLD and not hold else key

    def await_long_press(self, awaits: bool) -> None:
        self._awaits_long_press = awaits

    def unread(self, key: "str | None") -> None:
        """Hand an input on to the next screen."""
        self._unread = key

    def drop_input(self, longer_ms: int = 0) -> None:
        """So that a double press, or one that was meant for the screen before, does nothing."""
        self._inputs.drop(self.now() + longer_ms)

    def during(self, condition: "Callable[[], bool]", flow: "Flow[T]") -> "Flow[T]":
        """Run a flow, which is Interrupted at its next read once the condition fails."""
        depth = len(self._conditions)
        self.require(condition)
        try:
            return (yield from flow)
        finally:
            del self._conditions[depth:]

    def require(self, condition: "Callable[[], bool]") -> None:
        """As `during`, for the rest of the task at hand."""
        self._conditions.append(condition)

    def hold_work(self, holds: bool) -> None:
        self._holds_work = holds

    def set_interlude(self, direct: "Callable[[Callable[[], bool]], Flow[None]]") -> None:
        self._direct = direct

    def interlude(self) -> "Flow[None]":
        """The director's own screens, until it would have the screen that holds work back."""
        conditions, who = self._conditions, self.who
        self._conditions, self._holds_work = [], False
        yield from self._direct(conditions[0])
        self._conditions, self._holds_work, self.who = conditions, True, who
        self._unread = None
        self.drop_input()

    def applies(self) -> bool:
        return all(condition() for condition in self._conditions)

    def send(
        self, command: "Callable[[Draft, Unpack[Arguments]], Record]", *given: "Unpack[Arguments]"
    ) -> "Flow[None]":
        """One of `verbs`. Return once its event is in our flash, or raise Refused."""
        return self._submit(str(command), given, self._doubt)

    def bid(
        self, verb: "Literal['seal', 'withdraw', 'reveal', 'cancel']", token: str, *given: object
    ) -> "Flow[None]":
        """As `send`, for the round that has that token."""
        return self._submit(verb, (token,) + given, None)

    def consult(self, verb: "Literal['claim', 'allow']", *given: object) -> "Flow[None]":
        """As `send`, for a request to the Host or an answer to one. Neither leaves an event."""
        return self._submit(verb, given, None)

    def run_errand(self) -> None:
        """The session calls this, as the chip's stack is too short for a save beneath a screen."""
        (sender, command), self._errand = self._errand, []
        self._errand.append(self.node.submit(sender, command))

    def unheard_refusal(self) -> "str | None":
        """Of a command whose screen was let go to make room for it."""
        return self._errand.pop() if self._errand else None

    def _doubt(self, sender: "Sender") -> "Flow[None]":
        """The link went before the answer came. The director settles it, and work waits."""
        recalled = self.recalled
        recalled.doubt, recalled.is_doubt_awaited, recalled.refusal = sender, self._holds_work, None
        if self._holds_work:
            yield ASIDE
        if recalled.refusal is None or not self.applies():
            raise Interrupted
        if recalled.refusal:
            raise Refused(recalled.refusal)

    def _submit(
        self,
        verb: str,
        arguments: "tuple[Any, ...]",
        doubt: "Callable[[Sender], Flow[None]] | None",
    ) -> "Flow[None]":
        command = [verb] + list(arguments)
        node, sender = self.node, self.node.next_sender()
        slow_at = self.now() + _SLOW_MS
        while True:
            self._errand = [sender, command]
            yield ERRAND
            refusal = self._errand.pop()
            if refusal == OUT_OF_REACH:
                if doubt:
                    return (yield from doubt(sender))
                raise Interrupted  # the round's own screen will show what became of a bid
            if refusal:
                raise Refused(refusal)
            is_current = not node.is_behind() or node.shelf.short_of_room
            if refusal is not None and (is_current or node.cue.event > self.table.count):
                return
            is_asking = sender.tag in dict(node.requests())
            if is_asking:
                self.page("Waiting", "Back:take it back").centre(3, "for the Host to allow it…")
            elif self.now() >= slow_at:
                self.page("Waiting", "No key is needed").centre(3, "for the keeper…")
            if (yield self.now() + _ASK_AGAIN_MS) == BACK and is_asking:
                node.give_up()
                raise Refused("You took it back")
