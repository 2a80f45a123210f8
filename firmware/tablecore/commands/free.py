"""A free bid, for any other game with sealed bids."""

from tablecore.checks import whole

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tablecore.draft import Draft

PLAYERS = (2, 8)


def free_bid(draft: "Draft", players: object) -> "list[Any]":
    draft.set("players", whole(players, PLAYERS[0], PLAYERS[1], "The number of players"))
    return [players]


def ranking(draft: "Draft", sealed: list[list[int]]) -> "list[Any]":
    """Equal bids share a rank, and the ranks after them are skipped: 1, 1, 3."""
    bids = [bid[0] for bid in sealed]
    draft.set("players", None)
    return [bids, [1 + sum(other > bid for other in bids) for bid in bids]]
