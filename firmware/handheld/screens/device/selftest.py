"""Walks a builder through every key, the knob, the screen and the ring.

Parts differ, so a step may try another setting. It is saved if the step then passes.
"""

from handheld import boards
from handheld.ui import lights
from handheld.ui.canvas import CENTRE, LEFT, RIGHT
from handheld.ui.inputs import BACK, OK, ROLL, TURN
from handheld.ui.widgets import notice
from tablecore.words import worded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from handheld.hardware import Hardware
    from handheld.ui import Flow, Ui

_SWITCHES = ("blood", "sweat", "tears", "ok", "back", "roll", "push")
_COLOURS = (("red", (255, 0, 0)), ("green", (0, 255, 0)), ("blue", (0, 0, 255)))
_PATIENCE_MS = 10_000  # then a part counts as dead, so that it cannot hold up the rest
_SKIP = "Wait 10 s to skip"
_CLICKS = 4


def run(ui: "Ui") -> "Flow[None]":
    """Each result goes where `tabledial doctor` can read it as soon as it is known."""
    results = ui.checkup.begin()
    yield from _switches(ui, results)
    for part, step in (("knob", _knob), ("screen", _screen), ("ring", _ring)):
        results[part] = yield from _keeping_what_works(ui, step)
    failed = sorted(part for part in results if not results[part])
    text = "Check the wiring of: %s." % ", ".join(failed) if failed else "Every part works."
    yield from notice(ui, "Self-test ", text)


def save_choice(hardware: "Hardware") -> None:
    words = " ".join(hardware.choice[kind] for kind in sorted(boards.CHOICES))
    hardware.flash.replace(boards.CHOICE_FILE, words.encode() + b"\n")


def _switches(ui: "Ui", results: dict[str, bool]) -> "Flow[None]":
    keys = ui.checkup.hardware.keys
    keys.take_latest()
    worked: list[str] = []
    until = ui.now() + _PATIENCE_MS
    while len(worked) < len(_SWITCHES) and ui.now() < until:
        canvas = ui.page("Self-test: keys ", _SKIP)
        canvas.centre(1, "Press each key and the knob")
        for index, switch in enumerate(_SWITCHES):
            label = {"ok": "OK", "push": "Knob"}.get(switch, worded(switch))
            mark = "✓ " if switch in worked else "○ "
            canvas.text(3 + index // 3, mark + label, 2 + 43 * (index % 3))
        latest = (yield from ui.read(until=until)) and keys.take_latest()
        if latest and latest not in worked:
            worked.append(latest)
            until = ui.now() + _PATIENCE_MS
    for switch in _SWITCHES:
        results[switch] = switch in worked


def _keeping_what_works(ui: "Ui", step: "Callable[[Ui], Flow[bool]]") -> "Flow[bool]":
    hardware = ui.checkup.hardware
    before = hardware.choice
    works = yield from step(ui)
    if not works:
        hardware.use(before)
    elif hardware.choice != before:
        save_choice(hardware)
    return works


def _try(ui: "Ui", **words: str) -> None:
    hardware = ui.checkup.hardware
    hardware.use(dict(hardware.choice, **words))


def _try_other(ui: "Ui", kind: str) -> None:
    first, second = boards.CHOICES[kind]
    _try(ui, **{kind: second if ui.checkup.hardware.choice[kind] == first else first})


def _knob(ui: "Ui") -> "Flow[bool]":
    """One way shows what kind of knob it is, and the way back must bear that out."""
    _try(ui)  # which forgets any part of a click
    counted = yield from _count(ui, "↻ clockwise")
    is_half_step = ui.checkup.hardware.choice["steps"] == "half-step"
    if abs(counted) == (_CLICKS * 2 if is_half_step else _CLICKS // 2):
        _try_other(ui, "steps")
    elif abs(counted) != _CLICKS:
        return False
    if counted < 0:
        _try_other(ui, "way")
    return (yield from _count(ui, "↺ anticlockwise")) == -_CLICKS


def _count(ui: "Ui", way: str) -> "Flow[int]":
    """Until OK, or until the knob is left alone, as OK may be dead."""
    counted, until = 0, ui.now() + _PATIENCE_MS
    while ui.now() < until:
        canvas = ui.page("Self-test: knob ", "OK:done")
        canvas.centre(1, "Turn %d clicks %s" % (_CLICKS, way))
        canvas.centre(2, "by feel, whatever is counted")
        canvas.centre(4, "Counted: %d" % abs(counted))
        canvas.centre(5, "No clicks to feel? Stop at %d" % _CLICKS)
        canvas.centre(6, _SKIP)
        key = yield from ui.read(until=until)
        if key == TURN:
            counted, until = counted + ui.clicks, ui.now() + _PATIENCE_MS
        elif key == OK:
            break
    return counted


def _screen(ui: "Ui") -> "Flow[bool]":
    """The wrong controller shifts the picture by two columns, which cuts off one side."""
    while True:
        canvas = ui.canvas
        canvas.clear()
        canvas.sprite(0, [b"\x01" * 128])
        canvas.sprite(7, [b"\x80" * 128])
        for x, align in ((0, LEFT), (128, RIGHT)):
            canvas.sprite(0, [b"\xff"] * 8, x, align)
        lines = ("Is the border whole,", "with no stray dots?", "", "OK:yes  Back:no")
        for row, line in enumerate(lines + ("Roll:try to mend it", _SKIP), 1):
            canvas.text(row, line, 64, CENTRE)
        key = yield from _answer(ui, (OK, BACK, ROLL))
        if key != ROLL:
            return key == OK
        _try_other(ui, "display")


def _ring(ui: "Ui") -> "Flow[bool]":
    for index, (name, colour) in enumerate(_COLOURS):
        unsure = "RGB"[index:]  # Roll moves these round, and leaves those that were confirmed
        while True:
            canvas = ui.page("Self-test: ring ", "OK:yes  Back:no")
            canvas.centre(2, "Are all 12 LEDs %s?" % name)
            canvas.centre(4, "Roll:try another colour" if unsure[1:] else "")
            canvas.centre(6, _SKIP)
            ui.glow(lights.arc(12, colour))
            key = yield from _answer(ui, (OK, BACK, ROLL) if unsure[1:] else (OK, BACK))
            if key != ROLL:
                break
            moved = dict(zip(unsure, unsure[1:] + unsure[0]))
            order = ui.checkup.hardware.choice["order"]
            _try(ui, order="".join(moved.get(each, each) for each in order))
        if key != OK:
            return False
    return True


def _answer(ui: "Ui", keys: tuple[str, ...]) -> "Flow[str | None]":
    until = ui.now() + _PATIENCE_MS
    while ui.now() < until:
        key = yield from ui.read(until=until)
        if key in keys:
            return key
    return None
