"""Debounced keys, polled."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

HOLD_MS = 600
_BOUNCE_MS = 20


class _Key:
    def __init__(self, name: str, pin: "Any") -> None:
        self.name = name
        self.read = pin.value
        self.level = 1
        self.changed = -_BOUNCE_MS
        self.undecided = False  # OK is down, and may yet be a tap or a hold

    def flip(self, pressed: list[str]) -> None:
        self.level = 1 - self.level
        if self.level == 0:
            if self.name in ("ok", "push"):
                self.undecided = True
            else:
                pressed.append(self.name)
        elif self.undecided:
            self.undecided = False
            pressed.append("ok")


class Keys:
    """A key reports as it goes down. OK and the knob's push report "ok" or "hold" instead."""

    def __init__(self, pins: "list[tuple[str, Any]]") -> None:
        self._keys = [_Key(name, pin) for name, pin in pins]
        self.latest = ""  # the switch that last went down, for the self-test

    def poll(self, now: int, pressed: list[str]) -> None:
        for key in self._keys:
            if key.read() != key.level and now - key.changed >= _BOUNCE_MS:
                key.changed = now
                key.flip(pressed)
                if key.level == 0:
                    self.latest = key.name
            elif key.undecided and now - key.changed >= HOLD_MS:
                key.undecided = False
                pressed.append("hold")

    def forget(self) -> None:
        """Whatever is down now reports nothing more."""
        for key in self._keys:
            key.undecided = False
