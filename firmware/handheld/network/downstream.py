"""The OUT socket: lead the next handheld, feed it the journal, and take in its commands."""

from handheld import network
from tablecore import VERSION, frames
from tablecore.replication import Assembler, Feed, done, is_tag

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from handheld.drivers.link import Link
    from handheld.network.node import Node

_CUE_BEAT_MS = 80


class Downstream:
    def __init__(self, node: "Node", link: "Link") -> None:
        self.claims: list[int] = []  # one for each unit below this one
        self.trouble = ""
        self._node = node
        self._link = link
        self._feed = Feed()
        self._assembler = Assembler()
        self._answers: list[list[Any]] = []
        self._expected = 0
        self._heard = 0
        self._beat_at = 0
        self._wire_ms = 0
        self._unchanged_lead = b""

    def poll(self, now: int) -> None:
        messages = self._link.receive()
        if messages:
            self._hear(messages, now)
        if self.claims and now - self._heard > network.LOST_MS:
            self._count_in([])
        if now >= self._beat_at and self._unchanged_lead:
            self._link.write(self._unchanged_lead)  # encoding it again could hold up a click
            self._beat_at = now + network.BEAT_MS
        elif now >= self._beat_at:
            self._lead()
        # After the lead, so that whoever is told "done" already knows of the event.
        while self._answers:
            self._link.send(self._answers.pop(0))

    def beat_soon(self) -> None:
        self._beat_at, self._unchanged_lead = 0, b""

    def pass_on(self, answer: "list[Any]") -> None:
        self._answers.append(answer)

    def accept_loss(self) -> None:
        self._expected, self.trouble = len(self.claims), ""

    def _hear(self, messages: "Sequence[list[Any]]", now: int) -> None:
        for message in messages:
            if message[0] == "have":
                self._on_have(*message[1:])
            elif message[0] == "do":
                self._on_command(message)
            elif message[0] == "here" and all(type(claim) is int for claim in message[1]):
                self._heard = now
                self._count_in(message[1][: network.MOST_UNITS - 1])
            elif message is frames.FOREIGN:
                self.trouble = network.MISMATCHED
                self._node.changed()

    def _count_in(self, claims: list[int]) -> None:
        if claims != self.claims:
            self.claims = claims
            looped = self._node.upstream.trouble == network.LOOPED  # where units count for ever
            self._expected = 0 if looped else max(self._expected, len(claims))
            self.trouble = network.LOST_BELOW if len(claims) < self._expected else ""
            self._node.changed()

    def _on_have(self, journal: str, count: int, offset: int) -> None:
        source = self._node.shelf.journal
        if journal == source.id and count < source.last():
            self._link.send(self._feed.part(source, count, offset))

    def _on_command(self, part: "list[Any]") -> None:
        node, tag = self._node, part[1]
        if node.upstream.following:
            node.upstream.link.send(part)
        elif node.keeper and is_tag(tag):
            command = self._assembler.add(part)
            if command is not None:
                self.pass_on(done(tag, node.submit(tag, command) or ""))

    def _lead(self) -> None:
        node = self._node
        journal, now = node.shelf.journal, node.clock.now()
        count = journal.table.count
        if node.keeper:
            head, (token, sealed) = count, node.round()
        else:
            head, token, sealed = node.upstream.head, node.upstream.token, node.upstream.sealed
        left = node.cue_at - now - self._wire_ms
        cue = node.cue if left > 0 else 0
        lead = ["lead", VERSION, node.upstream.place, journal.id, count, head, journal.table.parent]
        lead += [token, sealed, cue, left if cue else 0, node.claims()]
        frame = frames.encode(lead)
        self._wire_ms, self._unchanged_lead = self._link.write(frame), b"" if cue else frame
        self._beat_at = now + (_CUE_BEAT_MS if cue else network.BEAT_MS)
