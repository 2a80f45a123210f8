"""What Blood, Sweat & Tears declares."""

from tablecore import keys
from tablecore.checks import Refused, items, one_of, whole
from tablecore.game import Check, Game, Rule, Stage
from tablecore.record import Record, at
from tablecore.tears.combatant import FIELDS, Combatant

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tablecore.game import State

SCENES = ("open", "confined", "veiled")  # in the order of the Approaches that they favour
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


def _check_sides(state: "State", key: str) -> None:
    first, second = [checked_terms(each).who for each in items(state.get(key), 2, 2, "The sides")]
    if first == second or not all(
        type(n) is int and keys.sheet(n) in state for n in (first, second)
    ):
        raise Refused("An opposed action takes two characters who are at the table")
    whole(state.get("actor", 0), 0, 1, "The actor")


GAME = Game(
    title="Blood, Sweat & Tears",
    dice="2d6",
    kinds=(
        "scene",
        "recover",
        "unopposed",
        "propose",
        "declare",
        "initiative",
        "goal",
        "loose",
        "concede",
        "wound",
        "fight",
        "lose",
        "gain",
        "group",
        "correct",
        "mooks",
        "band",
    ),
    fields=FIELDS,
    rules=(
        Rule("wound_bonus", "A Wound adds", "A Wound adds one", ("tears", "cunning")),
        Rule("goal_tie", "Goal tie to", "A tie for the goal goes to the", ("defender", "actor")),
        Rule("loser_pays", "Loser pays", "The loser of a goal bid pays it", (True, False)),
        Rule("stack_bonuses", "Bonuses stack", "Environment and Armament stack", (True, False)),
        Rule("overdraw", "Bid past 0", "A bid may run past 0", (False, True)),
        Rule(
            "free_refills",
            "Free refills",
            "A Consequence that changes nothing is free",
            (True, False),
        ),
        Rule("initiative_bid", "Initiative bid", "Initiative is bid for", (True, False)),
    ),
    stages=(
        Stage("goal", ("action", "actor"), reveal="goal", seats=lambda _: 2),
        Stage("initiative", ("action",), reveal="initiative", seats=lambda _: 2),
        Stage("confirm", ("proposal",)),
    ),
    during_a_round=("declare", "correct"),
    bids=("loose",),
    settings=("correct", "scene", "fight"),
    own=("unopposed", "propose", "lose"),
    of_a_scene=("calm",),
    character=Combatant,
    checks=(
        Check(("scene",), lambda state: one_of(state["scene"], SCENES, "The scene")),
        Check(("calm",), lambda state: one_of(state["calm"], (True,), "Calm")),
        Check(("action", "actor"), lambda state: _check_sides(state, "action")),
        Check(("proposal",), lambda state: _check_sides(state, "proposal")),
    ),
)
