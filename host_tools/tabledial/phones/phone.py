"""One phone at the table."""

from typing import NamedTuple

from tablecore.protocol.sender import Sender
from tabledial.virtual.spoke import Spoke


class Claim(NamedTuple):
    """A command for a seat, which is repeated to the keeper until the Host answers it."""

    sender: Sender
    who: int


class Phone:
    def __init__(self, digest: str, number: int) -> None:
        self.digest = digest
        self.number = number
        self.spoke: Spoke | None = None  # none for the Host's, or one that only asks to be
        self.is_host = False
        self.who = 0
        self.character = ""  # that one's name, unless they are gone or prepared
        self.absence = ""  # "away" or "retired", while they are off stage
        self.pages = 0  # that are connected
        self.is_covered = False  # the Host bids for it until it is back
        self.claim: Claim | None = None
        self.notice = ""
        self._claims_made = 0

    def name(self) -> str:
        return "The Host" if self.is_host else self.character or f"Phone {self.number}"

    def arrive(self) -> None:
        self.pages += 1
        self.is_covered = False

    def leave(self) -> None:
        self.pages -= 1

    def cover(self, is_covered: bool) -> None:
        self.is_covered = is_covered and not self.pages

    def sit(self, who: int, character: str = "", absence: str = "") -> None:
        self.who, self.character, self.absence = who, character, absence

    def is_on_stage(self) -> bool:
        return bool(self.character) and not self.absence

    def hold(self, spoke: Spoke | None) -> None:
        self.spoke = spoke

    def become_host(self) -> None:
        self.is_host, self.spoke = True, None
        self.sit(0)

    def stand_down(self, spoke: Spoke) -> None:
        self.is_host, self.spoke = False, spoke
        self.tell("Another phone is now the Host's.")

    def tell(self, notice: str) -> None:
        self.notice = notice

    def ask_for(self, who: int, place: int) -> None:
        """Each has a tag of its own, so that an answer cannot land on a later one."""
        self._claims_made += 1
        sender = Sender.of(self.digest[:6], self.digest[6:12], self._claims_made, self.who, place)
        self.claim, self.notice = Claim(sender, who), ""

    def end_claim(self, notice: str) -> None:
        self.claim, self.notice = None, notice

    def has_sent(self, tag: str) -> bool:
        unit = self.spoke.unit.hardware.unit if self.spoke else None
        return Sender(tag).name in (self.digest[:6], unit)
