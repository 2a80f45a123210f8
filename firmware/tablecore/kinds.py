"""Every kind of event, and so every command.

Each row is the module of `commands` and of `story` that knows the kind, then the names of its
facts in stored order. A released row may only gain facts at its end.
"""

_REVEAL = "tears who approaches bids bonuses totals winner achieved emptied automatic"

KINDS = {
    "checkpoint": "evening keeper parent tags",
    "damaged": "evening",
    "undo": "evening events",
    "new_evening": "evening number",
    "game": "evening game",
    "house": "evening rule choice",
    "note": "evening who text",
    "add": "party who",
    "edit": "party who",
    "retire": "party who",
    "roster": "party who",
    "mooks": "party who",
    "end_scene": "party who",
    "correct": "party who",
    "scene": "tears scene",
    "recover": "tears who humours full",
    "unopposed": "tears who approach cost paid emptied wounded",
    "propose": "tears who",
    "declare": "tears who",
    "initiative": _REVEAL,
    "goal": _REVEAL,
    "abandon": "tears",
    "loose": "loose who approach round bid bonuses total emptied",
    "wound": "loose who",
    "free_bid": "free players",
    "ranking": "free bids ranks",
    "roll": "rolls expression dice total entered",
    "check": "steel who party trait rung asked difficulty target attack move range penalties "
    "dice total success entered",
    "opposed_check": "steel who traits rungs attack move range penalties "
    "dice totals margin entered",
    "set_range": "steel who others range",
    "move": "steel who target move range",
    "test": "bits who value rating threat edge dice total critical success entered",
    "trial": "bits trial seats values dice first clockwise entered",
    "next_turn": "bits round seat",
    "end_trial": "bits trial round",
    "seat": "bits who seat",
}

REVEALS = ("initiative", "goal", "ranking")

# The keeper makes these by itself. No command may ask for one.
UNASKED = REVEALS + ("checkpoint", "damaged")


def handler(package: str, kind: str) -> object:
    """The function named `kind` in `commands` or `story`, imported only now to spare the heap."""
    module = "tablecore.%s.%s" % (package, KINDS[kind].split()[0])
    return getattr(__import__(module, None, None, [kind]), kind)
