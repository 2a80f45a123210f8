"""The phones at the table: who joins, who sits where, and what the Host does about them."""

import itertools
from pathlib import Path
from secrets import compare_digest

from tablecore.checks import Refused
from tabledial.phones.phone import Phone
from tabledial.phones.register import Entry, Register, digest_of, new_secret
from tabledial.phones.seats import Seats
from tabledial.virtual.spoke import Spoke
from tabledial.virtual.star import HOST, MOST_SPOKES, Star

_GONE = "That character is no longer at the table."
_EMPTY_PLACE = Entry("", "", False)  # of a phone that was removed while places mattered


class Full(Refused):
    pass


class Lobby:
    """A phone's handheld runs on while the phone is away, and so keeps its seat and its seal."""

    def __init__(self, star: Star, path: Path) -> None:
        self.star = star
        self.phones: list[Phone] = []
        self.seats = Seats(star, self.phones)
        self._path = path
        self._written: Register | None = None
        stored = Register.read(path)
        self.link, self.is_open = stored.link, stored.is_open
        self._table = self._table_now()
        for entry in stored.phones:
            if entry == _EMPTY_PLACE:
                star.add(0)
                continue
            phone = self._enter(entry.digest)
            if entry.is_host:
                phone.become_host()
            else:
                self._seat_by_name(phone, entry.character, entry.who)
                phone.hold(star.add(phone.who))
        self._save()
        star.after_tick.append(self.review)

    def is_link(self, code: str) -> bool:
        return compare_digest(digest_of(code), digest_of(self.link))

    def phone_with(self, secret: str) -> Phone | None:
        digest = digest_of(secret)
        return next((phone for phone in self.phones if phone.digest == digest), None)

    def hosts_phone(self) -> Phone | None:
        return next((phone for phone in self.phones if phone.is_host), None)

    def join(self, as_host: bool = False) -> str:
        """The new phone's secret. At a full table, one may still come to ask to be the Host's."""
        if not self.is_open:
            raise Refused("The Host has closed joining.")
        is_full = sum(phone.spoke is not None for phone in self.phones) >= MOST_SPOKES
        if is_full and not as_host:
            raise Full("The table is full.")
        secret = new_secret()
        if is_full:
            for waiting in [each for each in self.phones if not (each.spoke or each.is_host)]:
                self.remove(waiting)
        phone = self._enter(digest_of(secret))
        if not is_full:
            self._equip(phone)
        if as_host:
            self.pick(phone, HOST)
        self._save()
        return secret

    def pick(self, phone: Phone, who: int) -> None:
        """A character, the Host's seat, or 0 for nobody. What is not free is put to the Host."""
        if phone.is_host or not (who == HOST or phone.spoke):
            return
        self.drop_claim(phone)
        if who not in (0, HOST, phone.who) and not self.seats.name_of(who):
            phone.tell(_GONE)
        elif who in (0, phone.who) or (who != HOST and self.seats.is_free(who)):
            self._seat(phone, who)
        else:
            phone.ask_for(who, self.seats.place_of(phone))

    def drop_claim(self, phone: Phone) -> None:
        if phone.claim:
            self.answer(phone.claim.sender.tag, False)
        phone.end_claim("")

    def answer(self, tag: str, is_allowed: bool) -> None:
        """As the Host's handheld would."""
        if tag in self.seats.requests() and (hub := self.star.hub.node()):
            hub.settle(tag, is_allowed)

    def remove(self, phone: Phone) -> None:
        for tag in filter(phone.has_sent, self.seats.requests()):
            self.answer(tag, False)
        self.phones.remove(phone)

    def set_open(self, is_open: bool) -> None:
        self.is_open = is_open

    def renew_link(self) -> None:
        self.link = new_secret()

    def review(self) -> None:
        """After each tick, bring the handhelds and the seats into line with each other."""
        if not (hub := self.star.hub.node()):
            return
        hub.guard_seats()  # each time, as a restart makes a new one
        if not hub.is_host():  # this table was last played on a chain of handhelds
            hub.submit(hub.next_sender(), ["host", "", 0, 0])
        if hub.claims()[:1] == [0]:  # so that it is told the turns of those who have no phone
            hub.claim(HOST)
        self._follow_the_table()
        for phone in list(self.phones):
            if phone in self.phones:  # unless an earlier one has just replaced it
                self._repeat_claim(phone)
        for phone in list(self.phones):
            if phone.spoke:
                self._keep_in_line(phone, phone.spoke)
            elif not (phone.is_host or phone.claim):  # it came to a full table only to ask
                self.remove(phone)
        for spoke in self._vacant():
            spoke.claim_for(0)
        if self._vacant() and not self.seats.places_matter():
            self._close_up()
        self._save()

    def _close_up(self) -> None:
        for spoke in self._vacant():
            self.star.remove(spoke)

    def _enter(self, digest: str) -> Phone:
        taken = {phone.number for phone in self.phones}
        phone = Phone(digest, next(each for each in itertools.count(1) if each not in taken))
        self.phones.append(phone)
        return phone

    def _equip(self, phone: Phone) -> None:
        vacant = next(iter(self._vacant()), None)
        phone.hold(self.star.add(phone.who, vacant))

    def _vacant(self) -> list[Spoke]:
        held = [phone.spoke for phone in self.phones]
        return [spoke for spoke in self.star.spokes if spoke not in held]

    def _seat(self, phone: Phone, who: int) -> None:
        phone.sit(who, *self.seats.known_as(who))
        if phone.spoke and phone.spoke.own_claim() != who:
            phone.spoke.restart(who)

    def _seat_by_name(self, phone: Phone, name: str, likely: int) -> None:
        """Of two phones whose characters were namesakes, the later may find nobody left."""
        who = self.seats.named(name, likely)
        earlier = self.phones[: self.phones.index(phone)]
        who = 0 if any(each.who == who for each in earlier) else who
        phone.sit(who, *self.seats.known_as(who))

    def _repeat_claim(self, phone: Phone) -> None:
        """Only while the phone is here, so that nobody is asked about one that has gone."""
        if phone.pages and (claim := phone.claim) and (hub := self.star.hub.node()):
            refusal = hub.submit(claim.sender, ["claim", claim.who])
            if refusal is not None:
                self.drop_claim(phone)
            if refusal:
                phone.tell(f"{refusal}.")
            elif refusal == "":
                self._hand_over(phone, claim.who)

    def _hand_over(self, phone: Phone, who: int) -> None:
        """A phone that is away has been replaced, as when its battery is flat."""
        former = self.hosts_phone() if who == HOST else self.seats.holder(who)
        if former and not (former.pages and phone.spoke):  # or it has no handheld to swap for
            self.remove(former)
        elif former and who == HOST:
            former.stand_down(self.star.add(0, phone.spoke))
        elif former:
            former.tell(f"The Host has given {former.character} to another phone.")
            self._seat(former, 0)
        if who == HOST:
            phone.become_host()
            return
        self._take_from_the_host(who)
        self._seat(phone, who)

    def _take_from_the_host(self, who: int) -> None:
        if (hub := self.star.hub.node()) and hub.claims()[:1] == [who]:
            hub.claim(HOST)

    def _table_now(self) -> tuple[str, int]:
        node = self.star.hub.node()
        return (node.shelf.journal.id, node.shelf.table.count) if node else ("", 0)

    def _follow_the_table(self) -> None:
        before, self._table = self._table, self._table_now()
        if before == self._table:
            return
        if self.seats.has_just_opened():
            self._close_up()
        for phone in self.phones:
            if before[0] == self._table[0]:
                phone.sit(phone.who, *self.seats.known_as(phone.who))
            elif phone.spoke:  # in another table, a number may mean somebody else
                self.drop_claim(phone)
                self._seat_by_name(phone, phone.character, phone.who)
                phone.spoke.restart(phone.who)

    def _keep_in_line(self, phone: Phone, spoke: Spoke) -> None:
        if (claimed := spoke.own_claim()) != phone.who:  # from the handheld's own menu
            self.pick(phone, claimed)
        if spoke.own_claim() != phone.who or spoke.has_strayed():
            spoke.restart(phone.who)
        if not (phone.is_covered or spoke.claim):  # the Host may have claimed them meanwhile
            self._take_from_the_host(phone.who)
        spoke.claim_for(0 if phone.is_covered else phone.who)

    def _save(self) -> None:
        held = {phone.spoke: phone for phone in self.phones if phone.spoke or phone.is_host}
        places: list[Spoke | None] = [None] * (None in held)  # the Host's is first
        entries = [
            Entry(phone.digest, phone.character, phone.is_host, phone.who)
            if (phone := held.get(place))
            else _EMPTY_PLACE
            for place in [*places, *self.star.spokes]
        ]
        register = Register(self.link, self.is_open, tuple(entries))
        if register != self._written:
            register.write(self._path)
            self._written = register
