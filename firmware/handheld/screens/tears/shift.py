"""After a long press of a Humour key: lose or gain some of it, with no rating to soften a loss."""

from handheld.screens import verbs
from handheld.screens.table import gain_or_lose
from handheld.screens.tears.warnings import course, foreseen, zeros
from handheld.ui import lights
from handheld.ui.canvas import CENTRE
from handheld.ui.inputs import BACK, HOLD, OK, TURN
from handheld.ui.widgets import REACTION_MS
from tablecore.tears.combatant import HUMOURS, Combatant
from tablecore.tears.rules import TOP_COST, only

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Ui


def run(ui: "Ui", humour: int) -> "Flow[None]":
    ui.require(lambda: ui.table.game() == "tears")
    change, key, seen = 0, None, None
    while True:
        if key != TURN:
            character = Combatant.at(ui.table, ui.who)
            held, maximum = character.humours[humour], character.maximum(humour)
            perils = foreseen(ui, ui.who, humour, zeros(character, humour, TOP_COST))
            if seen not in (None, character.counts()):  # a press on its way was for the old preview
                ui.drop_input(REACTION_MS)
            seen = character.counts()
        change = min(maximum - held, max(-TOP_COST, change))
        gain_or_lose.draw(ui, character.name, HUMOURS[humour], held, maximum, change)
        emptied = zeros(character, humour, -change)
        ui.canvas.text(4, course(character, humour, -change), gain_or_lose.TEXT_AT)
        if emptied:
            ui.canvas.text(5, perils[min(emptied, len(perils)) - 1], 86, CENTRE)
        if emptied > 1:
            ui.canvas.text(7, "hold", 12)
        ui.glow(lights.chips(humour, held + max(0, change), max(0, -change)))
        key = yield from ui.read(hold=True)
        if key == TURN:
            change += ui.clicks
        elif key == BACK:
            return None
        elif change > 0 and key in (OK, HOLD):
            return (yield from ui.send(verbs.gain, ui.who, humour, change))
        elif change and (key == HOLD or (key == OK and emptied < 2)):
            character.spend(only(humour, -change))
            shown = character.plight()
            return (yield from ui.send(verbs.lose, ui.who, humour, -change, shown))
