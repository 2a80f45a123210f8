"""A sheet's controls, from the shapes of the fields that the game being played declares."""

from collections.abc import Sequence
from typing import Any

from tablecore import games
from tablecore.characters import party, sheets
from tablecore.characters.fields import (
    KIND,
    MAXIMA,
    NAME,
    NOTE,
    PARTY,
    ROLLS,
    Choice,
    Field,
    Number,
    Numbers,
    Ranked,
    Remark,
    Text,
    Texts,
)
from tablecore.common.counters import counters
from tablecore.words import listed, titled, worded
from tabledial.forms.form import Form, Option, options
from tabledial.games.play import play_of
from tabledial.games.views import views_of
from tabledial.roster import rolls
from tabledial.web.broadcast import View

_MOST_TAPPED = 5  # values of a number that are buttons
_ROLLS_EXAMPLE = "d20+5 to hit\nLongsword: 1d8+3"


class SheetFields:
    """Adds them to a form. Only those that were touched are `changed`, or are sent."""

    def __init__(
        self, form: Form, sheet: View | None, hides_note: bool = False, kind: str = party.KINDS[0]
    ) -> None:
        """With no sheet, it is a newcomer's of that kind. A player chooses no kind or side."""
        self.changed: View = {}
        self.seen: View = {}  # by which the keeper keeps what others have changed meanwhile
        self._form = form
        is_host, game = form.viewer.is_host, form.table.game()
        self.kind: str = sheet["kind"] if sheet else kind
        with form.group(look="fields wide-first"):
            self._add(NAME, sheet["name"] if sheet else "", autofocus=not sheet)
            if is_host:
                self._add(KIND, self.kind)
        self.kind = str(self.changed.get("kind", self.kind))
        offered = sheets.as_kind(sheet, self.kind) if sheet else sheets.usual(self.kind)
        barred = () if is_host else play_of(game).hosts_fields
        own = games.fields_of(game) if game in games.NAMES else ()
        shown = [field for field in own if field.name not in barred]
        single = [field for field in shown if isinstance(field, Choice | Number | Text)]
        for field in shown:
            if field not in single:
                self._add(field, offered[field.name])
        with form.group(look="fields" if is_host else ""):
            for field in single:
                self._add(field, offered[field.name])
        with form.group(look="fields wide-first"):
            self._note(offered[NOTE.name], hides_note)
            if is_host:
                self._add(PARTY, offered[PARTY.name])
        if is_host:
            self._maxima(offered[MAXIMA.name])
        self._add(ROLLS, offered[ROLLS.name])
        if sheet:
            self._warn_of_moves(sheet, offered, [KIND, PARTY, *shown])

    def tidied(self) -> View:
        """As the keeper takes them, since it cannot read saved rolls. Refused for a slip in one."""
        typed = self.changed.get(ROLLS.name)
        return self.changed | ({ROLLS.name: rolls.tidied(typed)} if typed else {})

    def _add(self, field: Field, value: Any, **attributes: object) -> None:
        form, name = self._form, field.name
        label = views_of(form.table.game()).captions.get(name, field.label)
        match field:
            case Text():
                needed = not isinstance(field, Remark)
                now: Any = form.text(
                    name, label, value, maxlength=field.longest, required=needed, **attributes
                )
            case Choice():
                choose = form.select if form.viewer.is_host else form.pick
                now = choose(name, label, in_words(field.options), value)
            case Number():
                low, _, high = field.spans[self.kind]
                now = form.number(name, label, value, low, high)
            case Numbers():
                now = self._numbers(field, label, value)
            case Ranked():
                now = self._ranked(field, self._as_first_seen(field, value))
            case Texts():
                now = self._texts(field, value)
            case _:
                raise TypeError(f"No page has a control for {type(field).__name__}")
        if any(each.partition(".")[0] == name for each in form.values):
            self.changed[name] = now

    def _as_first_seen(self, field: Field, value: list[Any]) -> list[Any]:
        seen = self._form.kept(f"seen {field.name}", value)
        checked: list[Any] = field.unpacked(field.packed(seen, self.kind))
        return checked

    def _numbers(self, field: Numbers, label: str, value: list[int]) -> list[int | None]:
        """One that was left alone is None, which the keeper keeps."""
        form, (low, high) = self._form, field.span(self.kind)
        if high - low >= _MOST_TAPPED:
            with form.group(label, "fields"):
                typed = {
                    name: form.number(name, words, held, 0, field.top)
                    for at, (words, held) in enumerate(zip(field.labels, value, strict=True))
                    if (name := f"{field.name}.{at}")
                }
            return [each if name in form.values else None for name, each in typed.items()]
        given = form.values.get(field.name)
        is_sound = isinstance(given, list) and [type(each) for each in given] == [int] * len(value)
        now: list[Any] = list(given or ()) if is_sound else value
        self.seen[field.name] = value
        for at, words in enumerate(field.labels):
            among = [
                (Option(field.with_one(now, at, each, self.kind), str(each)), each == now[at])
                for each in range(low, high + 1)
            ]
            form.switches(field.name, words, among, "numbers beside")
        return now

    def _ranked(self, field: Ranked, seen: list[Any]) -> list[list[Any]]:
        """There is always one blank row more. The keeper leaves alone a pair that is as seen."""
        form, noun = self._form, titled(field.noun.split(maxsplit=1)[-1])
        rungs = options(enumerate(field.ladder, field.lowest))
        pairs: list[list[Any]] = []
        retyped = []
        with form.group(field.label, "fields pairs"):
            for at in range(field.most):
                was: list[Any] = seen[at] if at < len(seen) else ["", 0]
                name, rung = was
                names = f"{field.name}.{at}", f"{field.name}.rung{at}"
                name = form.text(names[0], f"{noun} {at + 1}", name, maxlength=field.longest)
                pairs.append([name, form.select(names[1], f"Rung {at + 1}", rungs, rung)])
                if pairs[-1] == was and any(each in form.values for each in names):
                    retyped.append(was)
                later = (form.values.get(f"{field.name}.{n}") for n in range(at, field.most))
                if at >= len(seen) and not any(later):
                    break
        self.seen[field.name] = [pair for pair in seen if pair not in retyped]
        return [pair for pair in pairs if pair[0].strip()]

    def _texts(self, field: Texts, value: list[str]) -> list[str]:
        seen = self.seen[field.name] = self._as_first_seen(field, value)
        typed = self._form.text(
            field.name,
            f"{field.label}, up to {field.most}, one a line",
            "\n".join(seen),
            rows=min(field.most, max(2, len(seen) + 1)),
            placeholder=_ROLLS_EXAMPLE,
            spellcheck="false",
        )
        return rolls.entries(typed.replace("\n", ";"))

    def _note(self, note: str, is_hidden: bool) -> None:
        """The room may be looking at the laptop, so a foe's is sent only when it is asked for."""
        form = self._form
        if is_hidden and not form.viewer.on_phone and not form.values.get("shows note"):
            form.control("Show the note", "It is hidden from the room", sets={"shows note": True})
        else:
            self._add(NOTE, note)

    def _maxima(self, maxima: list[int]) -> None:
        """A blank is 0, for the table's usual."""
        form, now = self._form, dict.fromkeys(range(party.MOST_COUNTERS), None)
        touched: dict[int, int] = {}
        with form.group("Maxima, if not the usual", "fields"):
            for each in counters.of_table(form.table):
                name, own = f"maxima.{each.slot}", maxima[each.slot] or None
                blank = {"required": False, "placeholder": each.usual}
                typed = form.number(name, f"Most {each.name}", own, 1, MAXIMA.top, **blank)
                if name in form.values:
                    touched[each.slot] = typed or 0
        if touched:
            self.changed[MAXIMA.name] = list((now | touched).values())

    def _warn_of_moves(self, sheet: View, offered: View, shown: list[Field]) -> None:
        moves = [
            f"{field.label} {str(offered[field.name]).strip('[]').replace(',', '')}"
            for field in sheets.FIELDS
            if field not in shown and offered[field.name] != sheet[field.name]
        ]
        if moves:
            self._form.say(f"In another game, this kind must have {listed(moves)}.", "warning")


def in_words(choices: Sequence[object]) -> list[Option[object]]:
    return options((each, titled(worded(each))) for each in choices)
