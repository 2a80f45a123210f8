"""Blood, Sweat & Tears in the recap."""

from tablecore.characters.character import Character
from tablecore.events import Event
from tablecore.story import Story
from tablecore.tears.combatant import APPROACHES, HUMOURS, Combatant
from tablecore.tears.facts import Concede, Loose, Reveal
from tablecore.tears.story import verdict
from tabledial.games.recap import GameRecap, without_sums
from tabledial.terminal import counted

_NEXT_STEPS = {"propose": ("declare",), "declare": ("initiative", "goal"), "initiative": ("goal",)}


def _verdict(story: Story) -> str:
    facts = Reveal.read(story.event.values)
    seat, words = verdict(facts, story)
    return f"{story.name(facts.who[seat])} {words}."


def _loose(story: Story) -> str:
    return f"{without_sums(story)[:-1]} ({APPROACHES[Loose.read(story.event.values).approach]})."


def _refunds(event: Event) -> int:
    return Concede.read(event.values).bid if event.kind == "concede" else 0


def _continues(before: Event, event: Event) -> bool:
    was, now = before.facts(), event.facts()
    if before.kind == event.kind == "loose":
        is_next = was["round"] == "initiative" != now["round"]
    else:
        is_next = event.kind in _NEXT_STEPS.get(before.kind, ()) or _refunds(event) == before.number
    return bool(is_next and was["who"] == now["who"])


def _standing(character: Character) -> list[str]:
    assert isinstance(character, Combatant)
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


RECAP = GameRecap(
    actions={
        "unopposed": lambda story: without_sums(story)[:-1] + ", and succeeds.",
        "group": lambda story: without_sums(story)[:-1] + ", and succeed.",
        "propose": lambda _: "",
        "declare": Story.headline,
        "initiative": _verdict,
        "goal": _verdict,
        "loose": _loose,
        "concede": Story.headline,
    },
    openings=("propose", "declare"),
    asides=dict.fromkeys(("recover", "lose", "gain", "mooks", "band"), Story.headline),
    continues=_continues,
    refunds=_refunds,
    standing=_standing,
)
