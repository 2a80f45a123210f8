"""Small things that the commands print alike."""

import io
import sys
from typing import TextIO


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def for_programs() -> TextIO:
    """Standard output as UTF-8 with its line ends left alone, whatever the system's habit."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    return sys.stdout


def for_people() -> TextIO:
    """Standard output, with a stand-in for any letter that its encoding lacks."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    return sys.stdout
