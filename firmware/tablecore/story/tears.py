from tablecore.character import APPROACHES, HUMOURS, SCENES
from tablecore.story import Telling, listed


def titled(word: str) -> str:
    return word[:1].upper() + word[1:]


def working(is_goal: bool, approach: int, bid: list[int], bonuses: list[int]) -> str:
    """The sum behind a total, such as "4×2 +1 +3 Open"."""
    paired, others = bid[approach], sum(bid) - bid[approach]
    terms = ["%d×2" % paired if is_goal else str(paired)]
    if others:
        terms.append("+%d" % others)
    reasons = (titled(SCENES[approach]), "weapon") if is_goal else ("suits", "Supremacy")
    for bonus, reason in zip(bonuses, reasons + ("Host",)):
        if bonus:
            terms.append("%+d %s" % (bonus, reason))
    return " ".join(terms)


def verdict(event: Telling) -> tuple[int, str]:
    """The seat that a reveal is about, and what became of it."""
    winner = event["winner"]
    if event["achieved"]:
        return winner, "achieves the goal"
    if event.event.kind == "goal":
        return 1 - winner, "is stymied"
    return winner, "wins initiative" if event["achieved"] is None else "wins, but falls"


def scene(event: Telling) -> list[str]:
    name = event["scene"]
    return ["The scene is %s." % titled(name) if name else "The scene favours nobody."]


def recover(event: Telling) -> list[str]:
    from tablecore.story.party import moved

    size = "Full" if event["full"] else "Small"
    humours = listed([HUMOURS[humour] for humour in event["humours"]])
    sentences = ["%s recovery of %s for %s." % (size, humours, event.names(event["who"]))]
    return sentences + ["%s: %s." % (event.name(who), moved(event, who)) for who in event["who"]]


def unopposed(event: Telling) -> list[str]:
    name, approach = event.name(event["who"]), event["approach"]
    deed = "%s uses %s unopposed" % (name, APPROACHES[approach])
    if event["wounded"] is not None:
        deed += " to Wound " + event.name(event["wounded"])
    return ["%s: cost %d, pays %d %s." % (deed, event["cost"], event["paid"], HUMOURS[approach])]


def propose(event: Telling) -> list[str]:
    return ["%s challenges %s." % (event.name(event["who"][0]), event.name(event["who"][1]))]


def declare(event: Telling) -> list[str]:
    sides = [
        "%s (%s%s)" % (event.name(terms[0]), APPROACHES[terms[1]], ", to Wound" * terms[3])
        for terms in event.change("action")[1]
    ]
    return ["%s acts against %s." % (sides[0], sides[1])]


def initiative(event: Telling) -> list[str]:
    totals, (about, words) = event["totals"], verdict(event)
    subject = event.name(event["who"][about])
    sentences = ["%s %s, %d to %d." % (subject, words, totals[about], totals[1 - about])]
    for seat, who in enumerate(event["who"]):
        bid, approach = event["bids"][seat], event["approaches"][seat]
        name = event.name(who) + (" (automatic)" if seat in event["automatic"] else "")
        terms = working(event.event.kind == "goal", approach, bid, event["bonuses"][seat])
        sentences.append("%s bids %s: %s = %d." % (name, mix(bid), terms, totals[seat]))
    return sentences


goal = initiative


def abandon(event: Telling) -> list[str]:
    return ["The bidding is called off."]


def mix(bid: list[int]) -> str:
    return listed(["%d %s" % pair for pair in zip(bid, HUMOURS) if pair[0]]) or "nothing"
