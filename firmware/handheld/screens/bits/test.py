"""Setting a test up, with its exact chance always in view."""

from handheld.screens import verbs
from handheld.screens.bits import recalled
from handheld.screens.dice import READY_HINTS, ask_for
from handheld.ui import font
from handheld.ui.canvas import CENTRE, RIGHT
from handheld.ui.inputs import BACK, HOLD, HUMOUR_KEYS, OK, ROLL, TURN
from tablecore.bits import rules
from tablecore.bits.game import THREAT_AT, THREATS, VALUES
from tablecore.dice.odds import percent
from tablecore.dice.sides import USUAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Ui

_ADVANTAGE, _DISADVANTAGE, _FOE = HUMOUR_KEYS


def run(ui: "Ui", value: int) -> "Flow[None]":
    canvas = ui.canvas
    advantage = disadvantage = False
    threat, foe = recalled(ui).threat, recalled(ui).foe
    threat = dict(_threats(ui)).get(foe, threat)

    def send(dice: "list[int] | None") -> "Flow[None]":
        return ui.send(verbs.test, ui.who, value, threat, advantage, disadvantage, dice)

    key = None
    while True:
        if key != TURN:  # a click only looks its chance up
            character = ui.table.character(ui.who)
            rating = rules.values(character)[value]
            edge = rules.edge(ui.table.house)
            bonus = rating + edge * (advantage - disadvantage)
            chances = [rules.chance(bonus, each, ui.table.house) for each in THREATS]
            corner = "%s %+d" % (VALUES[value], rating)
            ui.page(ui.fit(character.name, 122 - 5 * len(corner)) + " ", READY_HINTS, corner)
            canvas.text(1, "Threat", 22, CENTRE)
            canvas.text(1, "Chance", 126, RIGHT)
            threats = _threats(ui)
            _draw_keys(ui, "○●"[advantage], "○●"[disadvantage], edge, threats, foe)
            canvas.keep("test")
        canvas.recall("test")
        chance = chances[THREATS.index(threat)]
        canvas.sprite(2, font.large(str(threat)), 38, RIGHT)
        canvas.sprite(2, font.double(percent(chance, 36)), 128, RIGHT)
        canvas.text(4, "%d/36" % chance, 126, RIGHT)
        key = yield from ui.read(hold=True)
        if key == TURN:
            threat = min(THREATS[-1], max(THREATS[0], threat + 2 * ui.clicks))
        elif key == _ADVANTAGE:
            advantage = not advantage
        elif key == _DISADVANTAGE:
            disadvantage = not disadvantage
        elif key == _FOE:
            foe, threat = ([each for each in threats if each[0] > foe] + [(0, threat)])[0]
        elif key in (ROLL, OK, HOLD):
            recalled(ui).threat, recalled(ui).foe = threat, foe
            own = [(character.name, USUAL["2d6"])] if key == HOLD else None
            if (yield from ask_for(ui, send, own)):
                return
        elif key == BACK:
            return


def _threats(ui: "Ui") -> list[tuple[int, int]]:
    """Everyone else who holds one, and their threat."""
    held = [
        (each.who, each.stored_at(THREAT_AT)) for each in ui.table.everyone() if each.who != ui.who
    ]
    return [each for each in held if each[1]]


def _draw_keys(
    ui: "Ui", better: str, worse: str, edge: int, threats: list[tuple[int, int]], foe: int
) -> None:
    if threats:
        name = ui.table.character(foe).name if foe in dict(threats) else "nobody"
        ui.canvas.text(5, "B: %s adv. +%d  S: %s dis. -%d" % (better, edge, worse, edge))
        ui.canvas.text(6, "T: against " + name)
    else:
        ui.canvas.text(5, "B: %s advantage +%d" % (better, edge))
        ui.canvas.text(6, "S: %s disadvantage -%d" % (worse, edge))
