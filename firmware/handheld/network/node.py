"""One handheld's view of the table, whether it keeps the journal or follows a copy."""

from binascii import crc32

from handheld.network import COUNTDOWN_MS, HOST
from handheld.network.downstream import Downstream
from handheld.network.upstream import Upstream
from tablecore.dice import Dice
from tablecore.keeper import BIDDING, Keeper
from tablecore.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handheld.storage.shelf import Shelf
    from handheld.wiring import Hardware


class Node:
    def __init__(self, hardware: "Hardware", shelf: "Shelf") -> None:
        self.shelf = shelf
        self.clock = hardware.clock
        self.unit = hardware.unit
        self.dice = Dice(hardware.urandom)
        self.keeper: Keeper | None = None
        self.revision = 0  # rises whenever a screen may need to change
        self.cue = 0  # the reveal being counted down to, by its event's number
        self.cue_at = 0
        self.upstream = Upstream(self, hardware.link_in)
        self.downstream = Downstream(self, hardware.link_out)
        self._boot = "%06x" % (crc32(hardware.urandom(4)) & 0xFFFFFF)
        self._counter = 0
        self._tenures = 0
        for tag in shelf.table.tags:  # a stuck random source repeats its boot id
            if tag.startswith("%s.%s." % (self.unit, self._boot)):
                self._counter = int(tag.split(".")[2])
        self.take_role()

    def poll(self) -> None:
        self.upstream.poll(self.clock.now())
        self.downstream.poll(self.clock.now())

    def changed(self) -> None:
        self.revision += 1
        self.downstream.beat_soon()

    def next_tag(self) -> str:
        self._counter += 1
        return "%s.%s.%d" % (self.unit, self._boot, self._counter)

    def submit(self, tag: str, command: "list[Any]") -> "str | None":
        """The refusal, "" once it is done, or None while it is on its way: ask again."""
        if not self.keeper:
            return self.upstream.submit(tag, command)
        count = self.shelf.table.count
        refusal = self.keeper.run(tag, command)
        if self.shelf.table.count > count and command[0] in BIDDING:
            self.cue, self.cue_at = self.shelf.table.count, self.clock.now() + COUNTDOWN_MS
        self.changed()
        return refusal

    def role(self) -> str:
        if self.keeper:
            return "keeper"
        return "follower" if self.upstream.head >= 0 else "cut off"

    def round(self) -> tuple[str, list[int]]:
        """The open round's token and its sealed seats. No token while this copy is behind."""
        if self.keeper:
            return self.keeper.round.token, self.keeper.round.sealed()
        if self.upstream.head == self.shelf.table.count:
            return self.upstream.token, self.upstream.sealed
        return "", []

    def claims(self) -> list[int]:
        """What each unit of the chain has claimed, the keeper's first."""
        return self.claims_from_here() if self.keeper else self.upstream.claims

    def claims_from_here(self) -> list[int]:
        return [self.shelf.settings["claim"]] + self.downstream.claims

    def is_host(self) -> bool:
        claims = self.claims()
        return self.upstream.place == (claims.index(HOST) if HOST in claims else 0)

    def runs(self, who: int) -> bool:
        claims = self.claims()
        return claims.index(who) == self.upstream.place if who in claims else self.is_host()

    def drop_stale_claim(self) -> None:
        """After an undo, the number of a character who has gone can come to mean someone else."""
        claim = self.shelf.settings["claim"]
        if claim > 0 and self.round()[0] and claim not in self.shelf.table.cast():
            self.shelf.settings.save(claim=0)
            self.changed()

    def save_late_checkpoint(self) -> None:
        if self.keeper and self.keeper.save_late_checkpoint():
            self.changed()

    def trouble(self) -> str:
        return self.upstream.trouble or self.downstream.trouble

    def open(self, journal: str, keep_claim: bool = False) -> None:
        """Change to another table. The present one stays on the shelf."""
        if not keep_claim and self.shelf.settings["claim"]:
            self.shelf.settings.save(claim=0)
        self.shelf.open(journal)
        self._changed_table()

    def promote(self) -> None:
        """Make this copy the keeper, under a new journal id so that two can never be confused."""
        old = self.shelf.table
        self.begin(old.state, old.tags, [self.shelf.journal.id, old.count])

    def begin(self, state: "dict[str, Any]", tags: list[str], parent: "list[Any]") -> None:
        table = Table()
        table.state.update(state)
        table.tags, table.parent = tags, parent
        self.shelf.begin(table)
        self._changed_table()

    def take_role(self) -> None:
        table = self.shelf.table
        if table.keeper != self.unit and (table.count or self.upstream.following):
            self.keeper = None
        elif not self.keeper:
            self._tenures += 1
            boot = "%s%d" % (self._boot, self._tenures)
            self.keeper = Keeper(self.shelf, self.dice, self.unit, boot)
        self.changed()

    def forget_bids(self) -> None:
        self.upstream.forget_commands()
        if self.keeper:
            self.keeper.round.forget()

    def _changed_table(self) -> None:
        self.forget_bids()
        self.keeper, self.cue = None, 0
        self.upstream.unfollow()
        self.take_role()
