"""What an edit changes on a sheet, in words."""

from tablecore.characters import sheets
from tablecore.characters.fields import MAXIMA, NOTE, Numbers, Ranked, Texts
from tablecore.characters.party import shows_note
from tablecore.common.counters import counters
from tablecore.words import worded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tablecore.characters.character import Character
    from tablecore.table import Table


def differences(table: "Table", was: "Character", now: "Character") -> list[str]:
    """Such as "Power 3 > 1"."""
    before, after = was.sheet(), now.sheet()
    rows: list[tuple[str, object, object]] = []
    for field in sheets.FIELDS:
        old, new = before[field.name], after[field.name]
        if field is NOTE and old != new and not shows_note(was.is_party(), spoilers=False):
            old = "hidden"
        if field is MAXIMA:
            for each in counters.of_table(table):
                rows.append(("Most " + each.name, each.maximum(was), each.maximum(now)))
        elif isinstance(field, Numbers):
            rows.extend(zip(field.labels, old, new))
        elif isinstance(field, Ranked):
            old, new = ({k: field.ladder[v - field.lowest] for k, v in each} for each in (old, new))
            rows += [(name, old.get(name), new.get(name)) for name in sorted(set(old) | set(new))]
        elif isinstance(field, Texts):
            rows.append((field.label, "; ".join(old) or None, "; ".join(new) or None))
        else:
            rows.append((field.label, None if old == "" else old, None if new == "" else new))
    return ["%s %s > %s" % (name, worded(a), worded(b)) for name, a, b in rows if a != b]
