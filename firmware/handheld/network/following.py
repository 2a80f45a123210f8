"""Hear the lead, copy the journal, and send commands toward the keeper."""

from handheld import network
from tablecore import VERSION, frames
from tablecore.checks import Refused
from tablecore.replication import Follower, command_parts, refusal_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from handheld.network.node import Node
    from handheld.network.upstream import Upstream

_RETRY_MS = 150
_COMMAND_RETRY_MS = 400
_BATCH = 1500  # bytes of a catch-up saved in one commit
_ENDLESS = 3 * network.MOST_UNITS  # round a loop, places count up for ever
_MOST_COMMANDS = 3


class _Command:
    def __init__(self, tag: str, command: "list[Any]") -> None:
        self.tag = tag
        self.parts = command_parts(tag, command)
        self.sent = 0
        self.due = 0
        self.refusal: str | None = None


class Following:
    def __init__(self, node: "Node", upstream: "Upstream") -> None:
        self.commands: list[_Command] = []
        self._node = node
        self._upstream = upstream
        self._heard: int | None = None
        self._lead: list[Any] = []
        self._follower = Follower("", 0)
        self._unsaved: list[bytes] = []
        self._ask_at = 0
        self._beat_at = 0
        self._told: list[int] = []
        self._here = b""  # the frame that tells them
        self._revision = -1

    def poll(self, messages: "Sequence[list[Any]]", now: int) -> None:
        if messages:
            self._hear(messages, now)
        if self._heard is not None and now - self._heard > network.LOST_MS:
            self._heard = None
            self._stand_apart("")
        elif self._upstream.following:
            self._speak(now)

    def answer(self, tag: str) -> "str | None":
        for command in self.commands:
            if command.tag == tag:
                return command.refusal
        return None

    def send(self, tag: str, command: "list[Any]") -> None:
        if all(each.tag != tag for each in self.commands):
            self.commands = self.commands[1 - _MOST_COMMANDS :] + [_Command(tag, command)]

    def _hear(self, messages: "Sequence[list[Any]]", now: int) -> None:
        for message in messages:
            if message[0] == "lead" and _is_sound(message):
                self._heard = now
                if self._accepts(message):
                    self._follow(message, now)
            elif message[0] == "part" and self._upstream.following:
                self._on_part(message)
            elif message[0] == "done":
                self._on_done(message)
            elif message is frames.FOREIGN:
                self._heard = now
                self._stand_apart(network.MISMATCHED)

    def _accepts(self, lead: "list[Any]") -> bool:
        """Whether this unit can follow that lead. If so, its journal is put in play."""
        _, version, place, journal, _, head, parent = lead[:7]
        node, ours = self._node, self._node.shelf.journal
        is_its_keeper = ours.table.keeper == node.unit
        # A promoted copy of our own table, with all that we have, needs no asking.
        heir = not is_its_keeper and parent[:1] == [ours.id] and parent[1] >= ours.table.count
        if version != VERSION:
            self._stand_apart(network.MISMATCHED)
        elif place + 1 >= network.MOST_UNITS:
            trouble = network.LOOPED if place >= _ENDLESS else network.TOO_MANY
            self._stand_apart(trouble, place=min(place + 1, _ENDLESS))
        elif journal == ours.id and is_its_keeper:
            self._stand_apart(network.LOOPED if head >= 0 else network.KEEPER_NOT_FIRST)
        elif journal != ours.id and ours.table.count and not heir:
            self._stand_apart("", offer=journal)
        else:
            if journal != ours.id:
                node.open(journal, keep_claim=heir)
            return node.shelf.table.keeper != node.unit
        return False

    def _follow(self, lead: "list[Any]", now: int) -> None:
        _, _, place, journal, count, head, _, token, sealed, cue, cue_ms, claims = lead
        node, upstream = self._node, self._upstream
        if not upstream.following:
            upstream.following, upstream.trouble, upstream.offer = True, "", ""
            self._follower, self._unsaved = Follower(journal, node.shelf.table.count), []
            node.take_role()
        upstream.place, upstream.head, upstream.claims = place + 1, head, claims
        upstream.token, upstream.sealed = token, sealed
        if head < 0:
            upstream.forget_commands()
        if count > self._follower.available:
            self._follower.available, self._ask_at = count, now
        # Every delay makes a cue late and none makes it early, so the earliest is the truest.
        if cue and (cue != node.cue or now + cue_ms < node.cue_at):
            node.cue, node.cue_at = cue, now + min(cue_ms, network.COUNTDOWN_MS)
        lead[10] = 0  # the time left is no news
        if lead != self._lead:
            self._lead = lead
            node.changed()

    def _stand_apart(self, trouble: str, offer: str = "", place: int = 0) -> None:
        node, upstream = self._node, self._upstream
        known = (upstream.trouble, upstream.offer, upstream.place)
        if upstream.following or (trouble, offer, place) != known:
            if upstream.following and not node.shelf.table.count:
                node.open(node.shelf.new_id())  # never write under another keeper's journal id
            upstream.unfollow()
            upstream.trouble, upstream.offer, upstream.place = trouble, offer, place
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
        for command in self.commands:
            if command.tag == done[1]:
                command.refusal, command.parts = refusal_in(done), []
                self._node.revision += 1
                return
        self._node.downstream.pass_on(done)

    def _speak(self, now: int) -> None:
        if now >= self._ask_at and self._follower.available > self._follower.count:
            self._upstream.link.send(self._follower.request())
            self._ask_at = now + _RETRY_MS
        if self._revision != self._node.revision:
            self._note_claims()
        if now >= self._beat_at:
            self._upstream.link.write(self._here)
            self._beat_at = now + network.BEAT_MS
        for command in self.commands:
            if command.parts and now >= command.due:
                self._send_part(command, now)

    def _note_claims(self) -> None:
        self._revision, claims = self._node.revision, self._node.claims_from_here()
        if claims != self._told:
            self._told, self._here, self._beat_at = claims, frames.encode(["here", claims]), 0

    def _send_part(self, command: _Command, now: int) -> None:
        link = self._upstream.link
        if link.is_idle():
            link.send(command.parts[command.sent])
            command.sent = (command.sent + 1) % len(command.parts)
            command.due = now if command.sent else now + _COMMAND_RETRY_MS


def _is_sound(lead: "list[Any]") -> bool:
    _, _, place, journal, _, _, parent, _, sealed, _, _, claims = lead
    # The journal's id becomes part of a file's name.
    named = len(journal) == 8 and all(digit in "0123456789abcdef" for digit in journal)
    numbers = sealed + claims + parent[1:]
    return named and place >= 0 and len(parent) in (0, 2) and all(type(n) is int for n in numbers)
