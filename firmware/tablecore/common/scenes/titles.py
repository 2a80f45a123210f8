"""What a table is called, wherever tables are listed."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tablecore.table import Table

LONGEST_TITLE = 40  # of a table or a scene
_NAMED = 3


def of_table(table: "Table") -> str:
    """Its name, or else the first of its party."""
    if name := table.state.get("table_name"):
        return str(name)
    ranked = sorted((not each.is_party(), each.who, each.name) for each in table.everyone())
    names = [name for side, _, name in ranked if side == ranked[0][0]]
    return ", ".join(names[:_NAMED]) + "…" * (len(names) > _NAMED) or "Nobody yet"
