"""The round under way. All that the desktop ever learns of a bid is that it is sealed."""

from tablecore.character import APPROACHES
from tablecore.table import Table
from tabledial.web.broadcast import View

_TITLES = {
    "confirm": "The Host confirms the terms",
    "initiative": "Bidding for initiative",
    "goal": "Bidding for the goal",
    "free": "Free bid",
}


def bidding(table: Table, sealed: list[int], countdown_ms: int = 0) -> View | None:
    stage = table.stage()
    if stage not in _TITLES:
        return None
    if stage == "free":
        seats = [{"name": f"Player {seat + 1}", "detail": ""} for seat in range(table.seats())]
    else:
        sides = table.state["proposal" if stage == "confirm" else "action"]
        seats = [_side(table, seat, terms) for seat, terms in enumerate(sides)]
    return {
        "title": _TITLES[stage],
        "open": bool(table.seats()),
        "seats": [each | {"sealed": seat in sealed} for seat, each in enumerate(seats)],
        "countdown": countdown_ms,
    }


def _side(table: Table, seat: int, terms: list[int]) -> dict[str, str]:
    who, approach, _, wounding = terms[:4]
    actor = table.state.get("actor")
    details = [APPROACHES[approach]]
    if actor is not None:
        details.append("actor" if seat == actor else "defends")
    if wounding and actor in (None, seat):
        details.append("to Wound")
    name = table.character(who).name if who in table.cast() else "Someone"
    return {"name": name, "detail": " · ".join(details)}
