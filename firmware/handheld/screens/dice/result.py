"""What every result does: the dice tumble, and then lie there until a key or the next event."""

from handheld.screens.catalog import UNDO
from handheld.screens.dice import ask_for, faces
from handheld.screens.shell.results import give_way, is_latest, is_ours
from handheld.ui import lights
from handheld.ui.inputs import BACK, HUMOUR_KEYS, ROLL, TURN
from tablecore.dice.sides import faces_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from handheld.drivers.ring import Colour
    from handheld.screens.dice import Send, Throws
    from handheld.ui import Flow, Next, Ui
    from handheld.ui.canvas import Canvas
    from tablecore.story import Story

_FRAMES = 6
_FRAME_MS = 75


def hints(ui: "Ui", story: "Story") -> str:
    return "Roll:again " * is_ours(ui, story.event.tag) + "OK:done Back:undo"


def tumble(
    ui: "Ui", story: "Story", title: str, throws: list[list[int]], sides: list[int]
) -> "Flow[None]":
    """Only a show: the event is already saved. The dice come to rest from left to right."""
    is_at_rest = _were_entered(story) or ui.recalled.tumbled == story.event.tag
    ui.recalled.tumbled = story.event.tag  # back from an undo, it must not look like a new roll
    for left in range(0 if is_at_rest else _FRAMES, 0, -1):
        shown = [
            [
                _turned(face, sides[at], left * (at + 1), left + at > 3)
                for at, face in enumerate(each)
            ]
            for each in throws
        ]
        lay(ui.page(title, "Any key:skip"), shown, sides)
        ui.glow([lights.WHITE if (led + left) % 6 == 0 else lights.OFF for led in range(12)])
        until = ui.now() + _FRAME_MS
        while ui.now() < until:
            if not is_latest(ui, story) or (yield from ui.read(until=until)):
                return


def lay(canvas: "Canvas", throws: list[list[int]], sides: list[int]) -> None:
    """One throw in the middle, or one for each side."""
    if len(throws) == 1:
        canvas.sprite(1, faces.picture(throws[0], sides))
    else:
        for each, x in zip(throws, (30, 98)):
            canvas.sprite(1, faces.picture(each, sides, 1), x)


def wait(
    ui: "Ui", story: "Story", draw: "Callable[[], None]", turns: bool = False, holds: bool = False
) -> "Flow[str | None]":
    """The next key, or TURN or HOLD if asked for, or None once play has moved on.

    Only whoever made a roll may make it again.
    """
    key, ours = None, is_ours(ui, story.event.tag)
    while is_latest(ui, story):
        if key != TURN:
            draw()
        key = yield from ui.read(holds)
        if key and (turns or key != TURN) and (ours or key != ROLL):
            return key
    give_way(ui)
    return None


def leave(
    ui: "Ui",
    story: "Story",
    key: "str | None",
    again: "Send | None" = None,
    own: "Throws | None" = None,
) -> "Next":
    """Where a key leads. Whoever entered their `own` dice is asked for the next."""

    def roll_again(ui: "Ui") -> "Flow[None]":
        if again:
            yield from ask_for(ui, again, own)

    own = own if _were_entered(story) else None
    ui.unread(key if key in HUMOUR_KEYS else None)
    return UNDO if key == BACK else roll_again if key == ROLL and again else None


def glow(success: bool) -> "list[Colour]":
    return lights.arc(12, lights.GREEN) if success else [lights.HUMOURS[0], lights.OFF] * 6


def corner(story: "Story") -> str:
    return "entered" if _were_entered(story) else ""


def _were_entered(story: "Story") -> bool:
    return bool(getattr(story.facts, "entered", False))


def _turned(face: int, sides: int, turns: int, moving: bool) -> int:
    options = faces_of(sides)
    return (
        options[(face - options[0] + turns * turns // 2 + turns) % len(options)] if moving else face
    )
