"""The result of a roll that belongs to no game's rules."""

from handheld.screens.dice import repertoire, result, send, spread
from handheld.screens.shell.results import is_ours
from handheld.ui import font
from handheld.ui.canvas import fit
from handheld.ui.inputs import HOLD, ROLL, TURN
from tablecore.common.rolls.facts import PrivateRoll
from tablecore.expression import parse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.screens.dice import Wanted
    from handheld.ui import Flow, Next, Ui
    from tablecore.common.rolls.facts import Roll
    from tablecore.dice.outcome import Outcome
    from tablecore.story import Story

_NAME_ROOM = 96
_SHORT_NAME = 30  # which leaves room for every hint
_BESIDE_SHOW = 46
_ROLL, _KNOB = font.columns("Roll:"), font.columns("  ↻")
_ALL, _SHOW = font.columns("  ↻:dice  OK:done"), font.columns(" ↻ hold OK:show")
_CORNERS = {"private_roll": "private", "show_roll": "shown"}


def show(ui: "Ui", story: "Story") -> "Flow[Next]":
    if made := repertoire.seen(ui, story):
        return _show(ui, story, made)
    from handheld.screens.dice import private

    return private.veil(ui, story)


def _show(ui: "Ui", story: "Story", made: "Roll") -> "Flow[Next]":
    dice, label, outcome = _read(ui, made)
    title, ours = _whose(ui, story, made) + dice, is_ours(ui, story.event.tag)
    serial = story.facts.serial if isinstance(story.facts, PrivateRoll) else 0
    if serial:
        # Back after a request, it may be on a handheld that was put down and lit up by itself.
        is_back, ui.memory["unveiled"] = (
            ui.memory.get("unveiled") == story.event.tag,
            story.event.tag,
        )
        if is_back and not (yield from result.wait(ui, story, lambda: _draw_cover(ui))):
            return None
    if not made.entered:
        sides, shown, _ = spread.first_dice(outcome)
        yield from result.tumble(ui, story, title + " ", [shown], sides)
    choices = repertoire.recent(ui) + repertoire.saved(ui, ui.who) + repertoire.plain()
    choices, choice = repertoire.distinct(choices) if ours else [], 0
    room = _BESIDE_SHOW if serial else _NAME_ROOM
    names = ["again"] + [fit(repertoire.row(each)[0], room) for each, _ in choices[1:]]

    def draw() -> None:
        canvas = ui.canvas
        if not canvas.recall(made):
            corner = _CORNERS.get(story.event.kind) or result.corner(story)
            ui.page(title + " ", "" if ours else result.hints(ui, story), corner)
            spread.draw(canvas, outcome, label)
            canvas.keep(made)
        if ours:
            canvas.sprite(7, [_hint(font.columns(names[choice]), bool(serial))])

    while (key := (yield from result.wait(ui, story, draw, ours, bool(serial)))) == TURN:
        choice = (choice + ui.clicks) % len(choices)
    if key == HOLD:
        return lambda ui: _make_public(ui, serial)
    if key != ROLL:
        return result.leave(ui, story, key)
    wanted = choices[choice]
    if made.entered:
        return result.leave(ui, story, key, lambda dice: send(ui, wanted, dice), _own(wanted[0]))
    return lambda ui: _again(ui, wanted)


def _read(ui: "Ui", made: "Roll") -> "tuple[str, str, Outcome]":
    """The parser is let go, as it would leave no heap to draw the largest roll."""
    loaded = ui.heap.loaded()
    expression = parse(made.expression)
    ui.heap.unload(loaded)
    return expression.unlabelled(), expression.label, expression.replay(made.dice)


def _draw_cover(ui: "Ui") -> None:
    ui.page("In private ", "Any key:look").centre(3, "Your roll is covered.")


def _again(ui: "Ui", wanted: "Wanted") -> "Flow[None]":
    from handheld.screens.dice import roll_key

    return roll_key.run(ui, wanted)


def _make_public(ui: "Ui", serial: int) -> "Flow[None]":
    from tablecore.common.rolls import commands as rolls

    return ui.send(rolls.show_roll, serial)


def _whose(ui: "Ui", story: "Story", made: "Roll") -> str:
    name = story.name(made.who) if made.who else story.sender() or "Host" * ui.node.is_chained()
    return name and ui.fit(name, 44) + ": "


def _hint(name: bytes, can_show: bool) -> bytes:
    """In columns, as a click has no time to make a str."""
    return _ROLL + name + (_SHOW if can_show else _ALL if len(name) <= _SHORT_NAME else _KNOB)


def _own(name: str) -> "list[tuple[str, list[int]]] | None":
    """The dice to ask a player for, if their number is known beforehand."""
    expression = parse(name)
    sides = expression.sides()
    return [(name, sides)] if sides and len(sides) == expression.most_thrown() else None
