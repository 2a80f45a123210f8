"""What Omens declares."""

from tablecore.game import Game, Rule

GAME = Game(
    title="Omens",
    dice="3dF",
    kinds=("omen",),
    rules=(Rule("fair_from", "Fair from", "Omens: an omen is fair from", (1, 2, 9)),),
)
