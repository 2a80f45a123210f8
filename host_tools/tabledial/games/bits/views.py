"""BITS on the page: values, seats, tests, and a trial's turn order."""

from tablecore.bits import trials
from tablecore.bits.facts import Test
from tablecore.bits.fields import THREAT, VALUES_FIELD
from tablecore.bits.game import AWAY, GM, VALUES
from tablecore.characters.character import Character
from tablecore.story import Story
from tablecore.table import Table
from tabledial.games.views import GameViews
from tabledial.web.broadcast import View


def _card(character: Character, table: Table) -> View:
    seating = trials.seating(table)
    seat = next((seat for seat, cast in seating.items() if character.who in cast), AWAY)
    place = {AWAY: "away", GM: "run by the GM"}.get(seat, f"seat {seat}")
    values, threat = character.stored(VALUES_FIELD), character.stored(THREAT)
    return {
        "notes": [place],
        "figures": list(zip(VALUES, values, strict=True)),
        "tag": f"{THREAT.label} {threat}" if threat else "",
    }


def _test(facts: Test, told: Story) -> list[View]:
    return [
        {
            "name": told.name(facts.who),
            "detail": f"{VALUES[facts.value]} against threat {facts.threat}",
            "dice": [(6, face) for face in facts.dice],
            "total": facts.total,
        }
    ]


def _turns(table: Table) -> View | None:
    trial = trials.turn_order(table)
    if trial is None:
        return None
    way = "clockwise" if trial.clockwise else "counterclockwise"
    return {
        "title": f"{trial.kind.title()} trial · round {trial.round} · {way}",
        "seats": [
            {"name": trials.seat_name(table, trial.seats, seat), "now": seat == trial.seat}
            for seat in trial.order
        ],
    }


VIEWS = GameViews(card=_card, hands={"test": _test}, turns=_turns)
