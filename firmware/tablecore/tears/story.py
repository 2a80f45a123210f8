"""The events of Blood, Sweat & Tears, in words."""

from tablecore.characters.character import APPROACHES, HUMOURS, unpacked
from tablecore.story import Telling
from tablecore.tears.facts import (
    Challenge,
    Concede,
    Fight,
    Group,
    Loose,
    Recover,
    Reveal,
    Scene,
    Shift,
    Unopposed,
    Wound,
)
from tablecore.tears.game import SCENES, WEAPONS, Terms
from tablecore.words import listed, titled

_PURPOSES = {"initiative": "for initiative", "actor": "for the goal", "defender": "to defend"}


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


def verdict(facts: Reveal, told: Telling) -> tuple[int, str]:
    """The seat that a reveal is about, and what became of it."""
    winner = facts.winner
    if facts.achieved:
        return winner, "achieves the goal"
    if told.event.kind == "goal":
        return 1 - winner, "is stymied"
    return winner, "wins initiative" if facts.achieved is None else "wins, but falls"


def armoured(facts: Reveal, told: Telling) -> "int | None":
    """The seat whose armour stopped the actor's weapon, if it did."""
    if told.event.kind != "goal":
        return None
    actor: int = told.change("actor")[0]
    striker, struck = told.sheet(facts.who[actor]), told.sheet(facts.who[1 - actor])
    if not (striker and struck and Terms.read(told.change("action")[0][actor]).wounding):
        return None
    weapon = WEAPONS[facts.approaches[actor]]
    stopped = unpacked(striker)["weapon"] == weapon == unpacked(struck)["armour"]
    return 1 - actor if stopped else None


def scene(facts: Scene, told: Telling) -> list[str]:
    name = facts.scene
    return ["The scene is %s." % titled(name) if name else "The scene favours nobody."]


def fight(facts: Fight, told: Telling) -> list[str]:
    return ["The scene is a fight." if facts.is_fight else "The scene is no fight."]


def lose(facts: Shift, told: Telling) -> list[str]:
    return ["%s loses %d %s." % (told.name(facts.who), facts.points, HUMOURS[facts.humour])]


def gain(facts: Shift, told: Telling) -> list[str]:
    return ["%s gains %d %s." % (told.name(facts.who), facts.points, HUMOURS[facts.humour])]


def group(facts: Group, told: Telling) -> list[str]:
    approach, humour = APPROACHES[facts.approach], HUMOURS[facts.approach]
    verb = "use" if facts.who[1:] else "uses"
    deed = "%s %s %s unopposed: cost %d." % (told.names(facts.who), verb, approach, facts.cost)
    payments = zip(facts.who, facts.paid)
    return [deed] + ["%s pays %d %s." % (told.name(who), paid, humour) for who, paid in payments]


def recover(facts: Recover, told: Telling) -> list[str]:
    size = "Full" if facts.full else "Small"
    humours = listed([HUMOURS[humour] for humour in facts.humours])
    sentences = ["%s recovery of %s for %s." % (size, humours, told.names(facts.who))]
    return sentences + ["%s: %s." % (told.name(who), told.moved(who)) for who in facts.who]


def unopposed(facts: Unopposed, told: Telling) -> list[str]:
    name, approach = told.name(facts.who), facts.approach
    deed = "%s uses %s unopposed" % (name, APPROACHES[approach])
    if facts.wounded is not None:
        deed += " to Wound " + told.name(facts.wounded)
    return ["%s: cost %d, pays %d %s." % (deed, facts.cost, facts.paid, HUMOURS[approach])]


def propose(facts: Challenge, told: Telling) -> list[str]:
    return ["%s challenges %s." % (told.name(facts.who[0]), told.name(facts.who[1]))]


def declare(facts: Challenge, told: Telling) -> list[str]:
    sides = [
        "%s (%s%s)"
        % (told.name(terms.who), APPROACHES[terms.approach], ", to Wound" * terms.wounding)
        for terms in map(Terms.read, told.change("action")[1])
    ]
    sentences = ["%s acts against %s." % (sides[0], sides[1])]
    for key, _, actor in told.event.changes:
        if key == "actor":
            sentences.append("%s has the initiative, with no bid." % told.name(facts.who[actor]))
    return sentences


def initiative(facts: Reveal, told: Telling) -> list[str]:
    totals, (about, words) = facts.totals, verdict(facts, told)
    subject = told.name(facts.who[about])
    sentences = ["%s %s, %d to %d." % (subject, words, totals[about], totals[1 - about])]
    for seat, who in enumerate(facts.who):
        bid, approach = facts.bids[seat], facts.approaches[seat]
        name = told.name(who) + (" (automatic)" if seat in facts.automatic else "")
        terms = working(told.event.kind == "goal", approach, bid, facts.bonuses[seat])
        sentences.append("%s bids %s: %s = %d." % (name, mix(bid), terms, totals[seat]))
    wearer = armoured(facts, told)
    if wearer is not None:
        names = told.name(facts.who[wearer]), told.name(facts.who[1 - wearer])
        sentences.append("%s's armour stops %s's weapon." % names)
    return sentences


goal = initiative


def loose(facts: Loose, told: Telling) -> list[str]:
    role, bid = facts.round, facts.bid
    terms = working(role != "initiative", facts.approach, bid, facts.bonuses)
    name = told.name(facts.who)
    return ["%s bids %s %s: %s = %d." % (name, mix(bid), _PURPOSES[role], terms, facts.total)]


def concede(facts: Concede, told: Telling) -> list[str]:
    ending = ", has the bid back and takes a Wound." if facts.wounded else " and has the bid back."
    return [told.name(facts.who) + " loses the goal" + ending]


def wound(facts: Wound, told: Telling) -> list[str]:
    return ["%s takes a Wound." % told.name(facts.who)]


def mix(bid: list[int]) -> str:
    return listed(["%d %s" % pair for pair in zip(bid, HUMOURS) if pair[0]]) or "nothing"
