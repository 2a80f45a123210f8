from tablecore.steel import rung_name, titled
from tablecore.story import Telling
from tablecore.throws import USUAL, written

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def check(event: Telling) -> list[str]:
    name, asked = event.name(event["who"]), event["asked"]
    verdict = "%s%s %s at %s: %s against %s%s." % (
        name,
        ", the party's best," * event["party"],
        "succeeds" if event["success"] else "fails",
        event["trait"],
        rung_name(event["total"]),
        rung_name(event["difficulty"]),
        " (%s)" % titled(asked) if isinstance(asked, str) else "",
    )
    working = _working(event, event["rung"], event["dice"], event["penalties"])
    return [verdict] + _aim(event, event["who"], event["target"]) + [working + "."]


def opposed_check(event: Telling) -> list[str]:
    names, margin = [event.name(who) for who in event["who"]], event["margin"]
    results = [rung_name(total) for total in event["totals"]]
    if margin:
        won = int(margin < 0)
        verdict = "%s beats %s by %d: " % (names[won], names[1 - won], abs(margin))
        verdict += "%s against %s." % (results[won], results[1 - won])
    else:
        verdict = "%s and %s tie at %s. Nothing changes." % (names[0], names[1], results[0])
    sentences = [verdict] + _aim(event, *event["who"])
    for side in (0, 1):
        penalties = [] if side else event["penalties"]
        working = _working(event, event["rungs"][side], event["dice"][side], penalties)
        sentences.append("%s's %s: %s." % (names[side], event["traits"][side], working))
    return sentences


def set_range(event: Telling) -> list[str]:
    others, word = event.names(event["others"]), titled(event["range"])
    return ["The range from %s to %s is %s." % (event.name(event["who"]), others, word)]


def move(event: Telling) -> list[str]:
    cost = ", and does not act" if abs(event["move"]) == 2 else ""
    return [_step(event, event["who"], event["target"]) + cost + "."]


def _step(event: Telling, who: int, target: int) -> str:
    return "%s moves %s %s %s, to %s" % (
        event.name(who),
        "one step" if abs(event["move"]) == 1 else "two steps",
        "toward" if event["move"] < 0 else "away from",
        event.name(target),
        titled(event["range"]),
    )


def _aim(event: Telling, who: int, target: int) -> list[str]:
    sentences = [_step(event, who, target) + "."] if event["move"] else []
    if event["attack"]:
        terms = event["attack"], event.name(target), titled(event["range"])
        sentences.append("It is a %s attack on %s, at %s." % terms)
    return sentences


def _working(event: Telling, rung: int, dice: list[int], penalties: "list[list[Any]]") -> str:
    faces = "dice [%s]%s" % (written(dice, USUAL["4dF"]), " (entered)" * event["entered"])
    return ", ".join([rung_name(rung), faces] + ["%d %s" % tuple(each) for each in penalties])
