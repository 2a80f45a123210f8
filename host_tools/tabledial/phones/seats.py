"""Whose seat is whose, and what a phone may do in one without the Host's consent."""

from tablecore import kinds, offstage
from tablecore.common.auction.commands import lot_at
from tablecore.table import Table
from tabledial.phones.phone import BidAsk, Phone, SeatAsk
from tabledial.virtual.spoke import Message
from tabledial.virtual.star import HOST, Star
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
        if offstage.holds(table, who):
            absent = offstage.find(table, who)
            return ("", "") if absent.why == offstage.PREPARED else (absent.name(), absent.why)
        return self.name_of(who), ""

    def named(self, name: str, likely: int = 0) -> int:
        """Someone off stage may have a namesake, so `likely` is tried first."""
        table = self.table()
        everyone = [likely, *table.cast(), *offstage.cast(table)] if name else []
        return next((who for who in everyone if self.known_as(who)[0] == name), 0)

    def holder(self, who: int) -> Phone | None:
        return next((phone for phone in self._phones if phone.who == who), None)

    def is_free(self, who: int) -> bool:
        """Taking a character in the midst of their round would be bidding for them."""
        character, hub = self.table().character(who), self._star.hub.node()
        is_taken = self.holder(who) or (hub and hub.claims()[:1] == [who])
        is_busy = character.name in self._bidders()
        return character.is_party() and not (is_taken or is_busy or self._is_locked())

    def ask_for(self, who: int) -> SeatAsk:
        return SeatAsk("be the Host" if who == HOST else f"play {self.name_of(who)}", who)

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

    def is_awaited(self, phone: Phone) -> bool:
        """Whether the round waits for its bid."""
        unsealed = set(range(self.table().seats())).difference(self._round()[1])
        if not phone.is_host:
            return self._seat_of(phone) in unsealed
        others = [each for each in self._phones if self.go_by_place() or not each.is_covered]
        return bool(unsealed.difference(map(self._seat_of, others)))

    def judge(self, phone: Phone, tag: str, command: Message) -> str | None:
        """Seats are asked for on the Host's page, so under the lock the keeper is not to ask too.

        A claim passes, and the room then takes it up as it does one that is picked on the phone.
        """
        verdict = self._judge_seal(phone, tag, command) if command[0] == "seal" else ""
        is_settled = verdict == "" and command[0] in ("seal", "claim")
        if is_settled and self._is_locked() and (hub := self._star.hub.node()):
            hub.settle(tag, True)
        return verdict

    def _is_locked(self) -> bool:
        return "lock" in self.table().state

    def _judge_seal(self, phone: Phone, tag: str, command: Message) -> str | None:
        """One for another's seat waits for the Host. The keeper refuses one that is too late."""
        (token, sealed), seat = self._round(), command[2]
        is_asking = isinstance(phone.ask, BidAsk) and phone.ask.tag == tag
        if (verdict := phone.verdict_on(tag)) is not None:
            return verdict
        if command[1] != token or seat == self._seat_of(phone):
            verdict = ""
        elif seat in sealed:
            verdict = "That bid is already sealed"
        elif not is_asking:
            phone.put(BidAsk(f"bid for {self._bidders()[seat]}", tag))
        if is_asking and verdict is not None:
            phone.settle(verdict)
        return verdict

    def _round(self) -> tuple[str, list[int]]:
        node = self._star.hub.node()
        return node.round() if node else ("", [])

    def _bidders(self) -> list[str]:
        view = bidding(self.table(), [])
        return [seat["name"] for seat in view["seats"]] if view else []

    def _seat_of(self, phone: Phone) -> int | None:
        if not (phone.spoke and self.table().seats()):
            return None
        if self.go_by_place():
            players, place = lot_at(self.table()).bidding, self.place_of(phone)
            return players.index(place) if place in players else None
        bidders = self._bidders()
        is_bidding = phone.is_on_stage() and phone.character in bidders
        return bidders.index(phone.character) if is_bidding else None
