"""Any dice, from three keys with two wheels each."""

from handheld.screens.dice import READY_HINTS, chance, roll
from handheld.screens.dice.dial import BONUS, COUNT, EXPLODE, KEEP, SIDES, TARGET, Dial
from handheld.ui import font
from handheld.ui.canvas import CENTRE
from handheld.ui.inputs import BACK, HOLD, HUMOUR_KEYS, OK, ROLL, TURN
from tablecore.dice.sides import name_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Ui

_LABELS = ("B:count", "S:sides", "T:add")
_CENTRES = (20, 62, 106)
_REST_MS = 200


def run(ui: "Ui") -> "Flow[bool]":
    """Whether anything was rolled."""
    dial, title = _as_last_set(ui), "In private " if ui.settings["in_private"] else "Any dice "
    while key := (yield from _set(ui, dial, title, True)):
        own = dial.sides() if key == HOLD else None
        if (yield from roll(ui, (dial.written(), None), own)):
            return True
    return False


def to_save(ui: "Ui") -> "Flow[str | None]":
    dial = _as_last_set(ui)
    return dial.written() if (yield from _set(ui, dial, "Dice to save ", False)) else None


def _as_last_set(ui: "Ui") -> Dial:
    return Dial(*(ui.recalled.any_dice or ([[1, 20]], 0, 0, None)))


def _set(ui: "Ui", dial: Dial, title: str, rolls: bool) -> "Flow[str | None]":
    """The key that ends it, or None for Back.

    A click redraws only its wheel. What follows from that is drawn once the knob rests.
    """
    wheel = COUNT
    key: str | None = OK
    while dial.terms:
        if key != TURN:
            hints = "↻ Roll:roll" if dial.explodes() else READY_HINTS
            _draw_backdrop(ui, dial, wheel, title, hints if rolls else "↻ Roll:done")
            had_room, term = dial.has_room(), dial.terms[-1]
            has_more = wheel >= KEEP or term.drop or term.hot or dial.has_test()
        ui.canvas.recall("any dice")
        _draw_wheel(ui, dial, wheel)
        if key is None and dial.has_test():
            ui.canvas.centre(1, chance.words(dial))
        rest = ui.now() + _REST_MS if key and has_more else None
        key = yield from ui.read(hold=True, until=rest)
        if key == TURN:
            dial.turn(wheel, ui.clicks)
            if wheel == COUNT and had_room != dial.has_room():
                key = None  # the hints change
        elif key in HUMOUR_KEYS:
            column = HUMOUR_KEYS.index(key)
            wheel = column + KEEP if wheel == column else column
        elif key == OK and dial.has_room():
            dial.add()
            wheel = COUNT
        elif key == BACK:
            dial.terms.pop()
        elif key == ROLL or (key == HOLD and rolls and not dial.explodes()):
            ui.recalled.any_dice = dial.stored()
            return key
    return None


def _draw_backdrop(ui: "Ui", dial: Dial, turning: int, title: str, hints: str) -> None:
    earlier = "".join([term.written(dial.each) for term in dial.terms[:-1]]).lstrip("+")
    canvas = ui.page(earlier + " and " if earlier else title, hints)
    if turning != TARGET and not dial.has_test():
        canvas.centre(1, "Same key again for more")
    for column, x in enumerate(_CENTRES):
        canvas.text(4, "▶" * (column == turning) + _LABELS[column], x, CENTRE)
    for wheel in range(TARGET + 1):
        if wheel != turning:
            _draw_wheel(ui, dial, wheel, "")
    more = "OK:more dice  " * dial.has_room()
    canvas.centre(6, more + ("Back:drop" if earlier else "Back:leave"))
    canvas.keep("any dice")


def _draw_wheel(ui: "Ui", dial: Dial, wheel: int, mark: str = "▶") -> None:
    text, x = _reading(dial, wheel), _CENTRES[wheel % KEEP]
    if wheel < KEEP:
        ui.canvas.sprite(2, font.double(text), x)
    else:
        ui.canvas.text(5, mark + text, x, CENTRE)


def _reading(dial: Dial, wheel: int) -> str:
    term = dial.terms[-1]
    if wheel == COUNT:
        return "%d" % term.count
    if wheel == SIDES:
        return "d" + name_of(term.sides)
    if wheel == BONUS:
        return "%+d" % dial.bonus
    if wheel == EXPLODE:
        return "! on %d%s" % (term.lowest_hot(), "+" * (term.hot > 1)) if term.hot else "no !"
    if wheel == TARGET:
        if dial.each is not None:
            return "each %d+" % term.success(dial.each)
        return "sum %d+" % dial.target if dial.target else "no goal"
    if not term.drop:
        return "keep all"
    if abs(term.count) == 1:
        return "adv" if term.drop > 0 else "disadv"
    return "%s %d" % ("high" if term.drop > 0 else "low", term.kept())
