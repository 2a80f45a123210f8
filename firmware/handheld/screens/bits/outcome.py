"""The result of a test."""

from handheld.canvas import fit, width
from handheld.screens.bits import return_to_trial
from handheld.screens.dice import again, result
from handheld.ui import HUMOUR_KEYS, ROLL
from tablecore.bits import VALUES
from tablecore.throws import USUAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Ui
    from tablecore.story import Telling


def show(ui: "Ui", event: "Telling") -> "Flow[str | None]":
    name, value, sides = event.name(event["who"]), VALUES[event["value"]], USUAL["2d6"]
    title = "%s: %s " % (fit(name, 116 - width(value + result.corner(event))), value)
    success, edge = event["success"], event["edge"]
    headline = "CRITICAL" if event["critical"] else "Success" if success else "Failure"

    def draw() -> None:
        canvas = ui.page(title, result.HINTS, result.corner(event))
        result.lay(canvas, [event["dice"]], sides)
        canvas.headline(3, ("✓ " if success else "✗ ") + headline)
        canvas.centre(5, _verdict(event))
        reason = " %+d %s" % (edge, "adv." if edge > 0 else "disadv.") if edge else ""
        terms = sum(event["dice"]), event["rating"], reason, event["total"]
        canvas.centre(6, "Dice %d %+d%s = %d" % terms)
        ui.lights = result.glow(success)

    yield from result.tumble(ui, event, title, [event["dice"]], sides)
    key = yield from result.wait(ui, event, draw)
    return_to_trial(ui)
    if key == ROLL:
        command = ["test", event["who"], event["value"], event["threat"], edge > 0, edge < 0]
        again(ui, event, command, [(name, sides)])
    return key if key in HUMOUR_KEYS else None


def _verdict(event: "Telling") -> str:
    if event["critical"]:
        return "Doubles %s at threat %d" % ("pass" if event["success"] else "fail", event["threat"])
    verb = "meets" if event["success"] else "misses"
    return "%d %s threat %d" % (event["total"], verb, event["threat"])
