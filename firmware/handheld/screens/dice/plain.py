"""The result of a roll that belongs to no game's rules."""

from handheld.screens import verbs
from handheld.screens.catalog import ROLL_AGAIN, load
from handheld.screens.dice import repertoire, result, roll, spread
from handheld.screens.shell.results import is_latest, is_ours, retell
from handheld.ui import font
from handheld.ui.canvas import fit
from handheld.ui.inputs import HOLD, ROLL, TURN
from tablecore.common.rolls.facts import PrivateRoll, Roll

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.screens.dice import Wanted
    from handheld.ui import Flow, Next, Ui
    from tablecore.story import Story

_NAME_ROOM = 96
_SHORT_NAME = 30  # which leaves room for every hint
_BESIDE_SHOW = 46
_ROLL, _KNOB = font.columns("Roll:"), font.columns("  ↻")
_ALL, _SHOW = font.columns("  ↻:dice  OK:done"), font.columns(" ↻ hold OK:show")
_CORNERS = {"private_roll": "private", "show_roll": "shown"}


def run(ui: "Ui", story: "Story", is_news: bool) -> "Flow[Next]":
    """At power-on it is no news, and is only retold."""
    made = _seen(story)
    if made and is_ours(ui, story.event.tag):
        repertoire.remember(ui, (made.expression, made.who), story.event.kind == "private_roll")
    if not is_news:
        yield from retell(ui, story)
    elif is_latest(ui, story):
        return (yield from _show(ui, story, made) if made else _veil(ui, story))
    return None


def _seen(story: "Story") -> "Roll | None":
    if isinstance(story.facts, Roll):
        return story.facts
    stored = story.secret(PrivateRoll.read(story.event.values).key())
    return Roll.read(stored) if stored else None


def _veil(ui: "Ui", story: "Story") -> "Flow[Next]":
    def draw() -> None:
        canvas = ui.page("Host ", "OK:done Back:undo")
        canvas.sprite(2, font.double("?"))
        canvas.centre(5, "The Host rolls in private.")

    return result.leave(ui, story, (yield from result.wait(ui, story, draw)))


def _show(ui: "Ui", story: "Story", made: "Roll") -> "Flow[Next]":
    (dice, label), outcome = made.parts(), made.outcome()
    title, ours = _whose(ui, story, made) + dice, is_ours(ui, story.event.tag)
    serial = story.facts.serial if isinstance(story.facts, PrivateRoll) else 0
    if serial:
        # Back after a request, it may be on a handheld that was put down and lit up by itself.
        is_back, ui.recalled.unveiled = ui.recalled.unveiled == story.event.tag, story.event.tag
        if is_back and not (yield from result.wait(ui, story, lambda: _draw_cover(ui))):
            return None
    choices = repertoire.to_hand(ui) if ours else []
    if not made.entered:
        sides, shown, _ = spread.first_dice(outcome)
        yield from result.tumble(ui, story, title + " ", [shown], sides)
    choice = 0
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
    return lambda ui: _enter_again(ui, wanted) if made.entered else load(ROLL_AGAIN)(ui, wanted)


def _draw_cover(ui: "Ui") -> None:
    ui.page("In private ", "Any key:look").centre(3, "Your roll is covered.")


def _make_public(ui: "Ui", serial: int) -> "Flow[None]":
    return ui.send(verbs.show_roll, serial)


def _whose(ui: "Ui", story: "Story", made: "Roll") -> str:
    name = made.roller(story) or story.sender() or "Host" * ui.node.is_chained()
    return name and ui.fit(name, 44) + ": "


def _hint(name: bytes, can_show: bool) -> bytes:
    """In columns, as a click has no time to make a str."""
    return _ROLL + name + (_SHOW if can_show else _ALL if len(name) <= _SHORT_NAME else _KNOB)


def _enter_again(ui: "Ui", wanted: "Wanted") -> "Flow[None]":
    """The player is asked for their dice only if the number of them is known beforehand."""
    from tablecore.expression import parse

    expression = parse(wanted[0])
    sides = expression.sides()
    yield from roll(ui, wanted, sides if len(sides) == expression.most_thrown() else None)
