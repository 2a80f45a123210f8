"""The rolls that a handheld has to hand: recent ones, a character's saved ones, and plain dice."""

from tablecore import games, saved_rolls

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.screens.dice import Wanted
    from handheld.ui import Ui

_MOST_RECENT = 5
_PRIVATE = "private "
_PLAIN = "2d6 4dF 1d4 1d6 1d8 1d10 1d12 1d20 1d100"


def remember(ui: "Ui", rolled: "Wanted", is_private: bool) -> None:
    """A private roll is kept apart, so that its label is never offered or rolled in the open."""
    game = _PRIVATE * is_private + ui.table.game()
    earlier = recent(ui) if is_private else _as_saved(ui, game)
    ui.recalled.rolls[game] = distinct([rolled] + earlier)[:_MOST_RECENT]


def last(ui: "Ui") -> "Wanted":
    return (recent(ui) or [(games.DECLARED[ui.table.game()].dice, None)])[0]


def recent(ui: "Ui") -> "list[Wanted]":
    """In the game at hand, the latest first."""
    game, in_private = ui.table.game(), ui.settings["in_private"] and ui.node.sees_secrets()
    private = _as_saved(ui, _PRIVATE + game) if in_private else []
    return distinct(private + _as_saved(ui, game))[:_MOST_RECENT]


def _as_saved(ui: "Ui", game: str) -> "list[Wanted]":
    return [_as_now_saved(ui, each) for each in ui.recalled.rolls.get(game, [])]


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
