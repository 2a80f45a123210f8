"""The one queue of commands that wait for the Host.

The sender repeats its command, as it does any that is unanswered. Each time, the keeper says "ask"
to every unit. So a request lasts only while its sender waits, and nothing of it is in flash.
"""

from handheld.network import BEAT_MS, LOST_MS, NO_HOST, OF_CONSENT
from tablecore.checks import Refused, flag
from tablecore.protocol.replication import done, refusal_in
from tablecore.words import titled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handheld.memory import Memory
    from handheld.network.link import Message
    from handheld.storage.shelf import Shelf
    from tablecore.protocol.sender import Sender

_MOST_VERDICTS = 8


class Consent:
    def __init__(self, shelf: "Shelf", memory: "Memory") -> None:
        self._shelf = shelf
        self._memory = memory
        self._waiting: list[Message] = []  # the oldest first
        self._heard: dict[str, int] = {}  # when, by tag
        self._verdicts: list[tuple[str, bool]] = []
        self._rehearsed: dict[str, int] = {}  # at the keeper: after which event, by tag

    def waiting(self) -> list[tuple[str, str]]:
        """Each request's tag and words."""
        return [(ask[1], refusal_in(ask)) for ask in self._waiting]

    def is_due(self, ask: "Message", now: int) -> bool:
        """To be said again. A sender at the keeper repeats so fast that it would fill the cable."""
        return ask not in self._waiting or now - self._heard[ask[1]] >= BEAT_MS

    def hear(self, ask: "Message", now: int) -> bool:
        """Whether it is news."""
        tag = ask[1]
        if self._verdict_on(tag) is not None:
            return False
        is_new = ask not in self._waiting
        if tag not in self._heard:
            self._waiting.append(ask)
        elif is_new:  # in other words, as the table has changed
            self._waiting = [ask if each[1] == tag else each for each in self._waiting]
        self._heard[tag] = now
        return is_new

    def expire(self, now: int) -> bool:
        """Whether one has gone."""
        if self._waiting and now - self._heard[self._waiting[0][1]] > LOST_MS:
            self._forget(self._waiting[0][1])
            return True
        return False

    def settle(self, tag: str, is_allowed: bool) -> None:
        self._forget(tag)
        self._verdicts = self._verdicts[1 - _MOST_VERDICTS :] + [(tag, is_allowed)]

    def gate(
        self,
        sender: "Sender",
        command: "list[Any]",
        needs_leave: bool,
        has_host: bool,
        bidding: tuple[str, list[int]],
    ) -> "Message | str | None":
        """At the keeper: an "ask" while the Host must answer, the answer, or None to go ahead."""
        token, sealed = bidding
        is_seal = command[:1] == ["seal"] and len(command) > 2
        if is_seal and (command[1] != token or command[2] in sealed):
            self._forget(sender.tag)
            return None  # the keeper refuses it, as too late
        try:
            ask = self._objection(sender, command, needs_leave) if command else None
        except Refused as reason:
            return str(reason)
        if ask and command[0] == "host" and command[3:] not in ([], [None]):
            return "The Host's handheld is in reach again" if has_host else None
        if ask and not has_host:
            return NO_HOST
        return ask or ("" if command[:1] in OF_CONSENT else None)

    def _objection(
        self, sender: "Sender", command: "list[Any]", needs_leave: bool
    ) -> "Message | None":
        tag, table = sender.tag, self._shelf.table
        verdict = self._verdict_on(tag)
        if command[0] == "allow":
            if not table.is_hosts(sender) or len(command) != 3 or not isinstance(command[1], str):
                raise Refused("Only the Host can allow that")
            self.settle(command[1], flag(command[2], "Allowed"))
        if verdict or not needs_leave:
            return None
        if verdict is False:
            raise Refused("The Host says no")
        for ask in self._waiting:
            if ask[1] == tag and self._rehearsed.get(tag) == table.count:
                return ask
        try:
            with self._memory.borrowing():
                words = self._memory.with_room(lambda: self._rehearse(sender, command))
        except MemoryError:  # the Host is asked all the same, and told less
            words = titled(command[0]) + "."
        except TypeError:
            raise Refused("Wrong arguments")
        if not words:
            return None
        self._rehearsed[tag] = table.count
        return ["ask"] + done(tag, words)[1:]

    def _rehearse(self, sender: "Sender", command: "list[Any]") -> str:
        from tablecore.protocol import approval

        shelf = self._shelf
        return approval.request(shelf.table, shelf.event, sender, command, self._memory.borrowing)

    def _verdict_on(self, tag: str) -> "bool | None":
        return dict(self._verdicts).get(tag)

    def _forget(self, tag: str) -> None:
        self._waiting = [ask for ask in self._waiting if ask[1] != tag]
        self._heard.pop(tag, None)
        self._rehearsed.pop(tag, None)
