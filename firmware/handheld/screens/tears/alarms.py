"""Wounds and the other Consequences, each on a screen that cannot be missed."""

from handheld.screens import verbs
from handheld.screens.catalog import SPELL, load
from handheld.ui import font, lights
from handheld.ui.canvas import wrap
from handheld.ui.inputs import OK, ROLL
from tablecore import keys
from tablecore.tears.combatant import BLOOD, HUMOURS, TEARS, Combatant, Counts
from tablecore.tears.facts import Concede
from tablecore.tears.story import emptied, wounded
from tablecore.words import listed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Ui
    from tablecore.story import Story

_WOUND_EFFECTS = ("It needs care later.", "Time to withdraw.")
_BLINK_MS = 400


def sound(ui: "Ui", title: str, story: "Story", reveal_was_read: bool = False) -> "Flow[bool]":
    """Whether there was any."""
    alarms = _alarms(ui, story, reveal_was_read)
    for alarm in alarms:
        yield from _sound(ui, title, *alarm)
    return bool(alarms)


def _alarms(ui: "Ui", story: "Story", reveal_was_read: bool) -> list[tuple[int, int, str, str]]:
    """(who, Humour, headline, text) for each thing that must not be missed."""
    alarms = []
    causes: dict[int, list[str]] = {}  # the Humours whose running out has wounded each
    for who, humour, paid in emptied(story):
        cause = "%s ran out of %s." % (story.name(who), HUMOURS[humour])
        if paid == BLOOD:
            causes[who] = causes.get(who, []) + [HUMOURS[humour]]
        elif paid == TEARS:
            alarms.append((who, humour, "REPUTATION", cause + "\nSomeone who matters turns away."))
        else:
            alarms.append((who, humour, "SLOWED", cause + "\nInitiative capped until a rest."))
    for who, wounds, out in wounded(story) or _conceded(ui, story):
        # A goal's first Wound is the headline of its reveal, and needs no second screen.
        headlined = story.event.kind == "goal" and (reveal_was_read or not ui.node.runs(who))
        if out or wounds > 1 or who in causes or not headlined:
            effect = "Out of the fight." if out else _WOUND_EFFECTS[min(wounds, 2) - 1]
            text = "%s\nWound %d. %s" % (_cause(story, who, causes.get(who, [])), wounds, effect)
            alarms.insert(0, (who, BLOOD, "☠ OUT" if out else "† WOUND", text))
    return alarms


def _conceded(ui: "Ui", story: "Story") -> list[tuple[int, int, bool]]:
    """A Wound that the counts hide, as the bid that came back had cost one too."""
    facts = story.facts
    if not (isinstance(facts, Concede) and facts.wounded and facts.who in ui.table.cast()):
        return []
    character = Combatant.at(ui.table, facts.who)
    return [(facts.who, character.wounds, character.is_out())] if character.wounds else []


def _cause(story: "Story", who: int, causes: list[str]) -> str:
    if not causes:
        return story.name(who) + " is wounded."
    was, now = (Counts.read(counts).wounds for counts in story.change(keys.counts(who)))
    ending = ", and took a blow." if now - was > len(causes) else "."
    humours = listed([humour for humour in HUMOURS if humour in causes])
    return "%s ran out of %s%s" % (story.name(who), humours, ending)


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
        ui.glow(lights.arc(0 if blinks in (1, 3) else 12, lights.HUMOURS[humour]))
        key = yield from ui.read(until=began + (blinks + 1) * _BLINK_MS if blinks < 4 else None)
        if key == ROLL and humour == TEARS:
            ui.recalled.is_busy = True
            try:
                note = yield from load(SPELL)(ui, "Lost with whom?", "", 40)
            finally:
                ui.recalled.is_busy = False
            ui.node.changed()  # so that a request which has waited is seen
            if note:
                yield from ui.send(verbs.note, who, note)
                return
        elif key == OK:
            return
