"""The one polling loop, and what it does about a fault."""

from handheld.storage import FAULT_FILE, NewerFormat
from handheld.storage.shelf import Shelf
from tablecore import VERSION, codec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from handheld.session import Session
    from handheld.wiring import Hardware

_HALTED_PAUSE_MS = 10
_HALTED_CONTRAST = 120


class App:
    def __init__(self, hardware: "Hardware", loaded: "Callable[[], None]" = lambda: None) -> None:
        self.session: Session | None = None
        self._hardware = hardware
        self._loaded = loaded  # called once the table and the resident code are in the heap
        self._fault = ""
        self._halted = False

    def run(self) -> None:
        try:
            while True:
                try:  # not through `step`, whose frame would be an allocation in every pass
                    self._pass()
                except Exception as error:
                    self._recover(error)
        finally:
            self._end_session()  # Ctrl-C leads to the REPL, where no sealed bid may be found

    def step(self) -> None:
        try:
            self._pass()
        except Exception as error:
            self._recover(error)

    def _pass(self) -> None:
        pause = _HALTED_PAUSE_MS
        if self._halted:
            self._hardware.usb.receive()  # always drain, or Ctrl-C could not get in
        else:
            if self.session is None:
                self.session = self._start()
            pause = self.session.step()
        self._hardware.clock.sleep(pause)

    def _start(self) -> "Session":
        hardware = self._hardware
        shelf = Shelf(hardware.flash, hardware.unit, hardware.urandom, hardware.collect)
        # Only now: every name that is loaded slows each str that the replay above makes.
        from handheld.session import Session

        self._loaded()
        return Session(hardware, shelf, self._fault)

    def _recover(self, error: Exception) -> None:
        if isinstance(error, NewerFormat):
            self._halt("This table was saved by newer firmware. Run: tabledial flash")
            return
        starting = self.session is None
        self._end_session()
        trace = "Firmware %s\n%s" % (VERSION, self._hardware.traceback(error)[-1000:])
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
        self._hardware.oled.show(canvas.pages(), _HALTED_CONTRAST)
        self._halted = True
