"""Spelling with one knob."""

from handheld.ui import font
from handheld.ui.canvas import CENTRE, MIDDLE, width
from handheld.ui.inputs import BACK, HOLD, HUMOUR_KEYS, OK, ROLL, TURN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Ui

# Capitals and small letters are listed apart, as MicroPython changes the case of ASCII alone.
_ALPHABETS = (
    ("ABCDEFGHIJKLMNOPQRSTUVWXYZ'-.0123456789", "abcdefghijklmnopqrstuvwxyz'-.0123456789"),
    (
        "ÀÁÂÃÄÅĀĂĄÆÇĆČĎĐÈÉÊËĒĘĚĞÌÍÎÏĪİŁÑŃŇÒÓÔÕÖØŐŒŘŚŞŠȘßŤȚÞÙÚÛÜŪŮŰÝŹŻŽ",
        "àáâãäåāăąæçćčďðèéêëēęěğìíîïīıłñńňòóôõöøőœřśşšșßťțþùúûüūůűýźżž",
    ),
)
_CASE, _SPACE, _ACCENTS = HUMOUR_KEYS


def run(ui: "Ui", title: str, text: str, longest: int) -> "Flow[str | None]":
    """The text, or None if every letter is rubbed out and Back is pressed once more."""
    accented, small, place = 0, bool(text), 0
    while True:
        letters = _ALPHABETS[accented][small]
        _draw(ui, title, text, longest, letters, place)
        key = yield from ui.read(hold=True)
        if key == TURN:
            place = (place + ui.clicks) % len(letters)
        elif key in (OK, _SPACE) and len(text) < longest:
            text += letters[place] if key == OK else " "
            small = key == OK
        elif key == _CASE:
            small = not small
        elif key == _ACCENTS:
            accented, place = 1 - accented, 0
        elif key == BACK and text:
            text = text[:-1]
            small = small and bool(text)
        elif key in (BACK, ROLL, HOLD):
            return text.strip() or None


def _draw(ui: "Ui", title: str, text: str, longest: int, letters: str, place: int) -> None:
    hints = "OK:add " * (len(text) < longest) + ("Back:erase Roll:done" if text else "Back:leave")
    canvas = ui.page(title + " ", hints, "%d/%d" % (len(text), longest))
    while width(text) > 120:
        text = text[1:]
    canvas.text(1, text + "_")
    canvas.sprite(3, font.double(letters[place]))
    for step in (-3, -2, -1, 1, 2, 3):
        x = MIDDLE + 9 * step + (5 if step > 0 else -5)
        canvas.text(4, letters[(place + step) % len(letters)], x, CENTRE)
    canvas.centre(6, "B:case  " + "S:space  " * (len(text) < longest) + "T:accents")
