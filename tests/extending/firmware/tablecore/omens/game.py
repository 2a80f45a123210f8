"""What Omens declares."""

from tablecore.characters.fields import Number
from tablecore.characters.party import KINDS
from tablecore.game import Game, Rule

LUCK = Number(15, "luck", "Luck", "Luck", dict.fromkeys(KINDS, (0, 1, 5)))


GAME = Game(
    title="Omens",
    dice="3dF",
    kinds=("omen",),
    fields=(LUCK,),
    rules=(Rule("fair_from", "Fair from", "Omens: an omen is fair from", (1, 2, 9)),),
)
