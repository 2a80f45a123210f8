"""Who sent a command. Frames and records carry this as a tag: name.boot.counter.

A player's handheld ends its boot id with its place and its character, as in "3fa9c1.90be12q2.5".
"""

_PLACES = "pqrstuvw"  # of a chain
_ID_LENGTH = 6  # of a handheld's unit id, and of its boot id


class Sender:
    def __init__(self, tag: str) -> None:
        """One that is not a tag, such as a checkpoint's empty one, is nobody's."""
        self.tag = tag
        self.name, self._boot, self._counter = (tag + "..").split(".")[:3]
        self.player: int | None = None  # their character, or 0 for none. None is the Host
        self.place = 0  # of a player's handheld
        seat = self._boot[_ID_LENGTH:]
        if len(self.name) == _ID_LENGTH and seat[1:].isdigit() and seat[0] in _PLACES:
            self.place, self.player = _PLACES.index(seat[0]), int(seat[1:])

    @staticmethod
    def of(
        name: str, boot: str, counter: int, player: "int | None" = None, place: int = 0
    ) -> "Sender":
        # Round a loop of cables, places count on.
        seat = "" if player is None else _PLACES[place % len(_PLACES)] + str(player)
        return Sender("%s.%s%s.%d" % (name, boot, seat, counter))

    def speak_for(self, player: int) -> None:
        """For a laptop that is plugged into a player's handheld."""
        self.player = player

    def is_sound(self) -> bool:
        """Whether a tag from outside may be recorded."""
        is_plain = not self.tag.strip("0123456789abcdefghijklmnopqrstuvwxyz.")
        is_whole = self.tag.count(".") == 2 and self._counter.isdigit()
        return is_plain and is_whole and len(self.tag) <= 24

    def is_handheld(self) -> bool:
        return len(self.name) == _ID_LENGTH and not self.name.strip("0123456789abcdef")

    def counter(self) -> int:
        return int(self._counter)

    def repeats(self, latest: str) -> bool:
        """Whether it has sent this before, if its latest command had that tag."""
        start, _, counter = latest.rpartition(".")
        return self.tag.rpartition(".")[0] == start and self.counter() <= int(counter)
