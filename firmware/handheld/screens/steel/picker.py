"""Picking who rolls and with what, in one spin: everyone's traits are one list."""

from handheld.canvas import RIGHT, width
from handheld.screens.widgets import INDENT, ROWS, page_of
from handheld.ui import BACK, OK, ROLL, TURN
from tablecore import steel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Ui

_TRAITS_AT = 42


def pick(ui: "Ui", title: str, rival_of: int = 0) -> "Flow[tuple[int, int, bool] | None]":
    """Who, the place of the trait among theirs, and whether it is rolled as the party's best."""
    cast = {who: ui.table.character(who) for who in ui.table.cast() if who != rival_of}
    # A full table has hundreds of rows, so each is one small number and not a tuple.
    rows = [who * 16 + at for who in sorted(cast) for at in range(len(steel.traits(cast[who])))]
    del cast
    personal = len(rows)
    if not rival_of:
        best = steel.party_best(ui.table)
        rows += [best[name][0] * 16 + best[name][1] for name in sorted(best)]
        del best
    cursor = rows.index(ui.who * 16) if ui.who * 16 in rows else 0
    shown = -1
    while True:
        in_view, corner = page_of(cursor, len(rows))
        if in_view[0] != shown:  # a click within the page only moves the mark
            shown = in_view[0]
            ui.page(title, "↻  OK:choose  Back:leave", corner)
            for row, index in enumerate(in_view, 1):
                _draw(ui, row, rows[index] // 16, rows[index] % 16, index >= personal)
        ui.canvas.mark(1 + cursor % ROWS)
        key = yield from ui.read()
        if key == TURN:
            cursor = (cursor + ui.clicks) % len(rows)
        elif key in (OK, ROLL):
            return rows[cursor] // 16, rows[cursor] % 16, cursor >= personal
        elif key == BACK:
            return None


def _draw(ui: "Ui", row: int, who: int, place: int, party: bool) -> None:
    character = ui.table.character(who)
    name, rung = steel.traits(character)[place]
    word = steel.rung_name(rung)
    ui.canvas.text(row, "Party" if party else character.name, INDENT, room=_TRAITS_AT - INDENT - 3)
    ui.canvas.text(row, name, _TRAITS_AT, room=126 - _TRAITS_AT - width(word))
    ui.canvas.text(row, word, 129, RIGHT)
