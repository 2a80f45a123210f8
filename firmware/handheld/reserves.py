"""What is held back of the heap at power-on, so that whatever stays in it lies out of the way.

MicroPython never moves an object. Every allocation searches from the bottom, and is slowed by all
that it passes. So the resident code, the table and the names must lie above room for the largest
screen and a click's garbage, or a click takes thrice as long. The top is the last to be used, and
so keeps a gap for what needs a long one, such as MicroPython's table of names when it doubles.
"""

import io
import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_WORD = struct.calcsize("P")
KB = 128 * (_WORD + 4)  # with 64 bits, the same objects take half as much again
_SMALL_HEAP = 400_000

# In the order in which they are given up. After these three come the last gaps, which are held in
# play, as a heap that has once been full may have no other for the longest sheet or record.
TOP, FIRST_SCREEN, PLAY = range(3)
_LAST_GAPS = (3, 4, 5)
GAP_WORDS = 320
_GAP = GAP_WORDS * _WORD
_SIZES = (14 * KB, 14 * KB, 28 * KB, _GAP, _GAP, _GAP)
_held: "list[io.BytesIO | None]" = [None] * len(_SIZES)
# The stack grows down into the heap's last bytes. MicroPython stops a call 256 bytes short of them,
# but littlefs then takes 700 more. So they are never used.
_guard: list[object] = [None]


def hold(gc: "Any") -> None:
    """Before anything large is imported."""
    _take(PLAY)
    _take(FIRST_SCREEN)
    if gc.mem_free() < _SMALL_HEAP:
        beyond_holes = id((0,) * 1024)
        while id(object()) < beyond_holes:
            pass  # until all that is free lies in one piece
        with io.BytesIO(gc.mem_free() - _SIZES[TOP] - _GAP * len(_LAST_GAPS) - KB):
            for reserve in (TOP,) + _LAST_GAPS:
                _take(reserve)
            _guard[0] = (0,) * (gc.mem_free() // _WORD - 2)


def are_held() -> bool:
    """Those of power-on."""
    return any(_held[: PLAY + 1])


def take_last_gaps() -> None:
    """Again, if there are any."""
    try:
        for reserve in _LAST_GAPS if _guard[0] else ():
            if not _held[reserve]:
                _take(reserve)
    except MemoryError:
        return


def release(*reserves: int) -> bool:
    """The first of those that is still held, or with none named, of all. Whether any was."""
    for reserve in reserves or range(len(_held)):
        if held := _held[reserve]:
            _held[reserve] = None
            held.close()  # which frees it at once, whatever still points to it
            return True
    return False


def release_all() -> bool:
    had_any = any(_held)
    while release():
        pass
    return had_any


def _take(reserve: int) -> None:
    size: Any = _SIZES[reserve]  # only MicroPython's takes one
    _held[reserve] = io.BytesIO(size)
