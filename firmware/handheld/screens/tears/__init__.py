"""The screens of Blood, Sweat & Tears."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Ui
    from tablecore.tears.combatant import Combatant


SHORT_APPROACHES = ("Power", "Techn.", "Cunning")


def badges(character: "Combatant") -> str:
    wounds = "†" * character.wounds if character.wounds < 3 else "%d†" % character.wounds
    marks = "⌛" * character.slowed + ("☠" if character.is_out() else wounds)
    return marks + "⚙" if character.temperament else marks


def humour_shown(ui: "Ui") -> int:
    """The one last pressed, which the ring shows at home."""
    humour: int = ui.memory.get("humour", 0)
    return humour
