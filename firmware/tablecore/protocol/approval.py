"""What a player may do unasked, and the rest in words for the Host."""

from tablecore import games, keys, kinds
from tablecore.characters.party import HOST
from tablecore.checks import shallow
from tablecore.dice.source import Dice
from tablecore.events import Event
from tablecore.journal import sealing
from tablecore.journal.draft import Draft
from tablecore.journal.keeper import admit
from tablecore.protocol.sender import Sender
from tablecore.story import Story
from tablecore.words import titled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from tablecore.story import Recall
    from tablecore.table import Table

# A handheld can withdraw only its own seal, and reveal only once all are sealed.
_ALWAYS = ("roll", "refresh", "withdraw", "reveal")
_OWN = ["take"] + [verb for game in games.ALL for verb in game.own]
_LONGEST_NAMES = 60


class _Rolls(Exception):
    """A rehearsal must not show dice that the real thing would throw anew."""


def request(
    table: "Table",
    recall: "Recall",
    sender: "Sender",
    command: "list[Any]",
    loan: "Callable[[], Any]",
) -> str:
    """What to ask the Host, or "" if nothing need be. Refused if it could not be done anyway.

    A `loan` holds the rehearsal, whose code a handheld must let go before it can load the words.
    """
    shallow(command)
    verb, arguments, who = command[0], command[1:], sender.player or 0
    if verb in _ALWAYS:
        return ""
    if verb == "seal":
        return _seal(table, sender.place, who, *arguments[1:2])
    if verb == "claim":
        return _claim(table, *arguments)
    if verb == "host":
        return "" if arguments[:1] == [None] else _claim(table, HOST)
    if verb == "show_roll":  # to tell what it would do would show it
        return "Show a private roll."
    if verb == "cancel":
        return "Cancel the bids, and bid again."
    admit(table, verb)
    subject = _first(arguments)
    is_own = verb in _OWN and subject == who and not table.character(who).is_out()
    try:
        with loan(), Draft(table, Dice(_no_dice), recall) as draft:
            commands = kinds.home("commands", verb)
            if hasattr(commands, "is_own") and commands.is_own(table, verb, who):
                return ""
            facts = getattr(commands, verb)(draft, *arguments).stored()
            changes = draft.changes()
            edited = verb == "edit" and subject in table.cast() and draft.character(subject)
    except _Rolls:
        return "" if is_own else _roll(table, verb, arguments)
    if verb in ("undo", "redo") and "lock" not in table.state:
        numbers = facts[0] if verb == "undo" else facts[:1]
        if all(_is_from(sender, recall(number)) for number in numbers):
            return ""
    if is_own and not any(
        key[0] == keys.COUNTS and key != keys.counts(who) for key, _, _ in changes
    ):
        return ""
    if edited and changes:
        from tablecore.common.party.edits import differences

        was = table.character(subject)
        return "Edit %s. %s." % (was.name, ", ".join(differences(table, was, edited)))
    return _worded(Event(table.count + 1, verb, sender.tag, 0, facts, changes), table, recall)


def _roll(table: "Table", verb: str, arguments: "list[Any]") -> str:
    """With no dice thrown there is no story, so it is told by the words that it was given."""
    subject, words = _first(arguments), [each for each in arguments if isinstance(each, str)]
    name = "the party" if subject is None else "the table"
    if subject in table.cast():
        name = table.character(subject).name
    asked = ": " + ", ".join([each.replace("_", " ") for each in words]) if words else ""
    return "%s for %s%s." % (titled(verb), name, asked)


def _is_from(sender: "Sender", event: "Event | None") -> bool:
    """A reveal is everyone's, whoever sealed last."""
    return bool(event and event.kind not in kinds.REVEALS and Sender(event.tag).name == sender.name)


def _worded(event: Event, table: "Table", recall: "Recall") -> str:
    """A request is short, and a crowd's names must not push out what they would do."""
    story = Story(event, table, recall)
    words = " ".join(story.happening() + story.consequences())
    if event.kind in ("undo", "redo"):  # which is yet to be done
        return titled(event.kind) + words[len("Undone") :]
    cast = event.facts().get("who")
    if isinstance(cast, list) and len(names := story.names(cast)) > _LONGEST_NAMES:
        return words.replace(names, "%d characters" % len(cast))
    return words


def _seal(table: "Table", place: int, who: int, seat: int) -> str:
    if seat not in range(table.seats()):
        return ""  # the keeper refuses it
    if cast := sealing.bidders(table):
        return "" if cast[seat] == who else "Bid for %s." % table.character(cast[seat]).name
    from tablecore.common.auction.commands import lot_at

    player = lot_at(table).bidding[seat]
    return "" if player == place else "Bid for Player %d." % (player + 1)


def _claim(table: "Table", who: object) -> str:
    if who == HOST:
        return "Take the Host's seat."
    return "Play %s." % table.character(who).name if who else "Give up their seat."


def _first(arguments: object) -> object:
    while isinstance(arguments, list) and arguments:
        arguments = arguments[0]
    return arguments


def _no_dice(_size: int) -> bytes:
    raise _Rolls
