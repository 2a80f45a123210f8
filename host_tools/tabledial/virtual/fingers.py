"""A person's input, which comes when it likes, paced so that the firmware misses none of it.

A click of a mouse can be shorter than a key's debounce, and a burst can arrive within one save.
"""

from collections import deque
from collections.abc import Callable
from functools import partial

from handheld.ui.inputs import UNREAD_MS
from tabledial.virtual.board import Board

_SETTLE_MS = 25  # the debounce is 20
_EDGE_MS = 0.25


class Fingers:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._queue: deque[Callable[[], bool]] = deque()  # each says whether it could be done yet
        self._asked_at: dict[str, float] = {}  # of the keys that are held
        self._down_at: dict[str, float] = {}
        self._free_at = self._pushable_at = 0.0
        self._awaiting_poll = False

    def set_key(self, key: str, down: bool) -> None:
        """One of the six keys, or "push". It stays down as long as it was held, if it must wait."""
        if down and key not in self._asked_at:
            self._asked_at[key] = self._board.now
            self._queue.append(partial(self._press, key))
        elif not down and key in self._asked_at:
            held = self._board.now - self._asked_at.pop(key)
            self._queue.append(partial(self._release, key, held))

    def turn(self, clicks: int) -> None:
        self._queue.append(partial(self._turn, clicks))

    def move(self) -> None:
        """Call this before each pass of the firmware's loop."""
        if self._awaiting_poll:  # counted from the end of the pass that saw it, however long
            self._awaiting_poll = False
            self._free_at = self._board.now + _SETTLE_MS
        if self._queue and self._board.now >= self._free_at and self._queue[0]():
            self._queue.popleft()

    def _press(self, key: str) -> bool:
        if key == "push" and self._board.now < self._pushable_at:
            return False
        self._down_at[key] = self._board.now
        return self._switch(key, True)

    def _release(self, key: str, held: float) -> bool:
        return self._board.now >= self._down_at[key] + held and self._switch(key, False)

    def _switch(self, key: str, down: bool) -> bool:
        self._board.set_key(key, down)
        self._board.spend(0)
        self._awaiting_poll = True
        return True

    def _turn(self, clicks: int) -> bool:
        self._board.spend(self._board.turn(clicks, _EDGE_MS) + _EDGE_MS)
        self._pushable_at = self._board.now + UNREAD_MS + _SETTLE_MS  # sooner, it is a slip
        return True
