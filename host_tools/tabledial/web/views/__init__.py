"""What the table page shows, worked out from `tablecore`, so that its scripts hold no rule."""

from functools import cache, partial

from tablecore import kinds
from tablecore.events import Event
from tablecore.games import TITLES
from tablecore.story import Story
from tablecore.table import Table
from tabledial.archive import Archive, tables
from tabledial.archive.actions import Actions
from tabledial.archive.lineage import Lineage
from tabledial.games.views import every_games_views, views_of
from tabledial.web.broadcast import View
from tabledial.web.views.evening import goals, story_and_chart
from tabledial.web.views.forms import forms, scene
from tabledial.web.views.party import absentees, party
from tabledial.web.views.result import result

_IN_AN_ACTION = ("abandon", *(kind for kind in kinds.REVEALS if kind in kinds.OWNERS))


def table_at(archive: Archive, journal: str, count: int) -> View:
    """Everything that the archive knows of the table just after one event.

    It goes to every page, so nothing in it may name a prepared character or an encounter,
    or hold a foe's note.
    """
    table = archive.table(journal, count)
    lineage = Lineage(archive)
    evenings = lineage.evenings(journal, count)
    latest, actions = _latest_news(archive, journal, count), Actions()
    tonight = story_and_chart(archive, evenings[-1].stretches if evenings else (), actions)
    return tonight | {
        "moment": [journal, count],
        "goals": goals(actions, journal, latest, table, tonight["story"]["entries"]),
        "scene": scene(table),
        "absentees": absentees(table),
        "table": _heading(table),
        "forms": forms(table),
        "party": party(table),
        "turns": next(filter(None, (each.turns(table) for each in every_games_views())), None),
        "result": result(latest, table, partial(archive.event, journal)) if latest else None,
        "undo": _undo(archive, journal, table),
        "redo": _redo(archive, journal, table),
        "evenings": _evenings(
            archive, lineage, but=(journal, evenings[-1].number if evenings else 0)
        ),
    }


def _latest_news(archive: Archive, journal: str, count: int) -> Event | None:
    """A goal is shown with its action, and does not push that off the stage. Nor does a redo."""
    redone = archive.redone(journal, last=count)
    while (event := archive.event(journal, count)) and count > 1:
        if event.kind not in ("intent", "checkpoint") and count not in redone:
            break
        count -= 1
    return event


def _heading(table: Table) -> View:
    return {
        "name": table.state.get("table_name", ""),
        "scene": table.state.get("scene_name", ""),
        "evening": table.state.get("evening", 1),
        "title": TITLES.get(table.game(), table.game()),
        "subtitle": views_of(table.game()).subtitle(table),
        "is_locked": "lock" in table.state,
    }


def _undo(archive: Archive, journal: str, table: Table) -> View | None:
    event = archive.event(journal, table.undoable) if table.undoable else None
    if event is None:
        return None
    return {
        "number": event.number,
        "text": Story(event, table).headline(),
        "in_action": event.kind in _IN_AN_ACTION,
    }


def _redo(archive: Archive, journal: str, table: Table) -> View | None:
    event = archive.event(journal, table.latest())
    if event is None or event.kind != "undo":
        return None
    told = Story(event, table, partial(archive.event, journal))
    return {"number": event.number, "text": told.headline()}


def _evenings(archive: Archive, lineage: Lineage, but: tuple[str, int]) -> list[View]:
    """Newest first."""
    title = cache(partial(tables.title, archive))
    return [
        {
            "journal": evening.journal,
            "table": title(evening.journal),
            "number": evening.number,
            "synced": evening.synced.isoformat(),
            "left": evening.left,
        }
        for evening in reversed(lineage.story())
        if (evening.journal, evening.number) != but
    ]
