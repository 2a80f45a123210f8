"""The home screen: everyone at a glance, and the way to everything else.

Each game supplies a package with a `home` module, which has HINTS and the functions `title`,
`headings`, `row`, `glow`, `act` (for a Humour key) and `chores` (for the menu).
"""

from handheld.canvas import RIGHT, width
from handheld.screens.widgets import ROWS, later, page_of
from handheld.ui import BACK, HUMOUR_KEYS, OK, ROLL, TURN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from handheld.ui import Flow, Ui

COLUMNS = (100, 114, 129)  # the right edges of a game's three figures
_TOAST_MS = 1500
_OPENS = {OK: "chores", BACK: "undo", ROLL: "roll"}


def game_of(ui: "Ui") -> "Any":
    return __import__("handheld.screens.%s.home" % ui.table.game(), None, None, ["act"])


def run(ui: "Ui", has_news: "Callable[[], bool]") -> "Flow[None]":
    """Returns after one task, or as soon as there is something to announce."""
    game = game_of(ui) if ui.table.cast() else None
    ui.at_home = True
    if game:
        key = yield from _browse(ui, game, has_news)
    else:
        from handheld.screens import welcome

        key = yield from welcome.run(ui, has_news)
    ui.at_home = False
    if key in _OPENS:
        ui.then = later(_OPENS[key], "run")
    elif game and key in HUMOUR_KEYS:
        yield from game.act(ui, key)


def _browse(ui: "Ui", game: "Any", has_news: "Callable[[], bool]") -> "Flow[str | None]":
    cast = ui.table.cast()
    if ui.settings["claim"] in cast and (ui.is_chained() or ui.is_loose()):
        ui.who = ui.settings["claim"]
    cursor = cast.index(ui.who) if ui.who in cast else 0
    toast = ui.memory.pop("toast", "")
    toast_ends = ui.now() + _TOAST_MS
    shown = -1
    while not has_news():
        ui.who = cast[cursor]
        rows, corner = page_of(cursor, len(cast))
        if rows[0] != shown:  # a click within the page only moves the mark
            shown = rows[0]
            canvas = ui.page(_title(ui, game, corner), toast or game.HINTS)
            canvas.sprite(0, [bytes(42)], 128, RIGHT)  # clears the rule
            for heading, x in zip(game.headings(ui), COLUMNS):
                canvas.text(0, heading, x, RIGHT)
            characters = [ui.table.character(cast[index]) for index in rows]
            for row, character in enumerate(characters, 1):
                game.row(ui, canvas, row, character)
        ui.canvas.mark(1 + cursor % ROWS)
        ui.lights = game.glow(ui, characters[cursor % ROWS])
        key = yield from ui.read(until=toast_ends if toast else None)
        if key == TURN:
            cursor = (cursor + ui.clicks) % len(cast)
        elif key:
            return key
        else:
            shown = -1
            toast = toast if ui.now() < toast_ends else ""
    return None


def _title(ui: "Ui", game: "Any", corner: str) -> str:
    title, units = ("%s %s" % (game.title(ui), corner)).strip(), len(ui.node.claims())
    if units > 1:
        title += (" · %d linked" if width(title) < 42 else " · %d●") % units
    return title + " "
