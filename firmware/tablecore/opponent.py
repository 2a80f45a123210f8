"""The automatic opponent: it picks an Approach and bids, from public facts alone."""

from tablecore.character import SCENES, WEAPONS
from tablecore.tears import has_supremacy, only

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tablecore.character import Character
    from tablecore.dice import Dice
    from tablecore.table import Table
    from tablecore.tears import Contest

STAKES = {"cautious": 3, "steady": 6, "reckless": 10}


def choose_approach(
    table: "Table",
    character: "Character",
    rival: "Character",
    rival_approach: "int | None",
    dice: "Dice",
) -> int:
    """`rival_approach` is None when `character` is the initiator."""
    merits = []
    for approach in range(3):
        bonuses = (
            1
            + (rival_approach is not None and has_supremacy(approach, rival_approach))
            + (table.state.get("scene") == SCENES[approach])
            + (character.weapon == WEAPONS[approach] != rival.armour)
        )
        merits.append(character.rating(approach) * bonuses)
    best = [approach for approach in range(3) if merits[approach] == max(merits)]
    return best[dice.below(len(best))]


def choose_bid(contest: "Contest", seat: int, dice: "Dice") -> list[int]:
    """A legal [Blood, Sweat, Tears] for the round at hand."""
    side = contest.sides[seat]
    stake = STAKES[side.character.temperament or "steady"]
    spare = side.character.humours[side.approach] - 1
    most = min(stake, spare, contest.limits(seat)[side.approach])
    return only(side.approach, dice.below(most + 1))
