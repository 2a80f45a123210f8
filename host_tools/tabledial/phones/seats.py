"""Whose seat is whose."""

from tablecore import kinds, offstage
from tablecore.common.auction.commands import as_sale, lot_at
from tablecore.events import Event
from tablecore.journal import sealing
from tablecore.story import known_off_stage
from tablecore.table import Table
from tabledial.phones.phone import Phone
from tabledial.virtual.star import Star
from tabledial.web.views.bidding import bidding


class Seats:
    def __init__(self, star: Star, phones: list[Phone]) -> None:
        self._star = star
        self._phones = phones

    def table(self) -> Table:
        node = self._star.hub.node()
        return node.shelf.table if node else Table()

    def name_of(self, who: int) -> str:
        table = self.table()
        return table.character(who).name if who in table.cast() else ""

    def known_as(self, who: int) -> tuple[str, str]:
        """Their name, and why they are off stage if they are. One who is prepared has neither."""
        table = self.table()
        absent = known_off_stage(table).get(who) if offstage.holds(table, who) else None
        return (absent.name(), absent.why) if absent else (self.name_of(who), "")

    def named(self, name: str, likely: int = 0) -> int:
        """Someone off stage may have a namesake, so `likely` is tried first."""
        table = self.table()
        everyone = [likely, *table.cast(), *offstage.cast(table)] if name else []
        return next((who for who in everyone if self.known_as(who)[0] == name), 0)

    def holder(self, who: int) -> Phone | None:
        return next((phone for phone in self._phones if phone.who == who), None)

    def is_free(self, who: int) -> bool:
        """Taking a character in the midst of their round would be bidding for them."""
        table, hub = self.table(), self._star.hub.node()
        character, view = table.character(who), bidding(table, [])
        is_taken = self.holder(who) or (hub and hub.claims()[:1] == [who])
        is_busy = view and any(seat["name"] == character.name for seat in view["seats"])
        return character.is_party() and not (is_taken or is_busy or "lock" in table.state)

    def requests(self) -> dict[str, str]:
        """The words of all that waits for the Host, by tag."""
        hub = self._star.hub.node()
        return dict(hub.requests()) if hub else {}

    def place_of(self, phone: Phone) -> int:
        """Which, from 0, is also its player in a free bid."""
        return self._star.spokes.index(phone.spoke) + 1 if phone.spoke else 0

    def player(self, phone: Phone) -> int:
        """As a free bid numbers it, or 0 if it has no handheld."""
        return self.place_of(phone) + 1 if phone.spoke or phone.is_host else 0

    def go_by_place(self) -> bool:
        """As they do in a free bid that has no names."""
        table = self.table()
        stage = table.waiting_for()
        return stage is not None and kinds.owner_of_stage(stage) is None and not lot_at(table).who

    def places_matter(self) -> bool:
        """Nobody may move up during such a bid, nor while its result names them by number."""
        event = self._latest()
        if event and event.kind in ("ranking", "sale"):
            return not as_sale(event.kind, event.values).who
        return self.go_by_place()

    def has_just_opened(self) -> bool:
        """Whether the latest event begins a free bid, which numbers everyone afresh."""
        event = self._latest()
        return event is not None and event.kind in ("free_bid", "auction")

    def _latest(self) -> Event | None:
        hub = self._star.hub.node()
        return hub.shelf.event(hub.shelf.table.count) if hub else None

    def is_awaited(self, phone: Phone) -> bool:
        """Whether the round waits for its bid."""
        hub = self._star.hub.node()
        unsealed = set(range(self.table().seats())).difference(hub.round()[1] if hub else ())
        if not phone.is_host:
            return self._seat_of(phone) in unsealed
        others = [each for each in self._phones if self.go_by_place() or not each.is_covered]
        return bool(unsealed.difference(map(self._seat_of, others)))

    def _seat_of(self, phone: Phone) -> int | None:
        table = self.table()
        if not (phone.spoke and table.seats()):
            return None
        cast = sealing.bidders(table)
        seats, own = (cast, phone.who) if cast else (lot_at(table).bidding, self.place_of(phone))
        return seats.index(own) if own in seats else None
