"""Picking who rolls and with what, in one spin: everyone's traits are one list."""

from handheld.ui import font
from handheld.ui.canvas import LEFT, RIGHT
from handheld.ui.inputs import BACK, HUMOUR_KEYS, OK, ROLL, TURN
from handheld.ui.widgets import INDENT, ROWS, page_of
from tablecore import keys
from tablecore.characters.party import MOST_CHARACTERS
from tablecore.checks import Refused
from tablecore.steel import rules
from tablecore.steel.game import LADDER, TERRIBLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Ui

_PARTY = HUMOUR_KEYS[1]
_PLACES = 256 // MOST_CHARACTERS  # more than a sheet has traits
_TRAITS_AT = 42


def pick(ui: "Ui", rival_of: int = 0) -> "Flow[tuple[int, int, bool] | None]":
    """Who, the place of the trait among theirs, and whether it is rolled as the party's best."""
    cast = [who for who in ui.table.cast() if who != rival_of]
    rows, cursor = bytearray(), 0  # a full table has over 200, so each is packed into a byte
    for index, who in enumerate(cast):
        cursor = len(rows) if who == ui.who else cursor
        for place in range(len(rules.traits(ui.table.character(who)))):
            rows.append(index * _PLACES + place)
    shown, sheets = -1, _sheets(ui, cast)
    # Lettered once, as a click has no time for it.
    room = _TRAITS_AT - INDENT - 3
    names = [font.columns(ui.fit(ui.table.character(who).name, room)) for who in cast]
    words = [font.columns(word) for word in LADDER]
    while True:
        in_view, corner = page_of(cursor, len(rows))
        if in_view[0] != shown:  # a click within the page only moves the mark
            shown = in_view[0]
            if rival_of:
                ui.page("Who resists? ", "↻  " * (len(rows) > 1) + "OK:choose  Back:leave", corner)
            else:
                ui.page("Who tries? ", "↻ " * (len(rows) > 1) + "OK:choose  S:party's best", corner)
            _draw(ui, cast, rows[shown : shown + ROWS], names, words)
        ui.canvas.mark(1 + cursor % ROWS)
        key = yield from ui.read()
        if key is None and _sheets(ui, cast) != sheets:
            raise Refused("A sheet has changed elsewhere. Pick again")
        who, place = cast[rows[cursor] // _PLACES], rows[cursor] % _PLACES
        if key == TURN:
            cursor = (cursor + ui.clicks) % len(rows)
        elif key in (OK, ROLL):
            return who, place, False
        elif key == _PARTY and not rival_of:
            trait = rules.traits(ui.table.character(who))[place][0]
            return rules.party_best(ui.table, trait) + (True,)
        elif key == BACK:
            return None


def _draw(
    ui: "Ui", cast: list[int], rows: bytearray, names: list[bytes], words: list[bytes]
) -> None:
    for index in {packed // _PLACES for packed in rows}:
        traits = rules.traits(ui.table.character(cast[index]))
        for row, packed in enumerate(rows, 1):
            if packed // _PLACES == index:
                trait, rung = traits[packed % _PLACES]
                word = words[rung - TERRIBLE]
                ui.canvas.sprite(row, [names[index]], INDENT, LEFT)
                ui.canvas.text(row, trait, _TRAITS_AT, room=126 - _TRAITS_AT - len(word))
                ui.canvas.sprite(row, [word], 129, RIGHT)


def _sheets(ui: "Ui", cast: list[int]) -> list[object]:
    return [ui.table.state.get(keys.sheet(who)) for who in cast]
