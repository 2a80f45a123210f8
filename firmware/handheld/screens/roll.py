"""A plain roll, with drawn faces."""

from handheld import font
from handheld.canvas import wrap
from handheld.screens.dice import again, ask_for, faces, result
from handheld.ui import HUMOUR_KEYS, ROLL, TURN
from tablecore.expression import parse
from tablecore.throws import FUDGE, USUAL, written

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Ui
    from tablecore.story import Telling


def run(ui: "Ui") -> "Flow[None]":
    game = ui.table.game()
    usual = "4dF" if game == "steel" else "2d6"
    yield from ask_for(ui, ["roll", ui.memory.get("dice in " + game, usual)])


def show(ui: "Ui", event: "Telling") -> "Flow[str | None]":
    name, few = event["expression"], faces.MOST_IN_A_ROW
    sides = parse(name).sides()
    yield from result.tumble(ui, event, name + " ", [event["dice"][:few]], sides)
    picture = faces.picture(event["dice"], sides) if len(sides) <= few else []
    lines = [] if picture else _listed(written(event["dice"], sides))
    total = font.large(("%+d" if FUDGE in sides and event["total"] else "%d") % event["total"])
    choices = [name] + [each for each in sorted(USUAL) if each != name]
    choice = 0

    def draw() -> None:
        hints = "Roll:%s  ↻:dice  OK:done" % (choices[choice] if choice else "again")
        canvas = ui.page(name + " ", hints, result.corner(event))
        canvas.sprite(1, picture)
        for row, line in enumerate(lines, 1):
            canvas.centre(row, line)
        canvas.sprite(4 if len(lines) > 2 else 3, total)

    while True:
        key = yield from result.wait(ui, event, draw, turns=True)
        if key != TURN:
            break
        choice = (choice + ui.clicks) % len(choices)
    if key == ROLL:
        name = choices[choice]
        if name in USUAL:
            ui.memory["dice in " + ui.table.game()] = name
        again(ui, event, ["roll", name], [(name, USUAL.get(name, sides))])
    return key if key in HUMOUR_KEYS else None


def _listed(words: str) -> list[str]:
    """Too many dice to draw."""
    lines = wrap(words[:150])
    return lines if len(lines) <= 3 else lines[:2] + ["… the rest are in the log"]
