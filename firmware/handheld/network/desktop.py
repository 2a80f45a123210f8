"""The desktop's requests. Nothing is ever said unasked."""

from tablecore import VERSION, games
from tablecore.checks import Refused
from tablecore.journal.keeper import BIDDING
from tablecore.protocol import codec
from tablecore.protocol.frames import CHUNK, unpack
from tablecore.protocol.replication import Assembler, Feed, done, report_part, spelled_out
from tablecore.protocol.sender import Sender

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from handheld.checkup import Checkup
    from handheld.network.node import Node
    from handheld.storage.segments import Segments
    from handheld.wiring import Hardware

_IDS_IN_A_FRAME = 12
_LONG_COMMAND = 6000


class Desktop:
    def __init__(
        self,
        hardware: "Hardware",
        node: "Node",
        checkup: "Checkup",
        radio_report: "Callable[[], object] | None",
    ) -> None:
        self._radio_report = radio_report
        self._hardware = hardware
        self._node = node
        self._checkup = checkup
        self._feed = Feed()
        self._assembler = Assembler()
        self._shelved: Segments | None = None
        self._tag = self._restoring = ""
        self._command: list[Any] = []
        self._refusal: str | None = None
        self._report = b""

    def answer(self, messages: "Sequence[list[Any]]") -> None:
        for message in messages:
            self._hardware.memory.before_request(message[0] == "burst")
            for request in spelled_out(message):
                if reply := self._reply(request):
                    self._hardware.usb.send(reply)

    def _reply(self, message: "list[Any]") -> "list[Any] | None":
        verb, shelf = message[0], self._node.shelf
        if verb == "have":
            return self._part(*message[1:])
        if verb == "do":
            return self._take(message) if Sender(message[1]).is_sound() else None
        if verb == "shelf":
            return [
                "journals",
                [each for each in shelf.ids() if each > message[1]][:_IDS_IN_A_FRAME],
            ]
        if verb == "doctor":
            return self._report_from(message[1])
        if verb == "kept":
            shelf.mark_kept(message[1], message[2])
        elif verb == "selftest":
            self._checkup.ask_for()
            self._node.changed()
        elif verb == "clear_fault":
            from handheld.diagnosis import clear_fault

            clear_fault(self._hardware)
        elif verb not in ("hello", "foreign"):
            return None
        node = self._node
        conflict = node.conflict()
        role = "behind" if conflict and conflict.is_theirs_better() else node.role()
        status = ["status", VERSION, node.unit, shelf.journal.id, shelf.table.count, role]
        return status + list(node.round())

    def _part(self, journal: str, count: int, offset: int) -> "list[Any] | None":
        if len(journal) > 8 or not (0 <= count < 10**8 and 0 <= offset < 10**5):
            return None
        shelf = self._node.shelf
        if journal == shelf.journal.id:
            self._shelved = None
            return self._feed.part(shelf.journal, count, offset)
        if not offset or not self._shelved or self._shelved.id != journal:
            self._shelved = shelf.segments(journal)
        if not self._shelved.starts:
            return ["part", journal, count, offset, -1, ""]
        return self._feed.part(self._shelved, count, offset)

    def _take(self, part: "list[Any]") -> "list[Any]":
        """A restore is parsed and carried out with the table in play let go, to make room."""
        _, tag, offset, total, packed = part
        if not offset:
            is_restore = unpack(packed).lstrip(b"[ ").startswith(b'"restore"')
            self._restoring = tag if is_restore else self._restoring
        shelf, count = self._node.shelf, self._node.shelf.table.count
        is_due = tag == self._restoring != self._tag and offset + CHUNK >= total
        if is_due and not self._node.is_led():
            return shelf.make_way(lambda: self._do(part))
        reply = self._do(part)
        if total > _LONG_COMMAND and shelf.table.count > count:
            # Its sheets lie strewn among its garbage, and leave no gap. Read anew, they lie close.
            shelf.make_way(self._hardware.memory.collect)
        return reply

    def _do(self, part: "list[Any]") -> "list[Any]":
        tag = part[1]
        if tag != self._tag:
            command = self._assembler.add(part)
            if command is None:
                return ["wait", tag]
            self._tag, self._command, self._refusal = tag, command, self._objection(command)
        if self._refusal is None:
            try:
                self._refusal = self._carry_out(Sender(tag), self._command)
            except Refused as reason:
                self._refusal = str(reason)
        if self._refusal is None:
            return ["wait", tag]
        self._command = []  # a long one should not stay in the heap
        if self._node.role() == "cut off":  # so the answer is not the keeper's, and a retry asks it
            self._tag = ""
        return done(tag, self._refusal)

    def _objection(self, command: "list[Any]") -> "str | None":
        verb = command[0] if command else None
        if verb in BIDDING or any(verb in game.bids for game in games.ALL):
            return "Bids are made and revealed on a handheld"
        # A save stops the knob's interrupts, and any event would make everyone bid again.
        if self._node.shelf.table.seats() and verb not in ("cancel", "abandon", "restore"):
            return "Bids are being made. Try again after the reveal"
        return None

    def _carry_out(self, sender: Sender, command: "list[Any]") -> "str | None":
        if command[:1] != ["restore"]:
            return self._node.submit(sender, command)
        node, table = self._node, self._node.shelf.table
        if table.has_seen(sender):
            return ""
        if node.is_led():
            return "This handheld only follows. Plug the laptop into the one that keeps the table"
        from tablecore.journal.restoring import checked_state

        node.begin(checked_state(command[1:]), table.tags_with(sender.tag), [])
        return ""

    def _report_from(self, offset: int) -> "list[Any]":
        if offset <= 0:
            from handheld.diagnosis import report

            found = report(self._hardware, self._node.shelf, self._checkup.results)
            found["radio"] = self._radio_report and self._radio_report()
            self._report = codec.dumps(found)
        return report_part(self._report, offset)
