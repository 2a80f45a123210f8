"""Every kind of event, and so every command: those of any table, and those that games declare.

Each kind has a function of its name in a `commands` module and in a `story` module, and a class of
its name in a `facts` module. These are imported only when wanted, to spare the heap, and
`make lint` has mypy check that they agree.
"""

from tablecore import games, modules
from tablecore.game import Stage
from tablecore.record import Record, at
from tablecore.words import titled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Checkpoint(Record):
    keeper: str = at(0)
    parent: "list[Any]" = at(1)
    tags: list[str] = at(2)
    host: "str | None" = at(3)


_COMMON = {
    "evening": (
        "checkpoint", "damaged", "undo", "abandon", "new_evening", "game", "house", "note",
        "together", "mend", "lock", "redo", "host",
    ),
    "party": ("add", "edit", "retire", "roster", "end_scene"),
    "scenes": (
        "bring_on", "bring_back", "send_off", "discard", "close_scene", "name_scene",
        "name_table", "intent",
    ),
    "counters": ("counter", "drop_counter", "take", "give"),
    "auction": ("free_bid", "ranking", "auction", "rebid", "sale"),
    "rolls": ("roll", "private_roll", "show_roll"),
}  # fmt: skip
TOPICS = {kind: topic for topic in _COMMON for kind in _COMMON[topic]}
OWNERS = {kind: name for name in games.NAMES for kind in games.DECLARED[name].kinds}

STAGES = [stage for game in games.ALL for stage in game.stages]
REVEALS = tuple(stage.reveal for stage in reversed(STAGES) if stage.reveal) + ("ranking", "sale")
STAGES += [
    Stage("free", keys, reveal, lambda state: state["players"])
    for keys, reveal in ((("players", "lot"), "sale"), (("players",), "ranking"))
]

ROLLS = _COMMON["rolls"]
BIDDING = ("seal", "withdraw", "reveal")  # for handhelds alone; the desktop may only cancel
REMARKS = ("note", "intent", "host")  # which change nothing that a bid or a result rests on

# The keeper makes these by itself. No command may ask for one.
UNASKED = REVEALS + ("checkpoint", "damaged")


def is_known(kind: str) -> bool:
    return kind in TOPICS or kind in OWNERS


def owner_of_stage(stage: Stage) -> "str | None":
    for name in games.NAMES:
        if stage in games.DECLARED[name].stages:
            return name
    return None


def path(part: str, kind: str) -> str:
    """Of the `commands`, `story` or `facts` module that knows a kind."""
    return "tablecore.%s.%s" % (OWNERS.get(kind) or "common." + TOPICS[kind], part)


def home(part: str, kind: str) -> "Any":
    return __import__(modules.name_of(path(part, kind)), None, None, ["__name__"])


def class_name(kind: str) -> str:
    return titled(kind).replace(" ", "")


def facts_of(kind: str) -> "type[Record]":
    """A kind from a later release has none that can be named."""
    return getattr(home("facts", kind), class_name(kind)) if is_known(kind) else Record
