"""What a game declares. Menus, forms, restore and export all follow from it."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from tablecore.characters.character import Character

    State = dict[str, Any]

HIGHEST_COUNT = 999_999_999  # of anything that a table counts up


class Rule:
    """A house rule. Its first choice is the default. The label fits a handheld's menu."""

    def __init__(self, name: str, label: str, sentence: str, choices: tuple[object, ...]) -> None:
        self.name = name
        self.label = label
        self.sentence = sentence
        self.choices = choices


class Stage:
    """Something that the table waits for, as long as its state holds all of `keys`.

    If it waits for sealed bids, `reveal` is the kind of event that spends them.
    """

    def __init__(
        self,
        name: str,
        keys: tuple[str, ...],
        reveal: str = "",
        seats: "Callable[[State], int]" = lambda _: 0,
    ) -> None:
        self.name = name
        self.keys = keys
        self.reveal = reveal
        self.seats = seats


class Check:
    """One of a game's `checks.CHECKS`: keys of the state that stand or fall together.

    A key that ends in "@" is a prefix.
    `sound` raises Refused unless screens can rely on them, and is asked only if any is there. A
    restore then refuses the table. After damage, the keeper clears those keys.
    """

    def __init__(self, keys: tuple[str, ...], sound: "Callable[[State], object]") -> None:
        self.keys = keys
        self.sound = sound


class Game:
    def __init__(
        self,
        title: str,
        dice: str,
        kinds: "Sequence[str]",
        rules: "Sequence[Rule]" = (),
        stages: "Sequence[Stage]" = (),
        during_a_round: "Sequence[str]" = (),
        bids: "Sequence[str]" = (),
        settings: "Sequence[str]" = (),
        own: "Sequence[str]" = (),
        of_a_scene: "Sequence[str]" = (),
        character: "type[Character] | None" = None,
    ) -> None:
        self.title = title
        self.dice = dice  # what Roll rolls
        self.kinds = kinds  # of event; see tablecore.kinds
        self.rules = rules
        self.stages = stages  # the first that applies is the table's
        self.during_a_round = during_a_round  # commands that need not wait for a stage to end
        self.bids = bids  # commands that spend a bid, and so come from a handheld alone
        self.settings = settings  # commands that may be saved `together` with others
        self.own = own  # commands by which the character named first rolls or pays
        self.of_a_scene = of_a_scene  # keys of the state that end with the scene
        self.character = character  # for the one game that keeps counts on everyone
