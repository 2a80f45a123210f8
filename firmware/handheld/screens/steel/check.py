"""Setting a check up: who rolls and with what, and then its terms, with the chance in view."""

from handheld.screens import verbs
from handheld.screens.dice import READY_HINTS, ask_for
from handheld.screens.steel import heading, reasons
from handheld.screens.steel.moves import pick_other
from handheld.ui import font
from handheld.ui.canvas import LEFT, RIGHT, fit, width
from handheld.ui.inputs import BACK, HOLD, HUMOUR_KEYS, OK, ROLL, TURN
from handheld.ui.widgets import INDENT, ROWS, page_of
from tablecore import keys
from tablecore.characters.party import MOST_CHARACTERS
from tablecore.checks import Refused
from tablecore.dice.odds import percent
from tablecore.dice.sides import USUAL
from tablecore.steel import ranges, rules
from tablecore.steel.game import LADDER, LEGENDARY, TERRIBLE
from tablecore.words import titled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handheld.screens.dice import Throws
    from handheld.ui import Flow, Ui
    from handheld.ui.canvas import Canvas

    Choice = tuple[str, int, Any]  # a stop of the knob: its words, its rung, its name in a command

_TARGET, _ATTACK, _STEP = HUMOUR_KEYS
_CHANGED = "A sheet has changed elsewhere. Pick again"
_FIXED = range(TERRIBLE, LEGENDARY + 1)
_PARTY = HUMOUR_KEYS[1]
_PLACES = 256 // MOST_CHARACTERS  # more than a sheet has traits
_TRAITS_AT = 42


def run(ui: "Ui", opposed: bool) -> "Flow[None]":
    if opposed and len(ui.table.cast()) < 2:
        raise Refused("An opposed check takes two characters")
    picked = yield from _pick_trait(ui)
    if not picked:
        return
    check = _Check(ui, *picked)
    ui.point_at(check.who)
    if opposed:
        picked = yield from _pick_trait(ui, check.who)
        if not picked:
            return
        check.oppose(picked[0], picked[1])
    yield from check.settle()


class _Check:
    def __init__(self, ui: "Ui", who: int, place: int, party: bool) -> None:
        self._ui, self._party = ui, party
        self.who = who
        self._trait = rules.traits(ui.table.character(who))[place][0]
        self._choices: list[Choice] = []
        self._lettered: list[tuple[bytes, list[bytes], bytes]] = []
        self._choice = rules.RELATIVE.index("normal")
        self._target = self._move = self._penalty = 0
        self._attack: str | None = None
        self._opposed, self._forbidden = False, ""

    def oppose(self, rival: int, place: int) -> None:
        self._target, self._choice, self._opposed, self._choices = rival, place, True, []

    def _read_sheets(self) -> None:
        """Traits are followed by name, as the command finds them so."""
        table = self._ui.table
        if self._party:
            self.who = rules.party_best(table, self._trait)[0]
        character = table.character(self.who)
        traits = rules.traits(character)
        self._name, self._rung = character.name, traits[_place(traits, self._trait)][1]
        if not self._opposed:
            every = rules.RELATIVE + tuple(_FIXED)
            self._choices = [_difficulty(self._rung, asked) for asked in every]
            return
        traits = rules.traits(table.character(self._target))
        if self._choices:
            self._choice = _place(traits, self._choices[self._choice][2])
        self._choices = [
            ("vs %s: %s" % (fit(name, 66), rules.rung_name(rung)), rung, name)
            for name, rung in traits
        ]

    def settle(self) -> "Flow[None]":
        ui, key = self._ui, None
        while key != BACK:
            if key is None:
                self._read_sheets()
            if key != TURN:
                self._draw_terms()
            self._draw_chance()
            key = yield from ui.read(hold=True)
            if key == TURN:
                self._choice = (self._choice + ui.clicks) % len(self._choices)
            elif key == _TARGET and not self._opposed:
                yield from self._aim()
            elif key == _ATTACK and self._target:
                self._attack = rules.ATTACKS[(rules.ATTACKS.index(self._attack) + 1) % 3]
            elif key == _STEP and self._target:
                self._move = self._move - 1 if self._move >= 0 else 1  # stay, closer, away
            elif key in (ROLL, OK, HOLD) and not self._forbidden:
                own = self._throws() if key == HOLD else None
                if (yield from ask_for(ui, self._send, own)):
                    return

    def _aim(self) -> "Flow[None]":
        target = yield from pick_other(self._ui, self.who, "Target ", "Nobody", self._target)
        if target is not None:
            self._target, self._move = target, 0
            if target:
                near = ranges.between(self._ui.table, self.who, target) <= ranges.NEAR
                self._attack = "melee" if near else "ranged"

    def _throws(self) -> "Throws":
        cast = [self.who, self._target] if self._opposed else [self.who]
        return [(self._ui.table.character(who).name, USUAL["4dF"]) for who in cast]

    def _send(self, dice: "list[int] | None") -> "Flow[None]":
        ui, (_, _, choice) = self._ui, self._choices[self._choice]
        if self._opposed:
            cast, traits = [self.who, self._target], [self._trait, choice]
            return ui.send(verbs.opposed_check, cast, traits, self._attack, self._move, dice)
        aim = [self._target, self._attack, self._move] if self._target else None
        who = None if self._party else self.who
        return ui.send(verbs.check, who, self._trait, choice, aim, dice)

    def _draw_terms(self) -> None:
        """The backdrop: all but what the knob changes."""
        rung = rules.rung_name(self._rung)
        title = heading(self._ui, self._name, ": ", self._trait, rung)
        canvas = self._ui.page(title, "", rung)
        self._penalty, self._forbidden = 0, ""
        if self._target:
            self._draw_aim(canvas)
        else:
            canvas.centre(6, "B:attack or move")
        if self._forbidden:
            canvas.centre(2, "✗ Not allowed")
            canvas.centre(3, self._forbidden)
        elif self._opposed:
            canvas.text(2, "to win", 129, RIGHT)
        hints = "Back:leave" if self._forbidden else READY_HINTS
        canvas.centre(7, hints if self._choices[1:] else hints.lstrip("↻ "))
        canvas.keep("check")
        self._letter_chances()

    def _draw_aim(self, canvas: "Canvas") -> None:
        table = self._ui.table
        before = ranges.between(table, self.who, self._target)
        try:
            penalties = rules.penalties(before, self._attack, self._move)
        except Refused as reason:
            penalties, self._forbidden = [], str(reason)
        self._penalty = sum(amount for amount, _ in penalties)
        after = min(len(ranges.RANGES) - 1, max(0, before + self._move))
        attack = titled(self._attack) + ": " if self._attack else ""
        where = ", " + "→" * abs(self._move) + titled(ranges.RANGES[after])
        target = self._ui.fit(table.character(self._target).name, 128 - width(attack + where))
        canvas.centre(4, attack + target + where)
        canvas.centre(5, reasons(penalties))
        canvas.centre(6, "B:target  " * (not self._opposed) + "S:attack  T:step")

    def _letter_chances(self) -> None:
        """For every stop of the knob, as a click has no time for it."""
        self._lettered = []
        for label, against, _ in self._choices:
            lead = self._rung + self._penalty - against
            if self._opposed:
                count, ties = rules.opposed_chances(lead)
                chance, detail = percent(count, 81 * 81), "tie " + percent(ties, 81 * 81)
            else:
                count = rules.chance(-lead)
                chance, detail = percent(count, 81), "%d/81" % count
            self._lettered.append((font.columns(label), font.double(chance), font.columns(detail)))

    def _draw_chance(self) -> None:
        canvas = self._ui.canvas
        label, chance, detail = self._lettered[self._choice]
        canvas.recall("check")
        canvas.sprite(1, [label])
        if not self._forbidden:
            canvas.sprite(3, [detail], 129, RIGHT)
            canvas.sprite(2, chance, 80, RIGHT)


def _place(traits: "list[list[Any]]", name: str) -> int:
    names = [each.lower() for each, _ in traits]
    if name.lower() not in names:
        raise Refused(_CHANGED)
    return names.index(name.lower())


def _difficulty(trait: int, asked: "str | int") -> "Choice":
    rung = rules.difficulty(trait, asked)
    label = titled(asked) if isinstance(asked, str) else "Fixed"
    verb = "" if rung > LEGENDARY else "needs "  # or it would not fit
    return "%s: %s%s" % (label, verb, rules.rung_name(rung)), rung, asked


def _pick_trait(ui: "Ui", rival_of: int = 0) -> "Flow[tuple[int, int, bool] | None]":
    """Who, the place of the trait among theirs, and whether it is rolled as the party's best.

    Everyone's traits are one list, so that this takes one spin.
    """
    cast = [who for who in ui.table.cast() if who != rival_of]
    rows, cursor = bytearray(), 0  # a full table has over 200, so each is packed into a byte
    for index, who in enumerate(cast):
        cursor = len(rows) if who == ui.who else cursor
        for place in range(len(rules.traits(ui.table.character(who)))):
            rows.append(index * _PLACES + place)
    shown, sheets = -1, _sheets(ui, cast)
    # Lettered once, as a click has no time for it.
    room = _TRAITS_AT - INDENT - 3
    names = [font.columns(ui.fit(ui.table.character(who).name, room)) for who in cast]
    words = [font.columns(word) for word in LADDER]
    while True:
        in_view, corner = page_of(cursor, len(rows))
        if in_view[0] != shown:  # a click within the page only moves the mark
            shown = in_view[0]
            if rival_of:
                ui.page("Who resists? ", "↻  " * (len(rows) > 1) + "OK:choose  Back:leave", corner)
            else:
                ui.page("Who tries? ", "↻ " * (len(rows) > 1) + "OK:choose  S:party's best", corner)
            _draw_traits(ui, cast, rows[shown : shown + ROWS], names, words)
        ui.canvas.mark(1 + cursor % ROWS)
        key = yield from ui.read()
        if key is None and _sheets(ui, cast) != sheets:
            raise Refused(_CHANGED)
        who, place = cast[rows[cursor] // _PLACES], rows[cursor] % _PLACES
        if key == TURN:
            cursor = (cursor + ui.clicks) % len(rows)
        elif key in (OK, ROLL):
            return who, place, False
        elif key == _PARTY and not rival_of:
            trait = rules.traits(ui.table.character(who))[place][0]
            return rules.party_best(ui.table, trait) + (True,)
        elif key == BACK:
            return None


def _draw_traits(
    ui: "Ui", cast: list[int], rows: bytearray, names: list[bytes], words: list[bytes]
) -> None:
    for index in {packed // _PLACES for packed in rows}:
        traits = rules.traits(ui.table.character(cast[index]))
        for row, packed in enumerate(rows, 1):
            if packed // _PLACES == index:
                trait, rung = traits[packed % _PLACES]
                word = words[rung - TERRIBLE]
                ui.canvas.sprite(row, [names[index]], INDENT, LEFT)
                ui.canvas.text(row, trait, _TRAITS_AT, room=126 - _TRAITS_AT - len(word))
                ui.canvas.sprite(row, [word], 129, RIGHT)


def _sheets(ui: "Ui", cast: list[int]) -> list[object]:
    return [ui.table.state.get(keys.sheet(who)) for who in cast]
