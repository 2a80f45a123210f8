"""After a Humour key. One dial: clockwise for a cost, anticlockwise for a rival. OK recovers."""

from handheld.screens import verbs
from handheld.screens.tears import SHORT_APPROACHES, badges, recalled
from handheld.screens.tears.warnings import course, foreseen, zeros
from handheld.ui import font, lights
from handheld.ui.canvas import CENTRE, LEFT, RIGHT, width
from handheld.ui.inputs import BACK, HOLD, HUMOUR_KEYS, OK, ROLL, TURN
from handheld.ui.widgets import REACTION_MS, confirm, pick
from tablecore.tears.combatant import APPROACHES, HUMOURS, Combatant
from tablecore.tears.facts import Reveal
from tablecore.tears.rules import TOP_COST, only, payment

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Next, Screen, Ui


_FIGURES_AT = (28, 73, 117)  # where a rival's ratings and Humours begin
_CORNER_AT = 75


def run(ui: "Ui", character: "Combatant", approach: int) -> "Flow[Next]":
    recalled(ui).humour = approach
    rivals = _rivals(ui, character)
    loose = ui.is_loose()
    crowded = _has_just_acted(ui, character)
    picks: dict[int, int] = {}  # an automatic initiator's Approach against each rival
    place = 0  # above 0 a cost, below 0 a rival
    key, foreseen_of = None, -1
    while True:
        if key is None and character.temperament and not loose:
            _pick_approaches(ui, character, rivals, picks)
        if key != TURN or (place > 0 and approach != foreseen_of):
            most = zeros(character, approach, payment(character, approach, TOP_COST))
            perils, foreseen_of = foreseen(ui, character.who, approach, most), approach
        rival = Combatant.at(ui.table, rivals[-place - 1]) if place < 0 and not loose else None
        if rival and character.temperament:
            approach = picks[rival.who]
        if rival:
            _draw_rival(ui, character, approach, rival)
        elif place > 0:
            is_grave = _draw_cost(ui, character, approach, place - 1, perils)
        else:
            _draw_choices(ui, character, approach, crowded)
        key = yield from ui.read(hold=True)
        if key is None:  # the table may have changed, and the preview with it
            was, character = character, Combatant.at(ui.table, character.who)
            if place > 0 and (was.counts(), was.stored_sheet) != (
                character.counts(),
                character.stored_sheet,
            ):
                ui.drop_input(REACTION_MS)  # a press on its way was meant for the old preview
            rivals = _rivals(ui, character)
            if rival:
                place = -1 - rivals.index(rival.who) if rival.who in rivals else 0
            if rival and not place:  # or an OK for the rival who has gone would recover
                ui.drop_input(REACTION_MS)
        elif key == TURN:
            place = min(TOP_COST + 1, max(-1 if loose else -len(rivals), place + ui.clicks))
            if loose and place < 0:
                return None if (yield from _excuse(ui, [character])) is None else _loose
        elif key == BACK:
            return None
        elif rival and (key in HUMOUR_KEYS or (key == OK and rival.temperament)):
            return (yield from _oppose(ui, character, approach, rival, key))
        elif place > 0 and key == HUMOUR_KEYS[approach] and not loose:
            return _together(approach, place - 1)
        elif key in HUMOUR_KEYS:
            approach = recalled(ui).humour = HUMOUR_KEYS.index(key)
        elif place > 0 and (key in (HOLD, ROLL) or (key == OK and not is_grave)):
            yield from _act_alone(ui, character, approach, place - 1, key == ROLL, is_grave)
            return None
        elif not place and key in (OK, HOLD):
            yield from ui.send(verbs.recover, [character.who], [approach], key == HOLD)
            return None


def _rivals(ui: "Ui", character: "Combatant") -> list[int]:
    """The likeliest first: those still standing, and of them the other camp."""
    player = character.is_party()
    ranked = [(c.is_out(), c.is_party() == player, c.who) for c in Combatant.everyone(ui.table)]
    return [who for _, _, who in sorted(ranked) if who != character.who]


def _pick_approaches(
    ui: "Ui", character: "Combatant", rivals: list[int], picks: dict[int, int]
) -> None:
    """Against every rival at once, as a click has no time for it."""
    for who in rivals:
        if who not in picks:
            picks[who] = _automatic_approach(ui, character, Combatant.at(ui.table, who), None)


def _automatic_approach(ui: "Ui", own: Combatant, rival: Combatant, theirs: "int | None") -> int:
    from tablecore.tears.opponent import choose_approach

    return choose_approach(ui.table, own, rival, theirs, ui.node.dice)


def _has_just_acted(ui: "Ui", character: "Combatant") -> bool:
    latest = ui.node.shelf.outline(ui.table.undoable) if ui.table.undoable else None
    if latest is None or latest.kind not in ("initiative", "goal"):
        return False
    sides = Reveal.read(latest.values).who
    others = (each.who not in sides and not each.is_out() for each in Combatant.everyone(ui.table))
    return character.who in sides and any(others)


def _page(ui: "Ui", character: "Combatant", approach: int, hints: str) -> None:
    corner = "%s %d" % (APPROACHES[approach], character.rating(approach))
    ui.page(character.name + " ", hints, "⚙ " + corner if character.temperament else corner)
    ui.glow(lights.chips(approach, character.humours[approach]))


def _draw_choices(ui: "Ui", character: "Combatant", approach: int, crowded: bool) -> None:
    _page(ui, character, approach, "BST:Approach  Back:leave")
    canvas, held = ui.canvas, character.humours[approach]
    if ui.is_loose() or ui.table.cast()[1:]:
        canvas.text(1, "↺ " + ("Bid in secret" if ui.is_loose() else "Act against someone"))
    canvas.text(2, "↻ Act alone, for a cost")
    if crowded:
        canvas.text(3, "⚠ Others should act first")
    canvas.text(4, "Recover " + HUMOURS[approach])
    for row, label, full in ((5, "OK:a little", False), (6, "hold OK:in full", True)):
        rested = Combatant.at(ui.table, character.who)
        rested.recover(approach, full)
        canvas.text(row, label, 6)
        canvas.text(row, "%d > %d" % (held, rested.humours[approach]), 129, RIGHT)


def _draw_cost(
    ui: "Ui", character: "Combatant", approach: int, cost: int, perils: list[str]
) -> bool:
    """Whether it brings more than one Consequence, and so takes a held OK."""
    canvas, held = ui.canvas, character.humours[approach]
    if not canvas.recall((character, approach)):
        _page(ui, character, approach, "OK:pay  Back:leave")
        canvas.text(1, "Cost", 24, CENTRE)
        if not ui.is_loose():
            canvas.text(1, "BST"[approach] + ":others too", 129, RIGHT)
        canvas.text(2, "%s to pay:" % HUMOURS[approach], 54)
        canvas.centre(6, "Roll:pay and deal a Wound")
        canvas.keep((character, approach))
    paid = payment(character, approach, cost)
    canvas.sprite(2, font.large(str(cost)), 24)
    canvas.number(2, paid, 129, RIGHT)
    ui.glow(lights.chips(approach, held, paid))
    canvas.text(4, course(character, approach, paid), 54)
    emptied = zeros(character, approach, paid)
    if emptied:
        canvas.text(5, perils[min(emptied, len(perils)) - 1], 86, CENTRE)
    if emptied > 1:
        canvas.text(7, "hold", 3)
    return emptied > 1


def _draw_rival(ui: "Ui", character: "Combatant", approach: int, rival: "Combatant") -> None:
    """The Approach is no part of the backdrop, as an automatic one can change with any click."""
    canvas = ui.canvas
    if not canvas.recall(character):
        gear = " ⚙" if character.temperament else ""
        ui.page("", "").title(character.name + " ", room=_CORNER_AT - width(gear))
        canvas.sprite(0, [bytes(128 - _CORNER_AT)], _CORNER_AT, LEFT)  # clears the rule
        canvas.text(0, gear, _CORNER_AT, RIGHT)
        canvas.centre(1, "against")
        canvas.text(7, "↻:who  Back:leave", 129, RIGHT)
        canvas.centre(4, "Press their Approach:")
        for each, x in enumerate(_FIGURES_AT):
            canvas.text(5, SHORT_APPROACHES[each] + " ", x, RIGHT)
            canvas.text(6, HUMOURS[each] + " ", x, RIGHT)
        canvas.keep(character)
    rating = font.numeral(character.rating(approach))
    canvas.text(0, APPROACHES[approach], 126 - len(rating), RIGHT)
    canvas.sprite(0, [rating], 129, RIGHT)
    ui.glow(lights.chips(approach, character.humours[approach]))
    if rival.temperament:
        canvas.text(7, "OK:auto")
    canvas.centre(2, rival.name)
    if rival.wounds or rival.slowed:
        canvas.centre(3, badges(rival))
    for each, x in enumerate(_FIGURES_AT):
        canvas.number(5, rival.rating(each), x)
        canvas.number(6, rival.humours[each], x)


def _excuse(ui: "Ui", characters: "list[Combatant]") -> "Flow[bool | None]":
    """Whether someone who is out has the Host's leave; None to give up."""
    for character in characters:
        if character.is_out():
            text = "%s is out. Outside a fight, the Host may allow an action." % character.name
            return (yield from confirm(ui, "Out of the fight ", text, "allow")) or None
    return False


def _act_alone(
    ui: "Ui", character: "Combatant", approach: int, cost: int, wounding: bool, is_grave: bool
) -> "Flow[None]":
    excused = yield from _excuse(ui, [character])
    if excused is None:
        return
    wounded = None
    if wounding:
        wounded = yield from pick(ui, "Who is wounded? ", lambda: _victims(ui, character))
        if wounded is None:
            return
    paid = payment(character, approach, cost)
    if wounding and is_grave and not (yield from _insist(ui, character, approach, paid)):
        return
    character.spend(only(approach, paid))  # the copy that the preview was made from
    shown = character.plight()
    yield from ui.send(verbs.unopposed, character.who, approach, cost, wounded, excused, shown)


def _insist(ui: "Ui", character: "Combatant", humour: int, paid: int) -> "Flow[bool]":
    """Several Consequences take a held OK, whichever key began the payment."""
    warning = foreseen(ui, character.who, humour, zeros(character, humour, paid))[-1]
    key = None
    while key not in (HOLD, BACK):
        canvas = ui.page(character.name + " ", "hold OK:pay  Back:leave")
        canvas.centre(2, "Paying %d %s brings" % (paid, HUMOURS[humour]))
        canvas.headline(3, warning)
        key = yield from ui.read(hold=True)
    return key == HOLD


def _victims(ui: "Ui", character: "Combatant") -> list[tuple[int, str, str]]:
    everyone = (Combatant.at(ui.table, who) for who in _rivals(ui, character) + [character.who])
    return [(each.who, each.name, "") for each in everyone if not each.is_out()]


def _oppose(
    ui: "Ui", character: "Combatant", approach: int, rival: "Combatant", key: "str | None"
) -> "Flow[Next]":
    from handheld.screens.tears import terms

    if key in HUMOUR_KEYS:
        answer = HUMOUR_KEYS.index(key)
    else:
        answer = _automatic_approach(ui, rival, character, approach)
    excused = yield from _excuse(ui, [character, rival])
    if excused is None:
        return None
    return terms.declaring(ui, [(character, approach), (rival, answer)], excused)


def _together(approach: int, cost: int) -> "Screen":
    def run(ui: "Ui") -> "Flow[None]":
        from handheld.screens.tears import group

        return group.run(ui, approach, cost)

    return run


def _loose(ui: "Ui") -> "Flow[None]":
    from handheld.screens.tears import loose_terms

    return loose_terms.run(ui)
