"""Bringing on an encounter. Only the knob shows one, so a stray press spoils nothing."""

from handheld.screens import verbs
from handheld.ui.canvas import wrap
from handheld.ui.inputs import BACK, OK, TURN
from tablecore import offstage
from tablecore.characters import casting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Ui

_ROWS = 3


def run(ui: "Ui") -> "Flow[None]":
    key, chosen = None, ""
    while True:
        if key is None:
            casts = _casts(ui)
            names = [name for name, _ in casts]
            if not names:
                return
        _draw(ui, casts, names.index(chosen) if chosen in names else -1)
        key = yield from ui.read()
        if key == TURN:
            place = names.index(chosen) if chosen in names else -(ui.clicks > 0)
            chosen = names[(place + ui.clicks) % len(names)]
        elif key == OK and chosen in names:
            yield from ui.send(verbs.bring_on, chosen)
            return
        elif key == BACK:
            return


def _casts(ui: "Ui") -> list[tuple[str, list[str]]]:
    """Each encounter, and the lines that say who is in it. A click has no time to find out."""
    casts = []
    for name, cast in offstage.encounters(ui.table):
        stems = [casting.stem_of(absent_name) for _, absent_name in cast]
        firsts = [stem for place, stem in enumerate(stems) if stem not in stems[:place]]
        counted = [s if stems.count(s) == 1 else "%s ×%d" % (s, stems.count(s)) for s in firsts]
        lines = wrap(", ".join(counted))
        casts.append((name, lines if len(lines) <= _ROWS else lines[: _ROWS - 1] + ["and more"]))
    return casts


def _draw(ui: "Ui", casts: list[tuple[str, list[str]]], place: int) -> None:
    if place < 0:
        canvas = ui.page("Bring on ", "↻:show them  Back:leave")
        canvas.centre(3, "For the Host's eyes.")
        canvas.centre(4, "Turn to pick an encounter.")
        return
    canvas = ui.page("Bring on ", "↻  OK:bring on  Back:leave", "%d/%d" % (place + 1, len(casts)))
    name, lines = casts[place]
    canvas.text(2, "▶" + name)
    for row, line in enumerate(lines, 4):
        canvas.text(row, line)
