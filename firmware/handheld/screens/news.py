"""Shows what an event did, and then its Consequences."""

from handheld import font, lights
from handheld.canvas import wrap
from handheld.screens.widgets import later
from handheld.ui import BACK, OK, ROLL
from tablecore.character import BLOOD, HUMOURS, TEARS
from tablecore.story import Telling

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Ui

UNSETTLED = "unsettled"  # from a `show` whose event may yet be taken back: it sounds its own alarms

# The module whose `show(ui, telling)` presents each kind of event, while it is the latest.
_SHOWN_BY = {
    "initiative": "tears.reveal",
    "goal": "tears.reveal",
    "loose": "tears.loose",
    "ranking": "free",
    "roll": "roll",
    "check": "steel.outcome",
    "opposed_check": "steel.outcome",
    "test": "bits.outcome",
    "trial": "bits.initiative",
    "next_turn": "bits.turn",
}
_TOASTS = {
    "undo": "Undone",
    "recover": "Recovered",
    "unopposed": "Paid",
    "correct": "Corrected",
    "new_evening": "A new evening",
    "end_scene": "The scene is over",
    "note": "Noted",
    "set_range": "Range set",
    "move": "Moved",
    "end_trial": "The trial is over",
}
_WOUND_EFFECTS = ("It needs care later.", "Time to withdraw.")
_BLINK_MS = 400


def announce(ui: "Ui", number: int) -> "Flow[None]":
    event = ui.node.shelf.event(number)
    if event is None:
        return
    telling = Telling(event, ui.table)
    if event.kind in _TOASTS:
        ui.memory["toast"] = "✓ " + _TOASTS[event.kind]
    key = None
    if event.kind in _SHOWN_BY and number == ui.table.count:
        module = __import__("handheld.screens." + _SHOWN_BY[event.kind], None, None, ["show"])
        key = yield from module.show(ui, telling)
    if key == BACK:
        ui.then = later("undo", "from_result")
    elif key != UNSETTLED and ui.table.undoable >= number:  # or it has been undone meanwhile
        alarms = _alarms(ui, telling, reveal_was_read=is_latest(ui, telling))
        for alarm in alarms:
            yield from _sound(ui, "Consequence ", *alarm)
        if not alarms:
            ui.unread(key)


def repeat(ui: "Ui") -> "Flow[None]":
    """The Consequences of the last event before the power went."""
    event = ui.node.shelf.event(ui.table.count)
    if event:
        yield from sound(ui, "Last time ", Telling(event, ui.table))


def sound(ui: "Ui", title: str, telling: Telling) -> "Flow[None]":
    for alarm in _alarms(ui, telling, False):
        yield from _sound(ui, title, *alarm)


def is_latest(ui: "Ui", telling: Telling) -> bool:
    """A result stays up until a key is pressed, or until play moves on elsewhere."""
    return ui.table.count == telling.event.number >= ui.node.cue


def _alarms(ui: "Ui", telling: Telling, reveal_was_read: bool) -> list[tuple[int, int, str, str]]:
    """(who, Humour, headline, text) for each thing that must not be missed."""
    alarms, causes = [], {}
    for who, humour, paid in telling.consequences():
        cause = "%s ran out of %s." % (telling.name(who), HUMOURS[humour])
        if paid == BLOOD:
            causes[who] = cause
        elif paid == TEARS:
            alarms.append((who, humour, "REPUTATION", cause + "\nSomeone who matters turns away."))
        else:
            alarms.append((who, humour, "SLOWED", cause + "\nInitiative capped until a rest."))
    for who, wounds, out in telling.wounds():
        # A goal's first Wound is the headline of its reveal, and needs no second screen.
        headlined = telling.event.kind == "goal" and (reveal_was_read or not ui.node.runs(who))
        if out or wounds > 1 or who in causes or not headlined:
            cause = causes.get(who) or telling.name(who) + " is wounded."
            effect = "Out of the fight." if out else _WOUND_EFFECTS[min(wounds, 2) - 1]
            text = "%s\nWound %d. %s" % (cause, wounds, effect)
            alarms.insert(0, (who, BLOOD, "☠ OUT" if out else "† WOUND", text))
    return alarms


def _sound(ui: "Ui", title: str, who: int, humour: int, headline: str, text: str) -> "Flow[None]":
    ui.drop_input()
    lines, large, began = wrap(text)[:4], font.double(headline), ui.now()
    while True:
        hints = "OK:go on  Roll:add a note" if humour == TEARS else "OK:go on"
        canvas = ui.page(title, hints)
        canvas.sprite(1, large)
        for row, line in enumerate(lines, 3 if len(lines) > 2 else 4):
            canvas.centre(row, line)
        blinks = (ui.now() - began) // _BLINK_MS
        ui.lights = lights.arc(0 if blinks in (1, 3) else 12, lights.HUMOURS[humour])
        key = yield from ui.read(until=began + (blinks + 1) * _BLINK_MS if blinks < 4 else None)
        if key == ROLL and humour == TEARS:
            from handheld.screens import naming

            note = yield from naming.spell(ui, "Lost with whom?", "", 40)
            if note:
                yield from ui.send("note", who, note)
                return
        elif key == OK:
            return
