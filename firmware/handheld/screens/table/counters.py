"""Taking from and giving to a counter, and making the table's counters."""

from handheld.screens import verbs
from handheld.screens.catalog import SPELL, load
from handheld.screens.table import gain_or_lose
from handheld.ui import lights
from handheld.ui.canvas import fit, width
from handheld.ui.inputs import BACK, OK, TURN
from handheld.ui.values import number
from handheld.ui.widgets import REACTION_MS, confirm, menu, pick
from tablecore.characters.party import MOST_COUNTERS, TOP_COUNTER
from tablecore.checks import Refused
from tablecore.common.counters import counters

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Next, Screen, Task, Ui

_USUAL_MAXIMUM = 10
_OFFERED = ("Health", "Luck", "Gold", "Stress")


def run(ui: "Ui") -> "Flow[Next]":
    def listing() -> "list[tuple[Task, str, str]]":
        rows: list[tuple[Task, str, str]] = []
        for each in counters.of_table(ui.table) if ui.who in ui.table.cast() else ():
            character = ui.table.character(ui.who)
            figures = "%d/%d" % (each.held(character), each.maximum(character))
            label = "%s: %s" % (ui.fit(character.name, 40), each.name)
            rows.append((shifts[each.slot], fit(label, 116 - width(figures)), figures))
        if counters.free_slots(ui.table):
            rows.append((_make, "New counter", ""))
        return rows + [(_change, "Change a counter…", "")] * ("counters" in ui.table.state)

    shifts = [_shifting(slot) for slot in range(MOST_COUNTERS)]
    return pick(ui, "Counters ", listing)


def _shifting(slot: int) -> "Screen":
    return lambda ui: shift(ui, slot)


def shift(ui: "Ui", slot: int) -> "Flow[None]":
    ui.recalled.counter = slot
    change, key, seen = 0, None, None
    while True:
        if key != TURN:
            character, counter = ui.table.character(ui.who), counters.find(ui.table, slot)
            held, maximum = counter.held(character), counter.maximum(character)
            if seen not in (None, held):  # a press on its way was meant for the old preview
                ui.drop_input(REACTION_MS)
            seen = held
        change = min(maximum - held, max(-held, change))
        gain_or_lose.draw(ui, character.name, counter.name, held, maximum, change)
        ui.canvas.text(4, "%d > %d" % (held, held + change), gain_or_lose.TEXT_AT)
        ui.glow(lights.gauge(slot, held, held + change, maximum))
        key = yield from ui.read()
        if key == TURN:
            change += ui.clicks
        elif key == OK and change:
            command = verbs.give if change > 0 else verbs.take
            return (yield from ui.send(command, character.who, slot, abs(change), held))
        elif key == BACK:
            return None


def _make(ui: "Ui") -> "Flow[None]":
    taken = [each.name.lower() for each in counters.of_table(ui.table)]
    offered = [name for name in _OFFERED if name.lower() not in taken]
    index = yield from menu(ui, "New counter ", offered + ["Spell another…"])
    if index is None:
        return
    name = offered[index] if offered[index:] else (yield from _spell(ui, ""))
    if name and (usual := (yield from _usual(ui, name, _USUAL_MAXIMUM))):
        yield from ui.send(verbs.counter, None, name, usual)


def _change(ui: "Ui") -> "Flow[None]":
    def listing() -> list[tuple[int, str, str]]:
        return [(each.slot, each.name, str(each.usual)) for each in counters.of_table(ui.table)]

    slot = yield from pick(ui, "Change which? ", listing)
    if slot is None:
        return
    old, stored = counters.find(ui.table, slot), ui.table.state["counters"]
    name: str | None = old.name
    usual: int | None = old.usual
    index = yield from menu(ui, old.name + " ", ("Usual maximum", "Name", "Stop counting it"))
    if index == 0:
        usual = yield from _usual(ui, old.name, old.usual)
    elif index == 1:
        name = yield from _spell(ui, old.name)
    text = "Everyone's %s goes for good, but for undo." % old.name
    is_dropped = index == 2 and (yield from confirm(ui, "Stop counting ", text, "stop"))
    if ui.table.state.get("counters") != stored:
        raise Refused("The counters have just been changed elsewhere")
    if is_dropped:
        yield from ui.send(verbs.drop_counter, slot)
    elif name and usual and (name, usual) != (old.name, old.usual):
        yield from ui.send(verbs.counter, slot, name, usual)


def _spell(ui: "Ui", name: str) -> "Flow[str | None]":
    return load(SPELL)(ui, "Counter", name, counters.LONGEST_COUNTER)


def _usual(ui: "Ui", name: str, usual: int) -> "Flow[int | None]":
    return number(ui, "%s: usual maximum " % name, usual, 1, TOP_COUNTER)
