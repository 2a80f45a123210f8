"""What it would cost to empty a Humour, in the words of a warning."""

from tablecore.tears.combatant import Combatant
from tablecore.tears.rules import only

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Ui


_WARNINGS = ("WOUND", "SLOWED", "REPUTE")


def foreseen(ui: "Ui", who: int, humour: int, times: int) -> list[str]:
    """The warning for reaching 0 once, twice and so on, up to `times` or to being out."""
    character = Combatant.at(ui.table, who)
    standing, counts = not character.is_out(), [0, 0, 0]
    warnings: list[str] = []
    for _ in range(times):
        ((_, paid),) = character.spend(only(humour, character.humours[humour]))
        if standing and character.is_out():
            return warnings + ["OUT"]
        counts[paid] += 1
        due = [(word, count) for word, count in zip(_WARNINGS, counts) if count]
        warnings.append(" + ".join(each[0] if each[1] == 1 else "%s×%d" % each for each in due))
    return warnings


def zeros(character: "Combatant", humour: int, paid: int) -> int:
    """How often paying that much empties the Humour."""
    return max(0, 1 + (paid - character.humours[humour]) // character.pool)


def course(character: "Combatant", humour: int, paid: int) -> str:
    """Such as "6 > 2", or "6 > 0 > 8" for a Humour that starts again."""
    held = character.humours[humour]
    if paid < held:
        return "%d > %d" % (held, held - paid)
    after = character.with_sheet(character.stored_sheet)
    after.spend(only(humour, paid))
    return "%d > 0 > %d" % (held, after.humours[humour])
