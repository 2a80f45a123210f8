"""The goals that the Host has put into words, and the actions that can be given one."""

from tablecore.events import Event
from tablecore.table import Table
from tabledial.archive.actions import Actions
from tabledial.web.broadcast import View

_OFFERED = 40


def goals(
    actions: Actions, journal: str, latest: Event | None, table: Table, story: list[View]
) -> View:
    """`now` is the goal of the action that the stage shows."""
    last = actions.all[-1] if actions.all else None
    is_under_way = bool(last and table.stage() and table.stage() != "free")
    shown = last if is_under_way else actions.at(journal, latest.number) if latest else None
    headlines = {(each["journal"], each["number"]): each["sentences"][0] for each in story}
    return {
        "now": shown.goal if shown else "",
        "next": actions.next_goal,
        "actions": [
            {
                "event": action.start.number,
                "told": headlines.get(action.start, ""),
                "goal": action.goal,
                "under_way": is_under_way and action is last,
            }
            for action in reversed(actions.all[-_OFFERED:])
            if action.start.journal == journal  # the keeper knows no other journal's numbers
        ],
    }
