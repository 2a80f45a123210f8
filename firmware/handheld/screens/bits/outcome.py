"""The result of a test."""

from handheld.screens import verbs
from handheld.screens.dice import result
from handheld.ui.canvas import width
from tablecore.bits.facts import Test
from tablecore.bits.game import VALUES
from tablecore.dice.sides import USUAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Next, Ui
    from tablecore.story import Story


def show(ui: "Ui", facts: Test, story: "Story") -> "Flow[Next]":
    name, value, sides = story.name(facts.who), VALUES[facts.value], USUAL["2d6"]
    title = "%s: %s " % (ui.fit(name, 116 - width(value + result.corner(story))), value)
    success, edge = facts.success, facts.edge
    headline = "CRITICAL" if facts.critical else "Success" if success else "Failure"

    def draw() -> None:
        canvas = ui.page(title, result.hints(ui, story), result.corner(story))
        result.lay(canvas, [facts.dice], sides)
        canvas.headline(3, ("✓ " if success else "✗ ") + headline)
        canvas.centre(5, _verdict(facts))
        reason = " %+d %s" % (edge, "adv." if edge > 0 else "disadv.") if edge else ""
        terms = sum(facts.dice), facts.rating, reason, facts.total
        canvas.centre(6, "Dice %d %+d%s = %d" % terms)
        ui.glow(result.glow(success))

    yield from result.tumble(ui, story, title, [facts.dice], sides)
    key = yield from result.wait(ui, story, draw)
    return result.leave(ui, story, key, lambda dice: _again(ui, facts, dice), [(name, sides)])


def _again(ui: "Ui", facts: Test, dice: "list[int] | None") -> "Flow[None]":
    return ui.send(
        verbs.test, facts.who, facts.value, facts.threat, facts.edge > 0, facts.edge < 0, dice
    )


def _verdict(facts: Test) -> str:
    if facts.critical:
        return "Doubles %s at threat %d" % ("pass" if facts.success else "fail", facts.threat)
    verb = "meets" if facts.success else "misses"
    return "%d %s threat %d" % (facts.total, verb, facts.threat)
