"""What the pages show, worked out from `tablecore`, so that their scripts hold no rule."""

from functools import cache, partial

from tablecore.games import TITLES
from tablecore.table import Table
from tabledial.archive import Archive, tables
from tabledial.archive.lineage import Lineage
from tabledial.games.views import every_games_views, views_of
from tabledial.web.broadcast import View
from tabledial.web.views.bidding import bidding
from tabledial.web.views.evening import story_and_chart
from tabledial.web.views.moment import Moment
from tabledial.web.views.party import party
from tabledial.web.views.result import result


def table_at(archive: Archive, journal: str, count: int) -> View:
    """Everything that the archive knows of the table just after one event."""
    return present(moment_at(archive, journal, count)) | history(archive, journal, count)


def moment_at(archive: Archive, journal: str, count: int) -> Moment:
    return Moment(journal, archive.table(journal, count), partial(archive.event, journal))


def present(moment: Moment) -> View:
    """It goes to every page, so it names no prepared foe or encounter, and has no foe's note."""
    table = moment.table
    return {
        "table": _heading(table),
        "party": party(table),
        "turns": next(filter(None, (each.turns(table) for each in every_games_views())), None),
        "result": result(moment),
        "bidding": bidding(moment),
        "goals": {"now": moment.goal(), "next": moment.actions.next_goal},
    }


def history(archive: Archive, journal: str, count: int) -> View:
    """Likewise public. It is slower to work out, and no tap waits for it."""
    lineage = Lineage(archive)
    evenings = lineage.evenings(journal, count)
    tonight = (journal, evenings[-1].number if evenings else 0)
    told = story_and_chart(archive, evenings[-1].stretches if evenings else ())
    return told | {"evenings": _evenings(archive, lineage, but=tonight)}


def _heading(table: Table) -> View:
    return {
        "name": table.state.get("table_name", ""),
        "scene": table.state.get("scene_name", ""),
        "evening": table.state.get("evening", 1),
        "title": TITLES.get(table.game(), table.game()),
        "subtitle": views_of(table.game()).subtitle(table),
        "is_locked": "lock" in table.state,
    }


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
