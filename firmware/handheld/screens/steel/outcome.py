"""The result of a check, in the ladder's words."""

from handheld import lights
from handheld.canvas import CENTRE, fit, width
from handheld.screens.dice import again, result
from handheld.screens.steel import heading, reasons
from handheld.ui import HUMOUR_KEYS, ROLL
from tablecore.steel import rung_name, titled
from tablecore.throws import USUAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.canvas import Canvas
    from handheld.ui import Flow, Ui
    from tablecore.story import Telling


def show(ui: "Ui", event: "Telling") -> "Flow[str | None]":
    opposed = event.event.kind == "opposed_check"
    names = [event.name(who) for who in (event["who"] if opposed else [event["who"]])]
    throws, sides = event["dice"] if opposed else [event["dice"]], USUAL["4dF"]
    joint, second = (" vs ", names[1]) if opposed else (": ", event["trait"])
    title = heading(names[0], joint, second, result.corner(event))

    def draw() -> None:
        canvas = ui.page(title, result.HINTS, result.corner(event))
        result.lay(canvas, throws, sides)
        (_draw_opposed if opposed else _draw_check)(ui, canvas, event)

    yield from result.tumble(ui, event, title, throws, sides)
    key = yield from result.wait(ui, event, draw)
    if key == ROLL:  # from where the character now stands, so with no further step
        if opposed:
            command = ["opposed_check", event["who"], event["traits"], event["attack"], 0]
        else:
            aim = event["target"] and [event["target"], event["attack"], 0]
            who = None if event["party"] else event["who"]
            command = ["check", who, event["trait"], event["asked"], aim]
        again(ui, event, command, [(name, sides) for name in names])
    return key if key in HUMOUR_KEYS else None


def _draw_check(ui: "Ui", canvas: "Canvas", event: "Telling") -> None:
    success, asked = event["success"], event["asked"]
    canvas.headline(3, ("✓ " if success else "✗ ") + rung_name(event["total"]))
    verdict = "Meets" if success else "Misses"
    if event["total"] > event["difficulty"]:
        verdict = "Beats"
    label = " (%s)" % titled(asked) if isinstance(asked, str) else ""
    line = "%s %s" % (verdict, rung_name(event["difficulty"]))
    canvas.centre(5, line + label if width(line + label) <= 128 else line)
    working = "%s  dice %+d" % (rung_name(event["rung"]), sum(event["dice"]))
    penalties = reasons(event["penalties"])
    whole = (working + "  " + penalties).strip()
    canvas.centre(6, whole if width(whole) <= 128 else penalties)
    ui.lights = result.glow(success)


def _draw_opposed(ui: "Ui", canvas: "Canvas", event: "Telling") -> None:
    margin = event["margin"]
    for side, x in enumerate((30, 98)):
        canvas.text(3, rung_name(event["totals"][side]), x, CENTRE)
    if margin:
        ending = " by %d" % abs(margin)
        name = event.name(event["who"][margin < 0])
        canvas.headline(4, "✓ " + fit(name, 118 - width(ending)) + ending)
        ui.lights = lights.half(margin < 0, lights.GREEN)
    else:
        canvas.centre(5, "A tie. Nothing changes.")
        ui.lights = lights.CHOOSING
    canvas.text(6, reasons(event["penalties"]))
