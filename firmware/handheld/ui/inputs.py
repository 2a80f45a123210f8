"""The keys and the knob, as one queue."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.drivers.keys import Keys
    from handheld.drivers.knob import Knob

OK, HOLD, BACK, ROLL, TURN = "ok", "hold", "back", "roll", "turn"
KEPT_DOWN = "kept down"  # follows any other key that stays down for as long as a hold
LET_GO = "let go"  # of Roll
HUMOUR_KEYS = ("blood", "sweat", "tears")
_DEAF_MS = 250
UNREAD_MS = 100  # nobody has read a value, and pushed for it, this soon after a click


class Inputs:
    def __init__(self, keys: "Keys", knob: "Knob") -> None:
        self.clicks = 0  # of the latest TURN
        self._keys = keys
        self._knob = knob
        self._waiting: list[str] = []
        self._deaf_until = 0
        self._turned = -UNREAD_MS

    def poll(self, now: int) -> bool:
        """Whether anything was touched.

        A knob with no detents can slip as it is pushed, and an OK must be for what was read. So a
        click does nothing once OK is down, and nor does a push that a click has just come before.
        """
        clicks = self._knob.take()
        if clicks and not self._keys.is_deciding():
            self.clicks, self._turned = clicks, now
            self._waiting.append(TURN)
        self._keys.poll(now, self._waiting)
        if now - self._turned < UNREAD_MS:
            self._keys.forget_push()
        return bool(self._waiting)

    def take(self, now: int) -> "str | None":
        if now < self._deaf_until:
            self._waiting.clear()
        return self._waiting.pop(0) if self._waiting else None

    def is_down(self, key: str) -> bool:
        return self._keys.is_down(key)

    def drop(self, now: int) -> None:
        self._deaf_until = max(self._deaf_until, now + _DEAF_MS)
        self._keys.forget()
