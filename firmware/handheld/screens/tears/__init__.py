"""The screens of Blood, Sweat & Tears."""

from handheld.ui.canvas import width

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handheld.ui import Ui
    from tablecore.tears.combatant import Combatant
    from tablecore.tears.terms import Terms


SHORT_APPROACHES = ("Power", "Techn.", "Cunning")


def badges(character: "Combatant") -> str:
    wounds = "†" * character.wounds if character.wounds < 3 else "%d†" % character.wounds
    marks = "⌛" * character.slowed + ("☠" if character.is_out() else wounds)
    return marks + "⚙" if character.temperament else marks


class TearsRecalled:
    humour = 0  # the one last pressed, which the ring shows at home
    loose: "tuple[Terms, int, bool] | None" = None  # the action under way in loose play
    proposal: object = None  # and the Host's changes to its `terms`, which outlast a lost link
    terms: "list[Terms]"
    templates: "dict[str, dict[str, Any]] | None" = None  # of mooks, edited but not yet used


def recalled(ui: "Ui") -> TearsRecalled:
    return ui.recalled.of(TearsRecalled)


def abridged(terms: str) -> str:
    """A sum that is too long keeps the first letter of each reason."""
    if width(terms) <= 128:
        return terms
    return " ".join(term[0] if term.isalpha() else term for term in terms.split())
