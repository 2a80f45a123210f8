"""The one polling loop: links, USB, keys and knob in; screen and ring out."""

from handheld.network.desktop import Desktop
from handheld.network.node import Node
from handheld.screens import director
from handheld.storage import FAULT_FILE, NewerFormat
from handheld.storage.shelf import Shelf
from handheld.ui import TURN, Ui
from tablecore import codec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.wiring import Hardware

DIM_AFTER_MS = 45_000
_TIDY_AFTER_MS = 2000
_CONTRASTS = (1, 16, 60, 120, 190, 255)  # dimmed, then each brightness
_RING_LEVELS = (4, 12, 24, 40, 70, 120)


class Session:
    """Everything that is built from the flash, and so can be built again after a fault."""

    def __init__(self, hardware: "Hardware", fault: str) -> None:
        self._hardware = hardware
        self.node = Node(hardware, Shelf(hardware.flash, hardware.unit, hardware.urandom))
        self.desktop = Desktop(hardware, self.node)
        self.ui = Ui(hardware, self.node, self.desktop)
        self._flow = director.direct(self.ui, fault)
        self._pressed: list[str] = []
        self._revision = -1
        self._count = 0
        self._touched = hardware.clock.now()
        self._tidy_at: int | None = None
        self._brightness = 0
        self._stale = True

    def step(self) -> bool:
        """Whether more work may be waiting."""
        self.node.poll()
        busy = self.desktop.poll()
        now, ui = self._hardware.clock.now(), self.ui
        if self._revision != self.node.revision or (ui.wake_at is not None and now >= ui.wake_at):
            self._feed(None)
        self._read_input(now)
        if busy or self._stale:
            self._tidy_at = now + _TIDY_AFTER_MS
        self._show(now)
        if ui.at_home and self._tidy_at is not None and now >= self._tidy_at:
            self._tidy(now)
        return busy

    def _read_input(self, now: int) -> None:
        ui, pressed = self.ui, self._pressed
        ui.clicks = self._hardware.knob.take()
        if ui.clicks:
            pressed.append(TURN)
        self._hardware.keys.poll(now, pressed)
        while pressed:
            key = pressed.pop(0)
            self._touched = now
            if now >= ui.deaf_until:
                self._feed(key)

    def _feed(self, key: "str | None") -> None:
        self._revision = self.node.revision
        self._flow.send(key)
        self._stale = True

    def _show(self, now: int) -> None:
        if self._count != self.ui.table.count:
            self._count, self._touched = self.ui.table.count, now
        idle = now - self._touched > DIM_AFTER_MS
        if self._stale or idle != (self._brightness == 0):
            self.node.downstream.poll(now)  # the next unit hears before our slow bus is written
            self._brightness = 0 if idle else self.ui.settings["brightness"]
            self._hardware.oled.show(self.ui.canvas.pages(), _CONTRASTS[self._brightness])
            self._hardware.ring.show(self.ui.lights, _RING_LEVELS[self._brightness])
            self._stale = False

    def _tidy(self, now: int) -> None:
        shelf = self.node.shelf
        short_of_room = shelf.short_of_room
        shelf.tidy()
        self._hardware.collect()
        self._tidy_at = None
        if shelf.short_of_room != short_of_room:
            self.ui.wake_at = now


class App:
    def __init__(self, hardware: "Hardware") -> None:
        self.session: Session | None = None
        self._hardware = hardware
        self._fault = ""
        self._halted = False

    def run(self) -> None:
        try:
            while True:
                self.step()
        finally:
            self._end_session()  # Ctrl-C leads to the REPL, where no sealed bid may be found

    def step(self) -> None:
        busy = False
        if self._halted:
            self._hardware.usb.receive()  # always drain, or Ctrl-C could not get in
        else:
            try:
                if self.session is None:
                    self.session = Session(self._hardware, self._fault)
                busy = self.session.step()
            except NewerFormat:
                self._halt("This table was saved by newer firmware. Run: tabledial flash")
            except Exception as error:
                self._recover(error)
        self._hardware.clock.sleep(0 if busy else 2)

    def _recover(self, error: Exception) -> None:
        starting = self.session is None
        self._end_session()
        trace = self._hardware.traceback(error)[-1000:]
        self._fault = trace.strip().split("\n")[-1]
        record = codec.guard(codec.dumps(trace))
        try:
            if self._hardware.flash.read(FAULT_FILE, 0, 2048) != record:
                self._hardware.flash.replace(FAULT_FILE, record)
        except OSError:
            pass  # the flash may be the fault, and the screen still tells of it
        if starting:
            self._halt("Cannot start: " + self._fault)

    def _end_session(self) -> None:
        if self.session:
            self.session.node.forget_bids()
            self.session.ui.release_screens()
        self.session = None
        self._hardware.collect()

    def _halt(self, reason: str) -> None:
        from handheld.canvas import Canvas, wrap

        canvas = Canvas()
        canvas.title("Stopped")
        for row, line in enumerate(wrap(reason)[:5], 1):
            canvas.text(row, line)
        canvas.centre(7, "Nothing was changed")
        self._hardware.oled.show(canvas.pages(), _CONTRASTS[3])
        self._halted = True
