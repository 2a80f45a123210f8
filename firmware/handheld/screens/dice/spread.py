"""A roll as it lies: the dice, the large number, and what that means."""

from handheld.drivers.oled import WIDTH
from handheld.screens.dice import faces
from handheld.ui import font
from handheld.ui.canvas import wrap
from tablecore.dice.sides import FUDGE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui.canvas import Canvas
    from tablecore.dice.outcome import Outcome


def first_dice(outcome: "Outcome") -> list[list[int]]:
    """The sides, the faces and the marks of as many as can be drawn."""
    dice = [die for _, die in zip(range(faces.MOST_IN_A_ROW), outcome.shown())]
    return [[die[part] for die in dice] for part in range(3)]


def draw(canvas: "Canvas", outcome: "Outcome", label: str) -> None:
    verdict = outcome.verdict()
    caption = " · ".join([words for words in (verdict, label) if words])
    row = _draw_dice(canvas, outcome, 2 if caption else 3)
    is_signed = outcome.figure() and not verdict and any(s <= FUDGE for s, _, _ in outcome.shown())
    figure = ("%+d" if is_signed else "%d") % outcome.figure()
    large = font.large(figure)
    canvas.sprite(row, large if len(large[0]) <= WIDTH else font.double(figure))
    if caption:
        canvas.centre(6, caption)


def _draw_dice(canvas: "Canvas", outcome: "Outcome", most_lines: int) -> int:
    """Pictures if they fit, or else words. Returns the next free row."""
    sides, shown, fates = first_dice(outcome)
    picture = faces.picture(shown, sides, fates=fates)
    if len(shown) == outcome.count() and len(picture[0]) <= WIDTH:
        canvas.sprite(1, picture)
        return 3
    lines = wrap(outcome.written()[:150])
    if len(lines) > most_lines:
        lines = lines[: most_lines - 1] + ["… the rest are in the log"]
    for row, line in enumerate(lines, 1):
        canvas.centre(row, line)
    return max(3, len(lines) + 1)
