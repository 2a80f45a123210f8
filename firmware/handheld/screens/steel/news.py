"""What an event of Blood, Sweat & Steel did. A check's result is in the ladder's words."""

from handheld.screens import verbs
from handheld.screens.dice import result
from handheld.screens.shell.results import is_latest, retell
from handheld.screens.steel import heading, reasons
from handheld.ui import lights
from handheld.ui.canvas import CENTRE, width
from tablecore.dice.sides import USUAL
from tablecore.steel.facts import Check, OpposedCheck
from tablecore.steel.rules import rung_name
from tablecore.words import titled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Next, Ui
    from handheld.ui.canvas import Canvas
    from tablecore.story import Story

TOASTS = {"set_range": "Range set", "move": "Moved"}


def show(ui: "Ui", story: "Story") -> "Flow[Next]":
    if isinstance(story.facts, (Check, OpposedCheck)) and is_latest(ui, story):
        return (yield from _show_check(ui, story.facts, story))
    return None


def remind(ui: "Ui", story: "Story") -> "Flow[None]":
    if isinstance(story.facts, (Check, OpposedCheck)):
        yield from retell(ui, story)


def _show_check(ui: "Ui", facts: "Check | OpposedCheck", story: "Story") -> "Flow[Next]":
    if isinstance(facts, Check):
        names, throws = [story.name(facts.who)], [facts.dice]
        title = heading(ui, names[0], ": ", facts.trait, result.corner(story))
    else:
        names, throws = [story.name(who) for who in facts.who], facts.dice
        title = heading(ui, names[0], " vs ", names[1], result.corner(story))
    sides = USUAL["4dF"]

    def draw() -> None:
        canvas = ui.page(title, result.hints(ui, story), result.corner(story))
        result.lay(canvas, throws, sides)
        if isinstance(facts, Check):
            _draw_check(ui, canvas, facts)
        else:
            _draw_opposed(ui, canvas, facts, names)

    yield from result.tumble(ui, story, title, throws, sides)
    key = yield from result.wait(ui, story, draw)
    own = [(name, sides) for name in names]
    return result.leave(ui, story, key, lambda dice: _again(ui, facts, dice), own)


def _again(ui: "Ui", facts: "Check | OpposedCheck", dice: "list[int] | None") -> "Flow[None]":
    """From where the character now stands, so with no further step."""
    if isinstance(facts, OpposedCheck):
        return ui.send(verbs.opposed_check, facts.who, facts.traits, facts.attack, 0, dice)
    aim = [facts.target, facts.attack, 0] if facts.target else None
    who = None if facts.party else facts.who
    return ui.send(verbs.check, who, facts.trait, facts.asked, aim, dice)


def _draw_check(ui: "Ui", canvas: "Canvas", facts: Check) -> None:
    success, asked = facts.success, facts.asked
    canvas.headline(3, ("✓ " if success else "✗ ") + rung_name(facts.total))
    verdict = "Meets" if success else "Misses"
    if facts.total > facts.difficulty:
        verdict = "Beats"
    label = " (%s)" % titled(asked) if isinstance(asked, str) else ""
    line = "%s %s" % (verdict, rung_name(facts.difficulty))
    canvas.centre(5, line + label if width(line + label) <= 128 else line)
    working = "%s  dice %+d" % (rung_name(facts.rung), sum(facts.dice))
    penalties = reasons(facts.penalties)
    whole = (working + "  " + penalties).strip()
    canvas.centre(6, whole if width(whole) <= 128 else penalties)
    ui.glow(result.glow(success))


def _draw_opposed(ui: "Ui", canvas: "Canvas", facts: OpposedCheck, names: list[str]) -> None:
    margin = facts.margin
    for side, x in enumerate((30, 98)):
        canvas.text(3, rung_name(facts.totals[side]), x, CENTRE)
    if margin:
        ending = " by %d" % abs(margin)
        name = names[margin < 0]
        canvas.headline(4, "✓ " + ui.fit(name, 118 - width(ending)) + ending)
        ui.glow(lights.half(margin < 0, lights.GREEN))
    else:
        canvas.centre(5, "A tie. Nothing changes.")
        ui.glow(lights.CHOOSING)
    canvas.text(6, reasons(facts.penalties))
