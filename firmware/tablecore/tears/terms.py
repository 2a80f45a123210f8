"""What the Host agrees to before an opposed action is bid for."""

from tablecore.checks import items, whole
from tablecore.record import Record, at

TOP_MODIFIER = 9


class Terms(Record):
    """One side of an opposed action."""

    who: int = at(0)
    approach: int = at(1)
    suited: int = at(2)
    wounding: int = at(3)
    initiative_modifier: int = at(4)
    goal_modifier: int = at(5)


def checked_terms(given: object) -> Terms:
    terms = Terms.read(items(given, 6, 6, "A side"))
    whole(terms.approach, 0, 2, "An Approach")
    whole(terms.suited, 0, 1, "Suited")
    whole(terms.wounding, 0, 1, "Wounding")
    for modifier in (terms.initiative_modifier, terms.goal_modifier):
        whole(modifier, -TOP_MODIFIER, TOP_MODIFIER, "A modifier")
    return terms
