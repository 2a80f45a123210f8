"""The commands of Omens."""

from tablecore.dice import throws
from tablecore.dice.sides import FUDGE
from tablecore.omens.facts import Omen
from tablecore.omens.fields import LUCK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tablecore.journal.draft import Draft


def omen(draft: "Draft", who: object) -> Omen:
    character = draft.character(who)
    dice = throws.rolled(draft.dice, [FUDGE] * 3)
    total = sum(dice) + character.stored(LUCK)
    draft.set("portents", draft.state.get("portents", 0) + 1)
    return Omen(who=character.who, dice=dice, total=total, fair=total >= draft.house["fair_from"])
