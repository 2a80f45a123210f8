"""How the table's state spells the keys that have a number. See docs/protocol.md."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

SHEET, COUNTS, OFF_STAGE = "@", "#", "~"  # each is followed by the character's number
PRIVATE = "private"  # and its serial: a roll of the Host's that has not been shown
PLACES = "places"  # those who were last sent away, whose `named` keys wait for them
TEMPLATE = "template"  # and its number: a sheet that is kept for copying


def sheet(who: int) -> str:
    return "@%d" % who


def counts(who: int) -> str:
    return "#%d" % who


def off_stage(who: int) -> str:
    return "~%d" % who


def named(name: str, who: int) -> str:
    """What a game keeps about someone who has a place at the table, such as "seat@7"."""
    return "%s@%d" % (name, who)


def whose(key: str) -> int:
    return int(key.encode()[1:])  # by way of bytes, as each new str is dear on the chip


def cast(keys: "Iterable[str]", mark: str) -> list[int]:
    """Those who have a key with that mark, oldest first."""
    return sorted([whose(key) for key in keys if key.startswith(mark)])


def about(who: int, keys: "Iterable[str]") -> list[str]:
    """All that the table holds of someone on stage."""
    ending, own = sheet(who), counts(who)
    return [key for key in keys if key.endswith(ending) or key == own]


def holds_sheet(key: str) -> bool:
    return key[0] in (SHEET, OFF_STAGE) or key.startswith(TEMPLATE)
