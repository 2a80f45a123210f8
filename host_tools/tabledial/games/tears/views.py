"""Blood, Sweat & Tears on the page: Humours as chips, the two rounds, and the sums of a reveal."""

from tablecore.characters.character import Character
from tablecore.story import Story
from tablecore.table import Table
from tablecore.tears.combatant import (
    APPROACHES,
    HUMOURS,
    Combatant,
    Counts,
)
from tablecore.tears.facts import Loose, Reveal
from tablecore.tears.game import SCENES
from tablecore.tears.rules import is_fight
from tablecore.tears.story import mix, working
from tablecore.tears.terms import Terms
from tabledial.games.views import GameViews, Plot
from tabledial.web.broadcast import View


def _card(anyone: Character, table: Table) -> View:
    character = Combatant.at(table, anyone.who)
    gear = {"weapon": character.weapon, "armour": character.armour}
    notes = [f"{kind} {slot}" for slot, kind in gear.items() if kind]
    if character.temperament:
        notes.append(f"automatic, {character.temperament}")
    humours = [
        {
            "name": HUMOURS[each],
            "held": character.humours[each],
            "maximum": character.maximum(each),
            "caption": f"{APPROACHES[each]} {character.rating(each)}",
        }
        for each in range(3)
    ]
    badges = {
        "Out": character.is_out(),
        "Slowed": character.slowed,
        f"Reputation −{character.reputation_lost}": character.reputation_lost,
    }
    return {
        "notes": notes,
        "chips": humours,
        "marks": {"name": "Wounds", "taken": character.wounds, "most": character.wound_limit},
        "badges": [words for words, applies in badges.items() if applies],
        "out": character.is_out(),
    }


def _bands(character: Character) -> list[tuple[str, int, int]]:
    assert isinstance(character, Combatant)
    top = max(map(character.maximum, range(3)))
    return [(name, held, top) for name, held in zip(HUMOURS, character.humours, strict=True)]


def _reveal(facts: Reveal, told: Story) -> list[View]:
    sides = zip(facts.who, facts.approaches, facts.bids, facts.bonuses, strict=True)
    return [
        {
            "name": told.name(who),
            "detail": f"{APPROACHES[approach]} · bids {mix(bid)}",
            "total": facts.totals[seat],
            "sum": working(told.event.kind == "goal", approach, bid, bonuses),
            "wins": seat == facts.winner,
        }
        for seat, (who, approach, bid, bonuses) in enumerate(sides)
    ]


def _loose(facts: Loose, told: Story) -> list[View]:
    terms = working(facts.round != "initiative", facts.approach, facts.bid, facts.bonuses)
    return [{"name": told.name(facts.who), "total": facts.total, "sum": terms}]


def _seats(table: Table) -> list[View]:
    sides = table.state["proposal" if table.stage() == "confirm" else "action"]
    return [_side(table, seat, Terms.read(terms)) for seat, terms in enumerate(sides)]


def _side(table: Table, seat: int, terms: Terms) -> View:
    actor = table.state.get("actor")
    details = [APPROACHES[terms.approach]]
    if actor is not None:
        details.append("actor" if seat == actor else "defends")
    if terms.wounding and actor in (None, seat):
        details.append("to Wound")
    name = table.character(terms.who).name if terms.who in table.cast() else "Someone"
    return {"name": name, "detail": " · ".join(details)}


def _scene(table: Table) -> str:
    scene, parts = table.state.get("scene"), [] if is_fight(table) else ["No fight"]
    if scene in SCENES:
        parts.append(f"{scene.title()}: favours {APPROACHES[SCENES.index(scene)]}")
    return " · ".join(parts)


VIEWS = GameViews(
    card=_card,
    plot=Plot("Humours", _bands, "A Wound", lambda each: Counts.read(each.counts()).wounds),
    captions={"ratings": "Ratings, before Wounds"},
    hands={"initiative": _reveal, "goal": _reveal, "loose": _loose},
    told_by_hands=("initiative", "goal"),
    stages={
        "confirm": "The Host confirms the terms",
        "initiative": "Bidding for initiative",
        "goal": "Bidding for the goal",
    },
    seats=_seats,
    subtitle=_scene,
)
