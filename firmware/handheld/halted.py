"""A handheld that cannot start: it says why, on its screen and to the desktop."""

from handheld.ui.canvas import Canvas, wrap
from tablecore import VERSION
from tablecore.protocol import codec
from tablecore.protocol.replication import report_part

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.hardware import Hardware

_PAUSE_MS = 10
_CONTRAST = 120


class Halted:
    def __init__(self, hardware: "Hardware", reason: str, fault: "str | None") -> None:
        self._usb, self._oled, self._clock = hardware.usb, hardware.oled, hardware.clock
        # Nothing is read from the flash, which may be what failed.
        about = {"firmware": VERSION, "platform": hardware.platform, "board": hardware.board}
        about["chip"] = hardware.chip
        self._report = codec.dumps(dict(about, unit=hardware.unit, stopped=reason, fault=fault))
        canvas = Canvas()
        canvas.title("Stopped")
        for row, line in enumerate(wrap(reason)[:5], 1):
            canvas.text(row, line)
        canvas.centre(7, "Nothing was changed")
        hardware.oled.show(canvas.pages(), _CONTRAST)

    def step(self) -> int:
        """Returns how many milliseconds the next step can wait."""
        for message in self._usb.receive():
            if message[0] in ("hello", "foreign"):
                self._usb.send(["stopped"])
            elif message[0] == "doctor":
                self._usb.send(report_part(self._report, message[1]))
        self._oled.refresh(self._clock.now())
        return _PAUSE_MS
