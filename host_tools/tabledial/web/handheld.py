"""One virtual handheld as a page has it: what it shows, and what may be done to it."""

import base64
import time
from typing import Any

from tabledial.virtual import reading
from tabledial.virtual.fingers import Fingers
from tabledial.virtual.unit import Unit
from tabledial.web.broadcast import View

_KEYS = ("blood", "sweat", "tears", "back", "roll", "ok", "push")
_SETTLED_AFTER = 0.15
_MOST_CLICKS = 100


class Face:
    """One handheld's glass and ring. Its words follow once the picture has stood still."""

    def __init__(self) -> None:
        self._seen: object = None
        self._read_at: float | None = None
        self._view: View = {"text": []}

    def of(self, unit: Unit) -> View:
        board, display, now = unit.board, unit.board.display, time.monotonic()
        if (seen := (unit, display.changes, board.strip)) != self._seen:
            self._seen, self._read_at = seen, now + _SETTLED_AFTER
            pixels = base64.b64encode(display.pixels()).decode()
            changes = {"pixels": pixels, "contrast": display.contrast, "leds": board.leds()}
            self._view = self._view | changes
        elif self._read_at is not None and now >= self._read_at:
            self._read_at = None
            self._view = self._view | {"text": reading.read(display.pixels())}
        return self._view


class Grip:
    """One page's hold on the handhelds."""

    def __init__(self) -> None:
        self._held: set[tuple[Fingers, str]] = set()

    def obey(self, message: Any, fingers: Fingers) -> bool:
        """Whether it was a touch."""
        match message:
            case ["key", key, bool(down)] if key in _KEYS:
                fingers.set_key(key, down)
                (self._held.add if down else self._held.discard)((fingers, key))
            case ["turn", int(clicks)] if abs(clicks) <= _MOST_CLICKS:
                fingers.turn(clicks)
            case _:
                return False
        return True

    def let_go(self) -> None:
        """Or a page that was closed in mid-press would hold its key for ever."""
        for fingers, key in self._held:
            fingers.set_key(key, False)
