"""Setting a check up, with its exact chance always in view."""

from handheld import font
from handheld.canvas import RIGHT, fit, width
from handheld.screens.dice import READY_HINTS, ask_for
from handheld.screens.steel import reasons
from handheld.screens.steel.picker import pick
from handheld.ui import BACK, HOLD, HUMOUR_KEYS, OK, ROLL, TURN
from tablecore import ranges, steel
from tablecore.checks import Refused
from tablecore.odds import percent
from tablecore.throws import USUAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handheld.ui import Flow, Ui

_TARGET, _ATTACK, _STEP = HUMOUR_KEYS
_DIFFICULTIES: "list[Any]" = list(steel.RELATIVE)
_DIFFICULTIES += range(steel.TERRIBLE, steel.LEGENDARY + 1)


def run(ui: "Ui", opposed: bool) -> "Flow[None]":
    if opposed and len(ui.table.cast()) < 2:
        raise Refused("An opposed check takes two characters")
    picked = yield from pick(ui, "Who tries? ")
    if not picked:
        return
    check = _Check(ui, *picked)
    if opposed:
        picked = yield from pick(ui, "Who resists? ", check.who)
        if not picked:
            return
        check.oppose(picked[0], picked[1])
    yield from check.settle()


class _Check:
    def __init__(self, ui: "Ui", who: int, place: int, party: bool) -> None:
        self._ui, self._party = ui, party
        self.who = ui.who = who
        character = ui.table.character(who)
        self._name = character.name
        self._trait, self._rung = steel.traits(character)[place]
        self._choices = _DIFFICULTIES  # what the knob turns through
        self._choice = steel.RELATIVE.index("normal")
        self._target = self._move = self._penalty = 0
        self._attack: str | None = None
        self._forbidden = ""

    def oppose(self, rival: int, place: int) -> None:
        self._target, self._choice = rival, place
        self._choices = steel.traits(self._ui.table.character(rival))

    def settle(self) -> "Flow[None]":
        ui, key = self._ui, None
        while key != BACK:
            if key != TURN:  # a click changes nothing but the difficulty and the chance
                self._draw_terms()
            self._draw_chance()
            key = yield from ui.read(hold=True)
            if key == TURN:
                self._choice = (self._choice + ui.clicks) % len(self._choices)
            elif key == _TARGET and self._choices is _DIFFICULTIES:
                yield from self._aim()
            elif key == _ATTACK and self._target:
                self._attack = steel.ATTACKS[(steel.ATTACKS.index(self._attack) + 1) % 3]
            elif key == _STEP and self._target:
                self._move = self._move - 1 if self._move >= 0 else 1  # stay, closer, away
            elif key in (ROLL, OK, HOLD) and not self._forbidden:  # noqa: SIM102
                if (yield from self._roll(key == HOLD)):
                    return

    def _aim(self) -> "Flow[None]":
        from handheld.screens.steel.moves import pick_other

        target = yield from pick_other(self._ui, self.who, "Target ", "Nobody", self._target)
        if target is not None:
            self._target, self._move = target, 0
            if target:
                near = ranges.between(self._ui.table, self.who, target) <= ranges.NEAR
                self._attack = "melee" if near else "ranged"

    def _roll(self, own: bool) -> "Flow[bool]":
        choice, throws = self._choices[self._choice], [(self._name, USUAL["4dF"])]
        if self._choices is _DIFFICULTIES:
            aim = [self._target, self._attack, self._move] if self._target else None
            command = ["check", None if self._party else self.who, self._trait, choice, aim]
        else:
            throws.append((self._ui.table.character(self._target).name, USUAL["4dF"]))
            sides = [[self.who, self._target], [self._trait, choice[0]]]
            command = ["opposed_check"] + sides + [self._attack, self._move]
        return ask_for(self._ui, command, throws if own else None)

    def _draw_terms(self) -> None:
        ui, rung = self._ui, steel.rung_name(self._rung)
        room = 116 - width(rung)
        name = fit(self._name, max(room // 2, room - width(self._trait)))
        self._title = "%s: %s " % (name, fit(self._trait, room - width(name))), READY_HINTS, rung
        self._lines, self._penalty, self._forbidden = ["", "", "B:attack or move"], 0, ""
        if not self._target:
            return
        before = ranges.between(ui.table, self.who, self._target)
        try:
            penalties = steel.penalties(before, self._attack, self._move)
        except Refused as reason:
            penalties, self._forbidden = [], str(reason)
        self._penalty = sum(amount for amount, _ in penalties)
        after = min(len(ranges.RANGES) - 1, max(0, before + self._move))
        attack = self._attack and steel.titled(self._attack) + ": "
        where = ", " + "→" * abs(self._move) + steel.titled(ranges.RANGES[after])
        target = fit(ui.table.character(self._target).name, 128 - width((attack or "") + where))
        keys = "B:target  " * (self._choices is _DIFFICULTIES) + "S:attack  T:step"
        self._lines = [(attack or "") + target + where, reasons(penalties), keys]

    def _draw_chance(self) -> None:
        canvas, choice = self._ui.page(*self._title), self._choices[self._choice]
        for row, line in enumerate(self._lines, 4):
            canvas.centre(row, line)
        if self._choices is _DIFFICULTIES:
            difficulty = steel.difficulty(self._rung, choice)
            label = steel.titled(choice) if isinstance(choice, str) else "Fixed"
            label += ": needs"
            count, throws = steel.chance(difficulty - self._rung - self._penalty), 81
            notes = "", "%d/81" % count
        else:
            label, difficulty = "vs %s:" % choice[0], choice[1]
            count, ties = steel.opposed_chances(self._rung + self._penalty - difficulty)
            throws, notes = 81 * 81, ("to win", "tie " + percent(ties, 81 * 81))
        canvas.text(1, label, 74, RIGHT, 74)
        canvas.text(1, steel.rung_name(difficulty), 76)
        if self._forbidden:
            canvas.centre(2, "✗ Not allowed")
            canvas.centre(3, self._forbidden)
        else:
            canvas.sprite(2, font.double(percent(count, throws)), 80, RIGHT)
            canvas.text(2, notes[0], 129, RIGHT)
            canvas.text(3, notes[1], 129, RIGHT)
