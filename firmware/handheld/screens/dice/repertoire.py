"""The rolls that a handheld has to hand: recent ones, a character's saved ones, and plain dice."""

from tablecore import games, saved_rolls

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.screens.dice import Wanted
    from handheld.ui import Ui

_MOST_RECENT = 5
_PLAIN = "2d6 4dF 1d4 1d6 1d8 1d10 1d12 1d20 1d100"


def remember(ui: "Ui", rolled: "Wanted") -> None:
    ui.recalled.rolls[ui.table.game()] = distinct([rolled] + recent(ui))[:_MOST_RECENT]


def last(ui: "Ui") -> "Wanted":
    return (recent(ui) or [(games.DECLARED[ui.table.game()].dice, None)])[0]


def recent(ui: "Ui") -> "list[Wanted]":
    """In the game at hand, the latest first."""
    rolls = ui.recalled.rolls.get(ui.table.game(), [])
    return distinct([_as_now_saved(ui, each) for each in rolls])


def _as_now_saved(ui: "Ui", rolled: "Wanted") -> "Wanted":
    """A saved roll follows its label when its dice change, and is nobody's once it has gone."""
    on_sheet = saved(ui, rolled[1])
    namesakes = [each for each in on_sheet if row(each[0])[0] == row(rolled[0])[0]]
    return rolled if rolled in on_sheet else (namesakes or [(rolled[0], None)])[0]


def saved(ui: "Ui", who: "int | None") -> "list[Wanted]":
    """With nobody at the table, the handheld keeps them."""
    cast = ui.table.cast()
    if not cast:
        return [(each, None) for each in ui.settings["rolls"]]
    if not who or who not in cast:
        return []
    return [(each, who) for each in saved_rolls.of(ui.table.character(who))]


def plain() -> "list[Wanted]":
    return [(each, None) for each in _PLAIN.split()]


def to_hand(ui: "Ui") -> "list[Wanted]":
    return distinct(recent(ui) + saved(ui, ui.who) + plain())


def distinct(rolls: "list[Wanted]") -> "list[Wanted]":
    return [each for at, each in enumerate(rolls) if rolls.index(each) == at]


def row(saved_roll: str) -> tuple[str, str]:
    """Its label and value in a menu."""
    dice, label = saved_rolls.parts(saved_roll)
    return (label, dice) if label else (dice, "")
