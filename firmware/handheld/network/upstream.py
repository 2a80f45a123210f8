"""The IN socket, and what is known of the chain above it."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handheld.drivers.link import Link
    from handheld.network.following import Following
    from handheld.network.node import Node


class Upstream:
    """A keeper's IN is empty, so the code that follows is loaded only once something speaks."""

    def __init__(self, node: "Node", link: "Link") -> None:
        self.link = link
        self.trouble = ""
        self._node = node
        self._listener: Following | None = None
        self.unfollow()

    def poll(self, now: int) -> None:
        messages = self.link.receive()
        if messages and not self._listener:
            from handheld.network.following import Following

            self._listener = Following(self._node, self)
        if self._listener:
            self._listener.poll(messages, now)

    def submit(self, tag: str, command: "list[Any]") -> "str | None":
        refusal = self._listener.answer(tag) if self._listener else None
        if refusal is None and self.head < 0:
            return "The keeper is out of reach. Once it is back, see whether that was done"
        if refusal is None and self._listener:
            self._listener.send(tag, command)
        return refusal

    def forget_commands(self) -> None:
        if self._listener:
            self._listener.commands = []

    def unfollow(self) -> None:
        self.following = False
        self.offer = ""  # another table's journal, which a person must agree to join
        self.place = 0
        self.head = -1  # the keeper's count of events; -1 with no keeper in reach
        self.token = ""
        self.sealed: list[int] = []
        self.claims: list[int] = []
        self.forget_commands()
