"""What Blood, Sweat & Tears declares."""

from tablecore.game import Game, Rule, Stage
from tablecore.tears.combatant import Combatant

SCENES = ("open", "confined", "veiled")  # in the order of the Approaches that they favour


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
    rules=(
        Rule("wound_bonus", "A Wound adds", "A Wound adds one", ("tears", "cunning")),
        Rule("goal_tie", "Goal tie to", "The winner of a tied goal bid", ("defender", "actor")),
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
)
