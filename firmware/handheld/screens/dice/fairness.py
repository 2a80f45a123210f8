"""The table's rolls as bars, against the curve that fair dice tend to."""

from handheld.ui.canvas import CENTRE, LEFT
from handheld.ui.inputs import BACK, OK, TURN
from tablecore import games
from tablecore.dice.odds import ways
from tablecore.dice.sides import USUAL, limits, tally_key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Ui

_PAGES = 4
_HEIGHT = 8 * _PAGES - 1


def run(ui: "Ui") -> "Flow[None]":
    name, other = sorted(USUAL, reverse=games.DECLARED[ui.table.game()].dice == max(USUAL))
    while (yield from _inspect(ui, name, other)) == OK:
        name, other = other, name


def _inspect(ui: "Ui", name: str, other: str) -> "Flow[str]":
    low, high = limits(USUAL[name][0])
    curve = ways([high - low + 1] * len(USUAL[name]))
    totals = [low * len(USUAL[name]) + step for step in range(len(curve))]
    pitch, throws, cursor = 128 // len(curve), sum(curve), len(curve) // 2
    margin = (128 - pitch * len(curve)) // 2
    key = None
    while key not in (OK, BACK):
        if key == TURN:
            cursor = (cursor + ui.clicks) % len(curve)
        else:
            seen = [ui.table.state.get(tally_key(name, total), 0) for total in totals]
            rolls, chart = sum(seen), _chart(seen, curve, pitch)
        title = "%s: %d roll%s " % (name, rolls, "s" * (rolls != 1))
        canvas = ui.page(title, "↻:total  OK:%s  Back:leave" % other)
        canvas.sprite(1, chart, margin, LEFT)
        canvas.text(5, "▲", margin + pitch * cursor + pitch // 2 + 1, CENTRE)
        due = divmod((20 * rolls * curve[cursor] + throws) // (2 * throws), 10)
        canvas.centre(6, "%d: seen %d, due %d.%d" % ((totals[cursor], seen[cursor]) + due))
        key = yield from ui.read()
    return key


def _chart(seen: list[int], curve: list[int], pitch: int) -> list[bytes]:
    """A bar for what was seen. What was due is a wider line, dark where it crosses its bar."""
    observed = [count * sum(curve) for count in seen]
    expected = [count * max(1, sum(seen)) for count in curve]
    top = max(observed + expected)
    pages = [b""] * _PAGES
    for count, due in zip(observed, expected):
        height = (count * _HEIGHT + top // 2) // top
        bar = ((1 << height) - 1) << (_HEIGHT + 1 - height)
        line = 1 << (_HEIGHT - (due * _HEIGHT + top // 2) // top)
        drawn = [0, line, line] + [bar ^ line] * (pitch - 5) + [line, line]
        for page in range(_PAGES):
            pages[page] += bytes([column >> 8 * page & 255 for column in drawn])
    return pages
