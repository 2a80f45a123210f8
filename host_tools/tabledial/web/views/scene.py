"""What the Host can do with the scene as it stands."""

from tablecore.common.scenes.commands import exits
from tablecore.table import Table
from tabledial.games.views import every_games_views
from tabledial.web.broadcast import View


def scene(table: Table) -> View:
    """Who would leave at its end, and who could be grouped."""
    leaving, cast = exits(table), table.characters()
    names = {each.who: each.name for each in cast}
    return {
        "exits": leaving.stored(),
        "cleared": [names[who] for who in leaving.cleared],
        "survivors": [names[who] for who in leaving.survivors],
        "groupings": [
            {
                "verb": grouping.verb,
                "title": grouping.title,
                "prompts": grouping.prompts,
                "cast": [[each.who, each.name] for each in cast if grouping.can_join(each)],
            }
            for views in every_games_views()
            for grouping in views.groupings
        ],
    }
