"""A linked handheld holds another table. Both are named, and a person picks the one to play."""

from handheld.ui.canvas import RIGHT, fit
from handheld.ui.inputs import BACK, OK, TURN
from handheld.ui.widgets import INDENT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.network.conflict import Conflict, Summary
    from handheld.ui import Flow, Ui

_ROOM = 128 - INDENT


def run(ui: "Ui") -> "Flow[None]":
    """It gives way once the two are one, whichever handheld the choice is made on."""
    conflict = ui.node.conflict()
    if conflict:
        order = _order(conflict)
        yield from ui.during(
            lambda: ui.node.conflict() is conflict and _order(conflict) == order,
            _ask(ui, conflict, order),
        )


def _order(conflict: "Conflict") -> tuple[bool, bool]:
    """Whether each row is ours. The better comes first, and of strangers, the chain's."""
    ours_first = conflict.is_related() and conflict.is_ours_better()
    return ours_first, not ours_first


def _ask(ui: "Ui", conflict: "Conflict", order: tuple[bool, bool]) -> "Flow[None]":
    cursor = 0
    while True:
        is_waiting = conflict.is_waiting()
        is_open = not is_waiting and not conflict.is_settling()
        if is_open:
            _draw(ui, conflict, order)
            ui.canvas.mark(1 + 2 * cursor)
        elif is_waiting:
            canvas = ui.page("Two tables ", "Back:choose again")
            canvas.centre(3, "The other side would lose")
            canvas.centre(4, "its table, so it is asked too.")
            if conflict.theirs and conflict.theirs.wish:
                canvas.centre(5, "They have chosen theirs.")
        else:
            ui.page("Two tables ", "Back:leave").centre(3, "Catching up…")
        key = yield from ui.read()
        if key == BACK and is_waiting:
            conflict.withdraw()
        elif key == BACK or (key == OK and is_open and order[cursor] and not conflict.is_related()):
            return
        elif key == TURN and is_open:
            cursor = (cursor + ui.clicks) % 2
        elif key == OK and is_open:
            conflict.choose(ours=order[cursor])


def _draw(ui: "Ui", conflict: "Conflict", order: tuple[bool, bool]) -> None:
    ours, related = conflict.ours(), conflict.is_related()
    theirs = conflict.theirs or ours
    canvas = ui.page("Two tables " if related else "Another table ", "↻  OK:play it  Back:not now")
    for row, is_ours in zip((1, 3), order):
        one, other = (ours, theirs) if is_ours else (theirs, ours)
        canvas.text(row, "Ours" if is_ours else "Theirs" if related else "The chain's", INDENT)
        canvas.text(row, _standing(one, other, related), 129, RIGHT)
        canvas.text(row + 1, _apart(one.in_words(), other.in_words()), INDENT)
    if related and ours.hosting and theirs.hosting:
        canvas.centre(5, "⚠ The Host's seat was taken")
    elif conflict.have_both_played():
        canvas.centre(5, "⚠ Each has its own events")
    elif conflict.risks_hosts_table():
        canvas.centre(5, "⚠ Theirs may lack your play")
    elif not related and ui.table.host == ui.node.unit:
        canvas.centre(5, "⚠ You are the Host of ours")
    footnote = "They ask to play theirs" if conflict.is_disputed() else "Neither table is deleted"
    canvas.centre(6, footnote)


def _apart(words: str, other: str) -> str:
    """Of two that begin alike for a whole row, the part that differs."""
    while words != other and " " in words and fit(words, _ROOM) == fit(other, _ROOM):
        words, other = ("…" + each.partition(" ")[2] for each in (words, other))
    return fit(words, _ROOM)


def _standing(one: "Summary", other: "Summary", related: bool) -> str:
    word = ""
    if one.flaw:
        word = "damaged, "
    elif related and (other.flaw or one.age != other.age):
        word = "whole, " if other.flaw else "newer, " if one.age > other.age else "older, "
    return "%s%d event%s" % (word, one.age, "s" * (one.age != 1))
