"""The rolls on a character's sheet. Each is an expression with its label, as one text."""

from tablecore.characters.party import LONGEST_ROLL, ROLLS_AT
from tablecore.checks import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tablecore.characters.character import Character

_BEFORE_LABEL = " # "


def of(character: "Character") -> list[str]:
    stored = character.stored_at(ROLLS_AT)
    return stored.split("\t") if stored else []


def tidied(typed: str) -> str:
    """As a sheet should hold it, or Refused. Whoever sends a sheet asks, as the keeper cannot."""
    from tablecore.expression import parse

    saved = str(parse(typed))
    if len(saved) > LONGEST_ROLL:
        raise Refused("A saved roll has at most %d letters, with its label" % LONGEST_ROLL)
    return saved


def parts(saved: str) -> tuple[str, str]:
    """The dice, and the label or ""."""
    dice, _, label = saved.partition(_BEFORE_LABEL)
    return dice, label


def joined(dice: str, label: "str | None") -> str:
    return dice + _BEFORE_LABEL + label if label else dice


def room_for_label(dice: str) -> int:
    return LONGEST_ROLL - len(dice + _BEFORE_LABEL)
