"""Blood, Sweat & Tears as its players would tell it."""

from tablecore.characters.character import Character
from tablecore.events import Event
from tablecore.story import Story
from tablecore.tears.combatant import APPROACHES, HUMOURS
from tablecore.tears.facts import Concede, Group, Loose, Recover, Reveal, Unopposed
from tablecore.words import listed
from tabledial.games.recap import Deeds, headline
from tabledial.terminal import counted

_NEXT_STEPS = {"propose": ("declare",), "declare": ("initiative", "goal"), "initiative": ("goal",)}
_LOOSE = {"initiative": "moves to act", "actor": "acts", "defender": "defends"}


def _unopposed(facts: Unopposed, told: Story) -> str:
    deed = "succeeds" if facts.wounded is None else f"strikes {told.name(facts.wounded)}"
    return f"{told.name(facts.who)} {deed} by {APPROACHES[facts.approach]}."


def _group(facts: Group, told: Story) -> str:
    verb = "succeed" if facts.who[1:] else "succeeds"
    return f"{told.names(facts.who)} {verb} by {APPROACHES[facts.approach]}."


def _contest(facts: Reveal, told: Story) -> str:
    """From the challenger's side, since the goal that the Host gives is theirs."""
    challenger, rival = map(told.name, facts.who)
    own, other = (APPROACHES[approach] for approach in facts.approaches)
    is_goal = told.event.kind == "goal"
    actor = 1 - facts.winner if is_goal and not facts.achieved else facts.winner
    if facts.achieved is None:
        ending = "but it is left unsettled"
    elif actor:
        fate = (
            "and prevails" if facts.achieved else "only to be stymied" if is_goal else "and falls"
        )
        ending = f"but {rival} seizes the initiative {fate}"
    else:
        ending = "and prevails" if facts.achieved else "but is stymied" if is_goal else "but falls"
    ways = f" in a contest of {own}" if own == other else f", {own} against {other}"
    return f"{challenger} takes on {rival}{ways}, {ending}."


def _loose(facts: Loose, told: Story) -> str:
    return f"{told.name(facts.who)} {_LOOSE[facts.round]} by {APPROACHES[facts.approach]}."


def _concede(facts: Concede, told: Story) -> str:
    return f"{told.name(facts.who)} bids for the goal, and loses."


def _refunds(event: Event) -> int:
    return Concede.read(event.values).bid if event.kind == "concede" else 0


def _untold(_facts: object, _told: Story) -> str:
    return ""


def _recover(facts: Recover, told: Story) -> str:
    party = [each.who for each in told.table.everyone() if each.is_party()]
    is_party = len(party) > 1 and sorted(facts.who) == party
    subject = "The party" if is_party else told.names(facts.who)
    verb = "recovers" if is_party or len(facts.who) == 1 else "recover"
    if len(set(facts.humours)) == len(HUMOURS):
        return f"{subject} {verb} {'fully' if facts.full else 'a little'}."
    humours = listed([HUMOURS[humour] for humour in facts.humours])
    return f"{subject} {verb} {'all their' if facts.full else 'some'} {humours}."


def _continues(before: Event, event: Event) -> bool:
    was, now = before.facts(), event.facts()
    if before.kind == event.kind == "loose":
        is_next = was["round"] == "initiative" != now["round"]
    else:
        is_next = event.kind in _NEXT_STEPS.get(before.kind, ()) or _refunds(event) == before.number
    return bool(is_next and was["who"] == now["who"])


def _standing(character: Character) -> list[str]:
    humours = [
        f"{name} {character.humours[each]}/{character.maximum(each)}"
        for each, name in enumerate(HUMOURS)
    ]
    harms = {
        counted(character.wounds, "Wound"): character.wounds,
        "out of the fight": character.is_out(),
        "Slowed": character.slowed,
        f"{character.reputation_lost} Reputation lost": character.reputation_lost,
    }
    return humours + [words for words, applies in harms.items() if applies]


DEEDS = Deeds(
    actions={
        "unopposed": _unopposed,
        "group": _group,
        "propose": _untold,
        "declare": _untold,
        "initiative": _contest,
        "goal": _contest,
        "loose": _loose,
        "concede": _concede,
    },
    asides={"recover": _recover, "lose": headline, "gain": headline},
    continues=_continues,
    refunds=_refunds,
    standing=_standing,
)
