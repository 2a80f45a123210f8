from tablecore.story import Telling
from tablecore.story.tears import mix, working

_PURPOSES = {"initiative": "for initiative", "actor": "for the goal", "defender": "to defend"}


def loose(event: Telling) -> list[str]:
    role, bid = event["round"], event["bid"]
    terms = working(role != "initiative", event["approach"], bid, event["bonuses"])
    name = event.name(event["who"])
    return ["%s bids %s %s: %s = %d." % (name, mix(bid), _PURPOSES[role], terms, event["total"])]


def wound(event: Telling) -> list[str]:
    return ["%s takes a Wound." % event.name(event["who"])]
