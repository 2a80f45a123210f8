"""What the Host can do with the scene as it stands."""

from tablecore.common.scenes.commands import exits
from tablecore.table import Table
from tabledial.web.broadcast import View


def scene(table: Table) -> View:
    """Who would leave at its end, and the mooks who could band together."""
    leaving, names = exits(table), {each.who: each.name for each in table.everyone()}
    return {
        "exits": leaving.stored(),
        "cleared": [names[who] for who in leaving.cleared],
        "survivors": [names[who] for who in leaving.survivors],
        "mooks": [
            [each.who, each.name]
            for each in table.everyone()
            if each.kind == "mook" and not each.is_out()
        ],
    }
