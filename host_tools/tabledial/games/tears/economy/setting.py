"""Who plays, against whom, and what a day holds."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from tablecore.characters import sheets
from tablecore.characters.sheets import NAMES
from tablecore.games import RULES
from tablecore.tears.game import GAME
from tablecore.words import worded
from tabledial.errors import Problem

Sheet = list[Any]  # in its stored form

# The other house rules are about dice, which this game has none of.
BIDDING_RULES = (
    "wound_bonus",
    "goal_tie",
    "loser_pays",
    "stack_bonuses",
    "overdraw",
    "free_refills",
    "initiative_bid",
)

_USUAL_CAST: tuple[dict[str, Any], ...] = (
    {"name": "Bruiser", "ratings": [3, 2, 1], "weapon": "heavy"},
    {"name": "Duellist", "ratings": [1, 3, 2], "weapon": "swift"},
    {"name": "Trickster", "ratings": [2, 1, 3], "weapon": "tricky"},
    {"name": "Thug", "kind": "mook", "ratings": [2, 0, 0], "weapon": "heavy"},
    {"name": "Cutpurse", "kind": "mook", "ratings": [0, 2, 0], "weapon": "swift"},
    {"name": "Lurker", "kind": "mook", "ratings": [0, 0, 2], "weapon": "tricky"},
    {"name": "Captain", "kind": "elite", "ratings": [2, 3, 1], "weapon": "swift"},
)


@dataclass(frozen=True)
class Setting:
    party: list[Sheet]
    mooks: list[Sheet]
    leaders: list[Sheet]
    house: Mapping[str, object] = field(default_factory=dict)
    fights: int = 2
    obstacles: int = 2  # for each scoundrel, before each fight
    costs: range = range(2, 7)  # of an obstacle

    @staticmethod
    def of(
        roster: Sequence[dict[str, Any]] | None, temperament: str, house: Mapping[str, object]
    ) -> "Setting":
        """Scoundrels are the party and the rest its foes. The usual foes fill any gap."""
        cast = [
            {name: value for name, value in sheet.items() if name != "encounter"}
            for sheet in (_USUAL_CAST if roster is None else roster)
        ]
        party = [
            sheets.checked({**sheet, "temperament": sheet.get("temperament") or temperament})
            for sheet in cast
            if sheet.get("kind", "scoundrel") == "scoundrel"
        ]
        if not party:
            raise Problem(
                "The roster has no scoundrel, so there is no party.",
                "Give each player's character the kind scoundrel.",
            )
        return Setting(party, _foes(cast, "mook"), _foes(cast, "elite", "unit"), house)


def names(cast: Iterable[Sheet]) -> list[str]:
    return [sheet[NAMES.index("name")] for sheet in cast]


def spelled(rule: str, choice: object) -> str:
    return f"{rule}={str(choice).lower()}"


def in_words(spelling: str) -> str:
    """A rule and its choice, as the handheld's menu has them."""
    [(name, choice)] = house_rules([spelling]).items()
    return f"{next(rule.label for rule in GAME.rules if rule.name == name)}: {worded(choice)}"


def house_rules(given: Iterable[str]) -> dict[str, object]:
    """Reads KEY=VALUE pairs."""
    house = {}
    for pair in given:
        rule, _, word = (part.strip() for part in pair.lower().partition("="))
        if rule not in BIDDING_RULES:
            raise Problem(
                f"{pair!r} names no house rule of Blood, Sweat & Tears.",
                f"Give --house KEY=VALUE, where KEY is one of: {', '.join(BIDDING_RULES)}.",
            )
        choices = {str(choice).lower(): choice for choice in RULES[rule]}
        if word not in choices:
            raise Problem(
                f"{rule} cannot be {word!r}.",
                f"Give {' or '.join(spelled(rule, choice) for choice in choices)}.",
            )
        house[rule] = choices[word]
    return house


def _foes(cast: Sequence[dict[str, Any]], *kinds: str) -> list[Sheet]:
    given = [sheets.checked(sheet) for sheet in cast if sheet.get("kind") in kinds]
    return given or _foes(_USUAL_CAST, *kinds)
