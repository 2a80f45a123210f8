"""The Host confirms goals and bonuses, before the bids and in plain sight."""

from handheld.canvas import CENTRE
from handheld.screens.tears import SHORT_APPROACHES
from handheld.screens.widgets import notice, number, word
from handheld.ui import BACK, HOLD, OK, ROLL, TURN
from tablecore.tears import TOP_MODIFIER, usual_terms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Ui
    from tablecore.character import Character

_LABELS = ("Suits goal", "To Wound", "+Initiative", "+Goal")  # the last four of a side's terms
_CENTRES = (68, 108)
_START = 2 * len(_LABELS)
_HELP = (
    "Suits: the Approach fits the goal, which adds its rating to initiative.\n"
    "To Wound: achieving the goal deals a Wound, and a weapon of the Approach's class adds its "
    "rating.\nThe Host may add -9 to +9 to a total, for help or hindrance.\n"
    "Hold OK to start from any row."
)


def declare(ui: "Ui", parties: "list[tuple[Character, int]]", excused: bool) -> "Flow[None]":
    sides = [usual_terms(character, approach) for character, approach in parties]
    for terms in sides if excused else ():
        terms[3] = 0  # whoever is out may act only outside a fight
    if not ui.node.is_host():
        yield from ui.send("propose", sides, excused)
    elif (yield from _agree(ui, sides)):
        yield from ui.send("declare", sides, excused)


def answer_proposal(ui: "Ui") -> "Flow[None]":
    sides = [terms[:] for terms in ui.table.state["proposal"]]
    while not ui.node.is_host():
        _draw(ui, sides, "Back:call it off")
        ui.canvas.centre(6, "The Host confirms…")
        if (yield from ui.read()) == BACK:
            return (yield from ui.send("abandon"))
    if (yield from _agree(ui, sides)):
        return (yield from ui.send("declare", sides, True))
    return (yield from ui.send("abandon"))


def _agree(ui: "Ui", sides: list[list[int]]) -> "Flow[bool]":
    cursor = _START
    while True:
        row, seat = divmod(cursor, 2)
        subject = (sides[0] + sides[1], ui.table.count)
        if not ui.canvas.recall(subject):
            _draw(ui, sides, "↻ OK:do  Back:quit  Roll:help")
            ui.canvas.text(6, "Start bidding", 6)
            ui.canvas.text(6, word(ui.table.state.get("scene") or "no scene"), 108, CENTRE)
            ui.canvas.keep(subject)
        ui.canvas.text(2 + row, "▶", 0 if cursor == _START else _CENTRES[seat] - 15)
        key = yield from ui.read(hold=True)
        if key == TURN:
            cursor = (cursor + ui.clicks) % (_START + 1)
        elif key == ROLL:
            yield from notice(ui, "Help ", _HELP, "OK:back")
        elif key in (BACK, HOLD) or (key == OK and cursor == _START):
            return key != BACK
        elif key == OK and row < 2:
            sides[seat][2 + row] ^= 1
        elif key == OK:
            title = "%s: %s " % (_LABELS[row][1:], ui.table.character(sides[seat][0]).name)
            old = sides[seat][2 + row]
            new = yield from number(ui, title, old, -TOP_MODIFIER, TOP_MODIFIER, "%+d")
            sides[seat][2 + row] = old if new is None else new


def _draw(ui: "Ui", sides: list[list[int]], hints: str) -> None:
    canvas = ui.page("Terms ", hints)
    for row, label in enumerate(_LABELS, 2):
        canvas.text(row, label)
    for terms, x in zip(sides, _CENTRES):
        canvas.sprite(0, [bytes(42)], x)  # clears the rule
        canvas.text(0, ui.table.character(terms[0]).name, x, CENTRE, 38)
        canvas.text(1, SHORT_APPROACHES[terms[1]], x, CENTRE)
        cells = (word(bool(terms[2])), word(bool(terms[3])), "%+d" % terms[4], "%+d" % terms[5])
        for row, cell in enumerate(cells, 2):
            canvas.text(row, cell, x, CENTRE)
