"""The screens of Blood, Sweat & Tears."""

WARNINGS = ("WOUND", "SLOWED", "REPUTE")  # what emptying each Humour costs
SHORT_APPROACHES = ("Power", "Techn.", "Cunning")
