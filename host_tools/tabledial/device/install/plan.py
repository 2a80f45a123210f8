"""What an install has to change, and the order that makes it safe to stop at any moment.

main.py goes first and comes back last, after everything else has been read back. So a mix of two
versions never runs, and a board that was cut off waits at its prompt for the next install.
"""

import itertools
import math
import re
from collections.abc import Callable
from dataclasses import dataclass

from handheld.drivers import flash
from handheld.storage import NewerFormat, check_formats
from tabledial.device.install.board import Board, Fingerprint, Survey, no_room
from tabledial.device.install.build import FOLDER, MAIN
from tabledial.errors import Problem

# MicroPython looks in the root before /lib, so these would be imported in the firmware's place.
_SHADOWS = ("handheld", "handheld.py", "handheld.mpy")
_OUR_MAIN = rb"from handheld import app|import handheld.bundle"
_SPARE_BLOCKS = 8  # for littlefs's own bookkeeping


@dataclass(frozen=True)
class Plan:
    writes: dict[str, bytes]
    stale: Survey  # what our own folder holds that the firmware does not
    set_aside: dict[str, str]  # what is in the way, and the name that it will be kept under
    strangers: list[str]  # which of those are someone else's, so that the user must agree


def make_plan(board: Board, files: dict[str, bytes]) -> Plan:
    """Changes nothing. Raises a Problem if `files` cannot be installed."""
    _check_journal(board)
    found = board.survey([FOLDER, *(path for path in files if not _in_our_folder(path))])
    writes = {path: data for path, data in files.items() if found.get(path) != Fingerprint.of(data)}
    needed = {*files, *_folders_of(files)}
    stale = {path: found[path] for path in found if _in_our_folder(path) and path not in needed}

    root = board.names("/")
    in_the_way = ["/" + name for name in _SHADOWS if name in root]
    strangers = list(in_the_way)
    # A power cut can leave a new file empty. Any other main.py is kept, even an edit of ours.
    if MAIN in writes and found.get(MAIN) not in (None, Fingerprint.of(b"")):
        in_the_way.insert(0, MAIN)
        if not re.search(_OUR_MAIN, board.beginning(MAIN)):
            strangers.append(MAIN)
    _check_room(board, found, writes, stale)
    if in_the_way or stale or any(map(_in_our_folder, writes)):
        writes[MAIN] = files[MAIN]
    return Plan(writes, stale, {path: _unused_name(path, root) for path in in_the_way}, strangers)


def carry_out(board: Board, plan: Plan, on_written: Callable[[int], None]) -> None:
    """`on_written` is told the size of each piece as it lands."""

    def write_and_check(files: dict[str, bytes]) -> None:
        for path, data in files.items():
            board.write(path, data, on_written)
        found = board.survey(files)
        for path, data in files.items():
            if found.get(path) != Fingerprint.of(data):
                raise Problem(
                    f"{path} did not read back as it was written.",
                    "Run `tabledial flash` again. If this recurs, the board's flash is worn out.",
                )

    if MAIN in plan.writes and MAIN not in plan.set_aside and board.survey([MAIN]):
        board.remove(MAIN)
    for path, new_name in plan.set_aside.items():
        board.rename(path, new_name)
    for path in sorted(plan.stale, reverse=True):  # a folder's files come before it
        board.remove(path, is_folder=plan.stale[path] is None)
    write_and_check({path: data for path, data in plan.writes.items() if path != MAIN})
    write_and_check({path: data for path, data in plan.writes.items() if path == MAIN})


def _check_journal(board: Board) -> None:
    try:
        check_formats([name.encode() for name in board.names(flash.FOLDER)])
    except NewerFormat:
        raise Problem(
            "The handheld's table was saved by newer firmware than this, which could not read it.",
            "Upgrade tabledial, then flash again. Nothing was changed.",
        ) from None


def _check_room(board: Board, found: Survey, writes: dict[str, bytes], stale: Survey) -> None:
    block, free = board.room()
    replaced = [about for path, about in found.items() if path in writes or path in stale]
    freed = sum(math.ceil(about.size / block) for about in replaced if about)
    taken = sum(math.ceil(len(data) / block) for data in writes.values())
    new_folders = {folder for folder in _folders_of(writes) if _in_our_folder(folder)} - set(found)
    lacking = taken + 2 * len(new_folders) + _SPARE_BLOCKS - freed - free
    if writes and lacking > 0:
        raise no_room(f"The board's flash is {lacking * block // 1024} KB short of room.")


def _in_our_folder(path: str) -> bool:
    return f"{path}/".startswith(f"{FOLDER}/")


def _folders_of(files: dict[str, bytes]) -> set[str]:
    return {path[:end] for path in files for end in range(1, len(path)) if path[end] == "/"}


def _unused_name(path: str, root: list[str]) -> str:
    names = (f"{path}.old{number if number > 1 else ''}" for number in itertools.count(1))
    return next(name for name in names if name.removeprefix("/") not in root)
