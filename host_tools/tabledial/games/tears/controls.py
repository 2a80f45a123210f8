"""What the forms of Blood, Sweat & Tears share."""

from tablecore.tears.combatant import APPROACHES, HUMOURS, Combatant
from tablecore.tears.story import CONSEQUENCES
from tabledial.forms.form import Form, Option


def combatant(form: Form) -> Combatant:
    return Combatant.at(form.table, form.character().who)


def best(one: Combatant) -> int:
    return max(range(3), key=one.rating)


def pick_approach(
    form: Form, name: str, one: Combatant | None, usual: int | None, label: str = "Approach"
) -> int | None:
    among: list[Option[int | None]] = [
        Option(each, f"{words} {one.rating(each)}" if one else words, look=HUMOURS[each].lower())
        for each, words in enumerate(APPROACHES)
    ]
    if usual is None:
        among.insert(0, Option(None, "Automatic"))
    return form.pick(name, label, among, usual)


def after(one: Combatant, points: list[int]) -> tuple[Combatant, list[list[int]]]:
    """As spending so much would leave them, and what it would empty."""
    spender = one.with_sheet(one.stored_sheet)
    return spender, spender.spend(points)


def emptying(one: Combatant, points: list[int]) -> list[str]:
    spender, emptied = after(one, points)
    warnings = [f"Empties {HUMOURS[humour]}: {CONSEQUENCES[paid]}." for humour, paid in emptied]
    return warnings + ["That is out of the fight."] * (spender.is_out() and not one.is_out())
