from tablecore.expression import parse
from tablecore.story import Telling
from tablecore.throws import written


def roll(event: Telling) -> list[str]:
    faces = written(event["dice"], parse(event["expression"]).sides()) or "no dice"
    mark = " (entered)" * event["entered"]
    return ["%s rolls %s%s: %d." % (event["expression"], faces, mark, event["total"])]
