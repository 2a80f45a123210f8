"""Small things that the commands print alike."""

import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TextIO

from tabledial.errors import Problem


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def first_few(items: Sequence[object], most: int) -> str:
    return ", ".join(map(str, items[:most])) + " and more" * (len(items) > most)


def stand_in_for_closed_streams() -> None:
    """Python makes a closed one None. It is to read as empty, and swallow what is written."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115


def require_output() -> None:
    """For a command whose only work is to print."""
    if sys.__stdout__ is None:
        raise Problem("Standard output is closed.", "Send it to a terminal, a pipe or a file.")


def for_programs() -> TextIO:
    """Standard output as UTF-8 with its line ends left alone, whatever the system's habit."""
    require_output()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    return sys.stdout


def for_people() -> TextIO:
    """Standard output, with a stand-in for any letter that its encoding lacks."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    return sys.stdout
