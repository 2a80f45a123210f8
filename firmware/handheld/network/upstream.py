"""The IN socket: hear the lead, copy the journal, and send commands toward the keeper."""

from handheld import network
from tablecore import VERSION, frames
from tablecore.checks import Refused
from tablecore.replication import Follower, command_parts, refusal_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handheld.drivers.link import Link
    from handheld.network.node import Node

_RETRY_MS = 150
_COMMAND_RETRY_MS = 400
_BATCH = 2048  # bytes of a catch-up saved in one commit
_ENDLESS = 3 * network.MOST_UNITS  # round a loop, places count up for ever
_MOST_COMMANDS = 3


class _Command:
    def __init__(self, tag: str, command: "list[Any]") -> None:
        self.tag = tag
        self.parts = command_parts(tag, command)
        self.sent = 0
        self.due = 0
        self.refusal: str | None = None


class Upstream:
    def __init__(self, node: "Node", link: "Link") -> None:
        self.link = link
        self.following = False
        self.trouble = ""
        self.offer = ""  # another table's journal, which a person must agree to join
        self.place = 0
        self.head = -1  # the keeper's count of events; -1 with no keeper in reach
        self.token = ""
        self.sealed: list[int] = []
        self.claims: list[int] = []
        self._node = node
        self._heard: int | None = None
        self._lead: list[Any] = []
        self._follower = Follower("", 0)
        self._unsaved: list[bytes] = []
        self._commands: list[_Command] = []
        self._ask_at = 0
        self._beat_at = 0
        self._told: list[int] = []

    def poll(self, now: int) -> None:
        for message in self.link.receive():
            if message[0] == "lead":
                self._on_lead(message, now)
            elif message[0] == "part" and self.following:
                self._on_part(message)
            elif message[0] == "done":
                self._on_done(message)
            elif message is frames.FOREIGN:
                self._heard = now
                self._stand_apart(network.MISMATCHED)
        if self._heard is None:
            return
        if now - self._heard > network.LOST_MS:
            self._heard = None
            self._stand_apart("")
        elif self.following:
            self._speak(now)

    def submit(self, tag: str, command: "list[Any]") -> "str | None":
        for each in self._commands:
            if each.tag == tag and each.refusal is not None:
                return each.refusal
        if self.head < 0:
            return "The keeper is out of reach. Once it is back, see whether that was done"
        if all(each.tag != tag for each in self._commands):
            self._commands = self._commands[1 - _MOST_COMMANDS :] + [_Command(tag, command)]
        return None

    def forget_commands(self) -> None:
        self._commands = []

    def unfollow(self) -> None:
        self.following, self.offer, self.place, self.head = False, "", 0, -1
        self.token, self.sealed, self.claims, self._lead, self._unsaved = "", [], [], [], []
        self.forget_commands()

    def _on_lead(self, lead: "list[Any]", now: int) -> None:
        _, version, place, journal, count, head, parent, token, sealed, cue, cue_ms, claims = lead
        if not _is_sound(journal, place, sealed + claims):
            return None
        self._heard = now
        node, table = self._node, self._node.shelf.table
        ours = journal == node.shelf.journal.id
        if version != VERSION:
            return self._stand_apart(network.MISMATCHED)
        if place + 1 >= network.MOST_UNITS:
            trouble = network.LOOPED if place >= _ENDLESS else network.TOO_MANY
            return self._stand_apart(trouble, place=min(place + 1, _ENDLESS))
        if ours and table.keeper == node.unit:
            return self._stand_apart(network.LOOPED if head >= 0 else network.KEEPER_NOT_FIRST)
        if not ours:
            # A promoted copy of our own table, with all that we have, needs no asking.
            heir = parent[:1] == [node.shelf.journal.id] and parent[1:] == [table.count]
            if table.count and not (heir and table.keeper != node.unit):
                return self._stand_apart("", offer=journal)
            node.open(journal, keep_claim=heir)
        if not self.following:
            self.following, self.trouble, self.offer = True, "", ""
            self._follower = Follower(journal, node.shelf.table.count)
            node.take_role()
        self.place, self.head, self.claims = place + 1, head, claims
        self.token, self.sealed = token, sealed
        if head < 0:
            self.forget_commands()
        if count > self._follower.available:
            self._follower.available, self._ask_at = count, now
        # Every delay makes a cue late and none makes it early, so the earliest is the truest.
        if cue and (cue != node.cue or now + cue_ms < node.cue_at):
            node.cue, node.cue_at = cue, now + min(cue_ms, network.LOST_MS)
        lead[10] = 0
        if lead != self._lead:
            self._lead = lead
            node.changed()
        return None

    def _stand_apart(self, trouble: str, offer: str = "", place: int = 0) -> None:
        if self.following or (trouble, offer, place) != (self.trouble, self.offer, self.place):
            node = self._node
            if self.following and not node.shelf.table.count:
                node.open(node.shelf.new_id())  # never write under another keeper's journal id
            self.unfollow()
            self.trouble, self.offer, self.place = trouble, offer, place
            node.take_role()

    def _on_part(self, part: "list[Any]") -> None:
        follower = self._follower
        if not follower.expects(part):
            return
        self._unsaved += follower.receive(part)
        self._ask_at = 0
        caught_up = follower.count >= follower.available
        if self._unsaved and (caught_up or sum(map(len, self._unsaved)) >= _BATCH):
            records, self._unsaved = self._unsaved, []
            shelf = self._node.shelf
            try:
                shelf.append(records)
            except Refused:  # the flash is full, which the screen takes up with the player
                self._follower = Follower(follower.journal, shelf.table.count)
            self._node.changed()

    def _on_done(self, done: "list[Any]") -> None:
        for command in self._commands:
            if command.tag == done[1]:
                command.refusal, command.parts = refusal_in(done), []
                self._node.revision += 1
                return
        self._node.downstream.pass_on(done)

    def _speak(self, now: int) -> None:
        if now >= self._ask_at and self._follower.available > self._follower.count:
            self.link.send(self._follower.request())
            self._ask_at = now + _RETRY_MS
        claims = self._node.claims_from_here()
        if now >= self._beat_at or claims != self._told:
            self.link.send(["here", claims])
            self._beat_at, self._told = now + network.BEAT_MS, claims
        for command in self._commands:
            if command.parts and now >= command.due and self.link.is_idle():
                self.link.send(command.parts[command.sent])
                command.sent = (command.sent + 1) % len(command.parts)
                command.due = now if command.sent else now + _COMMAND_RETRY_MS


def _is_sound(journal: str, place: int, numbers: "list[Any]") -> bool:
    """The journal's id becomes part of a file's name."""
    named = len(journal) == 8 and all(digit in "0123456789abcdef" for digit in journal)
    return named and place >= 0 and all(type(number) is int for number in numbers)
