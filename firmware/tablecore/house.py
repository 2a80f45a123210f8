"""House rules: the choices that each table makes for itself."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The first choice of each is the default.
RULES: "dict[str, tuple[object, ...]]" = {
    "wound_bonus": ("tears", "cunning"),
    "goal_tie": ("defender", "actor"),
    "loser_pays": (True, False),
    "stack_bonuses": (True, False),
    "overdraw": (False, True),
    "free_refills": (True, False),
    "doubles": ("natural", "total"),
    "double_six_succeeds": (False, True),
}


class House:
    """A view of the rules in force: `house["overdraw"]`."""

    def __init__(self, chosen: "dict[str, Any]") -> None:
        self._chosen = chosen

    def __getitem__(self, rule: str) -> "Any":
        return self._chosen.get(rule, RULES[rule][0])
