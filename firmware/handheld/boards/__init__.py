"""One pin table for each board. Numbers are GPIO numbers; every input has a pull-up."""

from tablecore import modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handheld.boards import macropad, pico, s3pico
    from handheld.boards.shapes import Pins
    from handheld.drivers.flash import Flash

    _CHECKED: list[Pins] = [macropad, pico, s3pico]

CHOICE_FILE = "board.txt"  # such as "pico sh1106 reversed"; the installer and self-test write it
# The words that it may hold. Where it has none of a kind, the first stands.
CHOICES = {
    "board": ("pico", "macropad", "s3pico"),
    "display": ("ssd1306", "sh1106"),
    "steps": ("full-step", "half-step"),
    "way": ("forward", "reversed"),
    "order": ("GRB", "RGB", "BRG", "RBG", "GBR", "BGR"),
    "cells": ("no-cells", "alkaline", "nimh"),
}


def named(text: bytes) -> dict[str, str]:
    words = text.split()
    return {kind: name for kind in CHOICES for name in CHOICES[kind] if name.encode() in words}


def installed(flash: "Flash") -> dict[str, str]:
    """A word of every kind."""
    chosen = named(flash.read(CHOICE_FILE, 0, 64))
    choice = {kind: chosen.get(kind, CHOICES[kind][0]) for kind in CHOICES}
    choice["display"] = chosen.get("display", pins(choice["board"]).DISPLAY)
    return choice


def pins(board: str) -> "Pins":
    found: Pins = __import__(modules.name_of("handheld.boards." + board), None, None, ["__name__"])
    return found


def switches(pins: "Pins") -> list[tuple[str, int]]:
    """Each key's name and pin, and last the knob's own."""
    keys: Any = pins.KEYS
    return sorted(keys.items()) + [("push", pins.KNOB["push"])]
