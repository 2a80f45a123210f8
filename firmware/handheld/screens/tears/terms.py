"""The Host confirms goals and bonuses, before the bids and in plain sight."""

from handheld.screens import verbs
from handheld.screens.tears import SHORT_APPROACHES, recalled
from handheld.ui import work
from handheld.ui.canvas import CENTRE
from handheld.ui.inputs import BACK, HOLD, OK, ROLL, TURN
from handheld.ui.values import number
from handheld.ui.widgets import menu, notice
from tablecore.tears.combatant import Combatant
from tablecore.tears.rules import is_fight, usual_terms
from tablecore.tears.terms import TOP_MODIFIER, Terms
from tablecore.words import worded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Screen, Ui

_ROWS = (
    ("Suits goal", "suited"),
    ("To Wound", "wounding"),
    ("+Initiative", "initiative_modifier"),
    ("+Goal", "goal_modifier"),
)
_MODIFIERS = ("initiative_modifier", "goal_modifier")
_UNSAID = -1  # whether the goal is to Wound
_CENTRES = (68, 108)
_START = 2 * len(_ROWS)
_HELP = (
    "Suits: the Approach fits the goal, which adds its rating to initiative.\n"
    "To Wound: achieving the goal deals a Wound, and a weapon of the Approach's class adds its "
    "rating.\nThe Host may add -9 to +9 to a total, for help or hindrance.\n"
    "Hold OK to start from any row."
)


def declaring(ui: "Ui", parties: "list[tuple[Combatant, int]]", excused: bool) -> "Screen":
    """A task of its own, so that little lies beneath it on the stack while it is set aside."""
    in_a_fight = is_fight(ui.table) and not excused  # whoever is out may act only outside one
    sides = [Terms.read(usual_terms(each, approach, in_a_fight)) for each, approach in parties]

    def declare(ui: "Ui") -> "Flow[None]":
        if not ui.node.runs_the_rest():
            return ui.send(verbs.propose, _stored(sides), excused)
        return _declare(ui, sides, excused)

    return declare


def _declare(ui: "Ui", sides: list[Terms], excused: bool) -> "Flow[None]":
    game, sides = ui.table.game(), offered(ui, sides)
    ui.require(lambda: ui.table.game() == game)
    if (yield from work.kept(ui, _agree(ui, sides))):
        yield from ui.send(verbs.declare, _stored(sides), excused)


def answer_proposal(ui: "Ui") -> "Flow[None]":
    proposal = ui.table.state["proposal"]
    if recalled(ui).proposal is not proposal:
        recalled(ui).terms = offered(ui, [Terms.read(each) for each in proposal])
        recalled(ui).proposal = proposal
    sides = recalled(ui).terms
    while not ui.node.runs_the_rest():
        _draw(ui, sides, "Back:call it off")
        ui.canvas.centre(6, "The Host confirms…")
        if (yield from ui.read()) == BACK:
            return (yield from ui.send(verbs.abandon))
    if (yield from _agree(ui, sides)):
        return (yield from ui.send(verbs.declare, _stored(sides), True))
    return (yield from ui.send(verbs.abandon))


def offered(ui: "Ui", sides: list[Terms]) -> list[Terms]:
    """In a fight, whoever is not armed for their Approach may or may not mean to Wound.

    An automatic opponent has nobody to ask, and does.
    """
    cast = [Combatant.at(ui.table, terms.who) for terms in sides]
    if not is_fight(ui.table) or any(each.is_out() for each in cast):
        return sides
    return [
        terms.having("wounding", terms.wounding or (1 if each.temperament else _UNSAID))
        for terms, each in zip(sides, cast)
    ]


def settle(ui: "Ui", sides: list[Terms]) -> "Flow[bool]":
    """Ask whatever is still unsaid. False for Back."""
    for seat, terms in enumerate(sides):
        if terms.wounding == _UNSAID:
            title = "%s's goal " % ui.fit(Combatant.at(ui.table, terms.who).name, 90)
            index = yield from menu(ui, title, ("To Wound", "Something else"))
            if index is None:
                return False
            sides[seat] = terms.having("wounding", 1 - index)
    return True


def change(ui: "Ui", terms: Terms, name: str, title: str) -> "Flow[Terms]":
    """Flip a yes or no, or dial a modifier."""
    old = getattr(terms, name)
    if name not in _MODIFIERS:
        return terms.having(name, int(old != 1))
    new = yield from number(ui, title, old, -TOP_MODIFIER, TOP_MODIFIER, "%+d")
    return terms if new is None else terms.having(name, new)


def cell(terms: Terms, name: str) -> str:
    value = getattr(terms, name)
    if name in _MODIFIERS:
        return "%+d" % value
    return "?" if value == _UNSAID else worded(bool(value))


def _stored(sides: list[Terms]) -> list[list[int]]:
    return [terms.stored() for terms in sides]


def _agree(ui: "Ui", sides: list[Terms]) -> "Flow[bool]":
    cursor = _START
    while True:
        row, seat = divmod(cursor, 2)
        subject = (sides[0], sides[1], ui.table.count)
        if not ui.canvas.recall(subject):
            _draw(ui, sides, "↻ OK:do  Back:quit  Roll:help")
            ui.canvas.text(6, "Start bidding", 6)
            ui.canvas.text(6, worded(ui.table.state.get("scene") or "no scene"), 108, CENTRE)
            ui.canvas.keep(subject)
        ui.canvas.text(2 + row, "▶", 0 if cursor == _START else _CENTRES[seat] - 15)
        key = yield from ui.read(hold=True)
        if key == TURN:
            cursor = (cursor + ui.clicks) % (_START + 1)
        elif key == ROLL:
            yield from notice(ui, "Help ", _HELP, "OK:back")
        elif key == BACK:
            return False
        elif key == HOLD or (key == OK and cursor == _START):
            if (yield from settle(ui, sides)):
                return True
        elif key == OK:
            label, name = _ROWS[row]
            title = "%s: %s " % (label[1:], Combatant.at(ui.table, sides[seat].who).name)
            sides[seat] = yield from change(ui, sides[seat], name, title)


def _draw(ui: "Ui", sides: list[Terms], hints: str) -> None:
    canvas = ui.page("Terms ", hints)
    for row, (label, _) in enumerate(_ROWS, 2):
        canvas.text(row, label)
    for terms, x in zip(sides, _CENTRES):
        canvas.sprite(0, [bytes(42)], x)  # clears the rule
        canvas.text(0, Combatant.at(ui.table, terms.who).name, x, CENTRE, 38)
        canvas.text(1, SHORT_APPROACHES[terms.approach], x, CENTRE)
        for row, (_, name) in enumerate(_ROWS, 2):
            canvas.text(row, cell(terms, name), x, CENTRE)
