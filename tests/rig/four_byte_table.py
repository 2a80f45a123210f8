"""A full stage with every name and trait in four-byte letters, as commands for any keeper."""

from collections.abc import Iterator
from typing import Any

from tablecore.characters.party import LONGEST_NAME, MOST_CHARACTERS
from tablecore.steel.game import LONGEST_TRAIT, MOST_TRAITS

_FOUR_BYTE_LETTERS = 0x1F3B0  # the first of a run that has no upper and lower case


def commands() -> Iterator[list[Any]]:
    """For an empty table. Near is the one range that is not stored, so no pair is Near."""
    for who in range(1, MOST_CHARACTERS + 1):
        yield ["add", sheet(who)]
        if who > 1:
            yield ["set_range", who, list(range(1, who)), "very_far"]


def sheet(who: int) -> dict[str, Any]:
    """No two texts at the table are alike, so that none can share another's room in the heap."""
    return {
        "name": _text(LONGEST_NAME, who, 0),
        "weapon": "tricky",
        "armour": "tricky",
        "traits": [[_text(LONGEST_TRAIT, who, trait), -3] for trait in range(MOST_TRAITS)],
    }


def _text(length: int, who: int, variant: int) -> str:
    return chr(_FOUR_BYTE_LETTERS + who) + chr(_FOUR_BYTE_LETTERS + variant) * (length - 1)
