"""The one polling loop, and what it does about a fault."""

from handheld.storage import FAULT_FILE, NewerFormat
from handheld.storage.shelf import Shelf
from tablecore import VERSION, modules
from tablecore.protocol import codec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handheld.cells.steward import Steward
    from handheld.halted import Halted
    from handheld.hardware import Hardware
    from handheld.session import Session

_LARGE_TABLE = 125  # entries
_MOST_ENTRIES = 256  # with those that a command adds before it takes others away


class App:
    def __init__(self, hardware: "Hardware") -> None:
        self.session: Session | None = None
        self.steward: Steward | None = None  # on a board with cells
        self._hardware = hardware
        self._fault = ""
        self._halted: Halted | None = None
        # Every table is read into this one, as a dict needs a long gap to grow, or to be made.
        self._state: dict[Any, Any] = dict.fromkeys(bytes(_MOST_ENTRIES))

    def run(self) -> None:
        try:
            while True:
                try:  # not through `step`, which would cost an allocation and a frame of the stack
                    if not (self._halted or self.session):
                        self._start()
                    if running := self._whose_pass():
                        self._hardware.clock.sleep(running.step())
                except Exception as error:
                    self._recover(error)
        finally:
            self._end_session()  # Ctrl-C leads to the REPL, where no sealed bid may be found

    def step(self) -> None:
        try:
            if not (self._halted or self.session):
                self._start()
            if running := self._whose_pass():
                self._hardware.clock.sleep(running.step())
        except Exception as error:
            self._recover(error)

    def _whose_pass(self) -> "Halted | Session | None":
        """Nobody's, if the steward has taken it."""
        return None if self.steward and self.steward.step() else self._halted or self.session

    def _start(self) -> None:
        hardware, cells, memory = self._hardware, self._hardware.cells, self._hardware.memory
        given = hardware.unit, hardware.urandom, self._state
        shelf = cells.shelf(*given) if cells else Shelf(hardware.flash, *given)
        is_large = len(shelf.table.state) > _LARGE_TABLE
        if cells or is_large:
            memory.pack_tightly()
        while True:
            try:
                session = self._assemble(shelf)
                session.show_first()
                break
            except MemoryError:
                if not memory.pack_tightly():
                    raise
        memory.learn_names(session.note_inputs, takes_all=is_large)
        self.session = session

    def _assemble(self, shelf: Shelf) -> "Session":
        hardware, cells = self._hardware, self._hardware.cells
        # Only now: every name that is loaded slows each str that a replay makes.
        from handheld.session import Session

        # But not later, or it would lie in the way of every allocation.
        role = "keeping" if shelf.is_kept_here() else "upstream"
        __import__(modules.name_of("handheld.network." + role))
        if cells:
            from handheld.cells import steward
        hardware.memory.settle()
        session = Session(hardware, shelf, self._fault)
        self.steward = steward.Steward(hardware, cells, session) if cells else None
        return session

    def _recover(self, error: Exception) -> None:
        self._hardware.memory.settle()
        if isinstance(error, NewerFormat):
            self._halt("This table was saved by newer firmware. Run: tabledial flash")
            return
        starting = self.session is None
        self._end_session()
        trace = "Firmware %s\n%s" % (VERSION, self._hardware.traceback(error)[-1000:])
        self._fault = trace.strip().split("\n")[-1]
        record = codec.guard(codec.dumps(trace))
        try:
            if self._hardware.flash.read(FAULT_FILE, 0, len(record) + 1) != record:
                self._hardware.flash.replace(FAULT_FILE, record)
        except OSError:
            pass  # the flash may be the fault, and the screen still tells of it
        if starting:
            self._halt("Cannot start: " + self._fault, trace)

    def _end_session(self) -> None:
        if self.session:
            self._hardware.flash.call_at_each_read(lambda: None)
            self.session.node.forget_bids()
            self.session.node.shelf.table.clear()  # a stale pointer may keep the session itself
        if self._hardware.antenna:
            self._hardware.antenna.switch_off()
        if self.steward:
            self.steward.stand_down()
        self.session = self.steward = None
        self._hardware.memory.watch(None)
        self._hardware.memory.between_screens()

    def _halt(self, reason: str, fault: "str | None" = None) -> None:
        from handheld.halted import Halted

        self._halted = Halted(self._hardware, reason, fault)
