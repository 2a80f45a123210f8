"""Takes a handheld through the steps, and judges the outcome."""

import tempfile
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from tabledial.archive import Archive
from tests.rig.soak import steps
from tests.rig.soak.handhelds import OnChip, OnUnix
from tests.rig.soak.seating import Seating

BALLAST = 8 * 1024
_REST_MS = 6000
_NOISE = 512  # two passes end on different dice, and the collector cannot tell every stale pointer


class Variant(NamedTuple):
    is_keeper: bool
    has_cells: bool
    ballast: int  # in the chip's bytes


VARIANTS = {
    "keeper": Variant(True, False, BALLAST),
    "follower": Variant(False, False, BALLAST),
    "keeper-cells": Variant(True, True, 0),
    "follower-cells": Variant(False, True, 0),
}


class Reading(NamedTuple):
    step: str
    least_free: int  # after any of the firmware's own collections, beside the ballast


class Failure(Exception):
    pass


def soak(variant, image=None, only=()):
    """Yields a Reading after each step, or raises Failure. With no image, on the unix port."""
    with tempfile.TemporaryDirectory() as folder, Archive(Path(folder)) as archive:
        try:
            handheld = OnChip(variant, Path(image)) if image else OnUnix(variant, Path(folder))
        except AssertionError as error:  # the interpreter has ended
            raise Failure(f"The soak failed at power_on: {error}") from error
        with closing(handheld):
            seating = Seating(handheld, variant, archive)
            yield _take(seating, steps.power_on, "power_on")
            if only:
                yield from (_take(seating, getattr(steps, name), name) for name in only)
                return
            free = []
            for number in (1, 2):
                for step in steps.A_PASS:
                    yield _take(seating, step, f"{step.__name__}, pass {number}")
                if unopened := handheld.probe.unopened(handheld.readings()):
                    raise Failure(f"The soak never opened {', '.join(unopened)}.")
                free.append(max(_free_at_rest(seating) for _ in range(3)))
                yield Reading(f"at home after pass {number}", free[-1])
    if free[0] - free[-1] > handheld.scale * _NOISE:
        raise Failure(f"The heap grew by {free[0] - free[-1]:,} bytes on the second pass.")


def _free_at_rest(seating):
    """Once the chores are done. A stale pointer hides some, so each reading has a stack afresh."""
    seating.me.wait(_REST_MS)
    seating.open("Settings…", see="Brightness")
    seating.go_home()
    return seating.desk.report()["free_heap"]


def _take(seating, step, name):
    handheld, trouble = seating.handheld, None
    try:
        step(seating)
        seating.go_home()
        seating.go_home(seating.bo)
        notes = handheld.readings()
    except Exception as error:
        trouble = error
    if cause := handheld.fault() or trouble:  # a fault is the truer cause
        raise Failure(f"The soak failed at {name}: {cause}") from trouble
    return Reading(name, handheld.probe.least_free(notes))
