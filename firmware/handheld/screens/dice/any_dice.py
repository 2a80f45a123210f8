"""Any dice, from three keys with two wheels each. Every setting of them is a sound expression."""

from handheld.screens.dice import READY_HINTS, roll
from handheld.ui import font
from handheld.ui.canvas import CENTRE
from handheld.ui.inputs import BACK, HOLD, HUMOUR_KEYS, OK, ROLL, TURN
from tablecore.dice.odds import share, ways
from tablecore.dice.sides import D66, FUDGE, faces_of, limits, name_of
from tablecore.notation import MOST_DICE, MOST_SIDES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Ui

COUNT, SIDES, BONUS, KEEP, EXPLODE, TARGET = range(6)

_USUAL = (4, 6, 8, 10, 12, 20, 100, FUDGE, D66)
_SIDES = bytes(_USUAL) + bytes([n for n in range(2, MOST_SIDES) if n not in _USUAL])
_MOST_TERMS = 4
_MOST_BONUS = 99
_MOST_TARGET = 999
_LABELS = ("B:count", "S:sides", "T:add")
_CENTRES = (20, 62, 106)
_REST_MS = 200
_MOST_WORK = 1500  # dice times totals
_UNKNOWN = "For odds, ask the desktop"


def _within(value: int, low: int, high: int) -> int:
    return min(high, max(low, value))


class Term:
    def __init__(self, count: int, sides: int, drop: int = 0, hot: int = 0) -> None:
        self.count = count  # negative for dice that are taken away
        self.sides = sides
        most = max(1, abs(count) - 1)
        self.drop = _within(drop, -most, most)  # so many of the lowest, or if negative the highest
        self.hot = hot and _within(hot, 0, len(faces_of(sides)) - 1)  # top faces that explode

    def thrown(self) -> int:
        """One die can only drop a second, which is advantage."""
        return max(abs(self.count), 2 * bool(self.drop))

    def kept(self) -> int:
        return self.thrown() - abs(self.drop)

    def lowest_hot(self) -> int:
        return faces_of(self.sides)[-self.hot]

    def success(self, each: int) -> int:
        """The least face that succeeds. Its top face always does."""
        return min(each, limits(self.sides)[1])

    def written(self, each: "int | None") -> str:
        text = "%s%dd%s" % ("+-"[self.count < 0], self.thrown(), name_of(self.sides))
        if self.drop:
            text += "k%s%d" % ("hl"[self.drop < 0], self.kept())
        if each is not None:
            text += ">=%d" % self.success(each)
        return text + ("!>=%d" % self.lowest_hot() if self.hot > 1 else "!" * self.hot)


class Dial:
    """A roll as it is set on the six wheels."""

    def __init__(self, terms: list[list[int]], bonus: int, target: int, each: "int | None") -> None:
        self.terms = [Term(*term) for term in terms]  # the wheels turn the last
        self.bonus = bonus
        self.target = target  # for the total, or 0
        self.each = each  # or else for each die
        self._turned_yet: set[int] = set()  # the other wheels are as the last roll left them

    def stored(self) -> "tuple[list[list[int]], int, int, int | None]":
        """Plain data, as an object would keep this module in the heap."""
        terms = [[term.count, term.sides, term.drop, term.hot] for term in self.terms]
        return terms, self.bonus, self.target, self.each

    def written(self) -> str:
        text = "".join([term.written(self.each) for term in self.terms]).lstrip("+")
        if self.bonus:
            text += "%+d" % self.bonus
        if self.target:
            return ("%s>=%d" if self.bonus else "(%s)>=%d") % (text, self.target)
        return text

    def sides(self) -> list[int]:
        return [term.sides for term in self.terms for _ in range(term.thrown())]

    def has_test(self) -> bool:
        return bool(self.target) or self.each is not None

    def explodes(self) -> bool:
        return any(term.hot for term in self.terms)

    def has_room(self) -> bool:
        return len(self.terms) < _MOST_TERMS and self._spare(self.terms) > 0

    def add(self) -> None:
        self.terms.append(Term(1, 6))

    def turn(self, wheel: int, clicks: int) -> None:
        self._turned_yet.add(wheel)
        if wheel == SIDES:
            self._forget_last_roll()
        if wheel == BONUS:
            self.bonus = _within(self.bonus + clicks, -_MOST_BONUS, _MOST_BONUS)
        elif wheel == TARGET:
            self._aim(clicks)
        else:
            self.terms[-1] = self._turned(self.terms[-1], wheel, clicks)

    def _forget_last_roll(self) -> None:
        """What was set for one kind of dice is not meant for another."""
        term, turned = self.terms[-1], self._turned_yet
        drop, hot = term.drop * (KEEP in turned), term.hot * (EXPLODE in turned)
        self.terms[-1] = Term(term.count, term.sides, drop, hot)
        self.bonus *= BONUS in turned
        if TARGET not in turned:
            self.target, self.each = 0, None

    def _turned(self, term: Term, wheel: int, clicks: int) -> Term:
        count, sides, drop, hot = term.count, term.sides, term.drop, term.hot
        if wheel == COUNT:  # 0 is stepped over
            most, place = self._spare(self.terms[:-1]), count - (count > 0) + clicks
            count = _within(place + (place >= 0), -most, most)
            drop *= count == term.count  # or one die's advantage would drop one of many
        elif wheel == SIDES:
            sides = _SIDES[(_SIDES.index(bytes([sides])) + clicks) % len(_SIDES)]
        elif wheel == EXPLODE:
            hot += clicks
        elif self._spare(self.terms[:-1]) > 1:  # or there is no room for advantage
            drop += clicks
        if abs(count) == 1 and drop and hot:  # the one die kept could never pass its top face
            drop, hot = (0, hot) if wheel == EXPLODE else (drop, 0)
        return Term(count, sides, drop, hot)

    def _aim(self, clicks: int) -> None:
        """Up from nothing is the total's target. Down is each die's, from its top face."""
        term, place = self.terms[-1], self.target
        low, top = limits(term.sides)
        if self.each is not None:
            place = term.success(self.each) - top - 1
        place = _within(place + clicks, low - top, _MOST_TARGET)
        self.target, self.each = max(0, place), top + 1 + place if place < 0 else None

    def _spare(self, terms: list[Term]) -> int:
        return MOST_DICE - sum([term.thrown() for term in terms])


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
            has_more = wheel >= KEEP or term.drop or term.hot or dial.bonus or dial.has_test()
        ui.canvas.recall("any dice")
        _draw_wheel(ui, dial, wheel)
        if key is None and dial.has_test():
            ui.canvas.centre(1, chance(dial))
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


def chance(dial: Dial) -> str:
    """Of meeting its target, for the rolls whose odds a handheld can find in a moment."""
    if dial.each is None:
        return _chance_of_total(dial)
    return _UNKNOWN if dial.terms[1:] else _chance_of_pool(dial.terms[0], dial.each)


def _chance_of_total(dial: Dial) -> str:
    """A plain sum, in which one die may have advantage or disadvantage."""
    needed, plain, lead = dial.target - dial.bonus, [], [1]
    for term in dial.terms:
        low, high = limits(term.sides)
        faces = high - low + 1
        if term.hot or term.sides == D66 or (term.drop and (term.thrown() > 2 or lead[1:])):
            return _UNKNOWN
        needed -= term.kept() * (low if term.count > 0 else -high)
        if term.drop:  # the higher of two dice is the nth face in 2n - 1 ways
            lead = list(range(1, 2 * faces, 2))
            if term.drop * term.count < 0:
                lead.reverse()
        else:
            plain += [faces] * term.thrown()
    if len(plain) * sum(plain) > _MOST_WORK:
        return _UNKNOWN
    counts = ways(plain)
    met = sum([weight * sum(counts[max(0, needed - at) :]) for at, weight in enumerate(lead)])
    return "Chance: " + share(met, sum(lead) * sum(counts))


def _chance_of_pool(term: Term, each: int) -> str:
    """Of at least one success, and of at least two."""
    options, least = faces_of(term.sides), term.success(each)
    faces, good = len(options), len([face for face in options if face >= least])
    if term.drop or term.count < 0 or term.hot > good:
        return _UNKNOWN
    # Out of faces squared. A die that explodes is one success only if the next one fails.
    none = (faces - good) * faces
    one = (good - term.hot) * faces + term.hot * (faces - good)
    throws = faces ** (2 * term.count)
    some = throws - none**term.count
    several = some - term.count * one * none ** (term.count - 1)
    return "1+: %s   2+: %s" % (share(some, throws), share(several, throws))
