"""The radio's menu: pairing, who is linked, and how well."""

from handheld.network import AWAY, HOST
from handheld.ui.inputs import BACK, OK
from handheld.ui.widgets import confirm, notice, pick
from tablecore.checks import Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from handheld.radio.radio import Radio
    from handheld.ui import Flow, Ui

    Item = Callable[[Ui, Radio], Flow[None]]


def run(ui: "Ui") -> "Flow[None]":
    radio, item = ui.radio, None
    if not radio:
        return
    if radio.membership.is_damaged:
        yield from notice(ui, "⚠ Damage ", "The radio's key was damaged. Pair this one again.")
    while True:
        key = radio.membership.key
        title = "Radio %s " % key.name if key else "Radio: not paired "
        item = yield from pick(ui, title, lambda: _items(ui, radio), item)
        if not item:
            return
        yield from item(ui, radio)


def _items(ui: "Ui", radio: "Radio") -> "list[tuple[Item, str, str]]":
    if not radio.membership.key:
        return [(_pair, "Pair", "")]
    items: list[tuple[Item, str, str]] = [
        (_linked, "Who is linked", "⚠ weak" if radio.is_weak else ""),
        (_pair, "Pair", ""),
        (_switch, "Radio", "on" if radio.membership.is_on else "off"),
        (_unpair, "Unpair", ""),
    ]
    if radio.rank_above() is not None:
        items.append((_go_first, "Put this one first", ""))
    return items


def _linked(ui: "Ui", radio: "Radio") -> "Flow[None]":
    def rows() -> list[tuple[int, str, str]]:
        signals = {place: "⚠ weak" if weak else "good" for place, weak in radio.signals().items()}
        signals[ui.node.place()] = "this one"
        return [
            (place, "%d %s" % (place + 1, _holder(ui, place, claim)), signals.get(place, ""))
            for place, claim in enumerate(ui.node.claims() or [ui.settings["claim"]])
            if claim != AWAY
        ]

    yield from pick(ui, "Who is linked ", rows, None, "↻  Back:done")


def _holder(ui: "Ui", place: int, claim: int) -> str:
    if claim in ui.table.cast():
        return ui.table.character(claim).name
    is_host = claim == HOST or (not place and ui.table.hosts_unit() == ui.table.keeper)
    return "The Host" if is_host else "No seat"


def pair(ui: "Ui") -> "Flow[None]":
    if ui.radio:
        yield from _pair(ui, ui.radio)


def _pair(ui: "Ui", radio: "Radio") -> "Flow[None]":
    """Only a key ends it. If a cable or a new key changes the table, the director reopens it."""
    cells = ui.checkup.hardware.cells
    if not radio.pairing.is_open:
        if cells and cells.state() == "flat":
            raise Refused("Flat batteries cannot save a key. Plug in USB, and try again")
        radio.pairing.open()
    key = None
    while not (key == BACK or (key == OK and radio.pairing.is_done)):
        _draw_pairing(ui, radio)
        key = yield from ui.read()
    radio.pairing.close()


def _draw_pairing(ui: "Ui", radio: "Radio") -> None:
    pairing, key = radio.pairing, radio.membership.key
    if pairing.is_done and key:
        canvas = ui.page("✓ Paired ", "OK:done")
        lines = ["This is group " + key.name + ".", "", "Unplug the cable, or", "plug in the next."]
    elif pairing.is_stuck:
        canvas = ui.page("⚠ Not paired ", "Back:leave")
        lines = ["The random source is stuck.", "Switch off and on again."]
    else:
        canvas = ui.page("Pairing… ", "Back:leave")
        lines = ["Cable it to another that", "shows this screen, or run", "tabledial pair"]
    for row, line in enumerate(lines, 2):
        canvas.centre(row, line)


def _switch(ui: "Ui", radio: "Radio") -> "Flow[None]":
    membership = radio.membership
    text = "It stays paired, and is linked only by cable until you turn it on again."
    if membership.is_on and not (yield from confirm(ui, "Radio off? ", text, "turn off")):
        return
    if membership.key:
        membership.save(membership.key, membership.rank, not membership.is_on)


def _unpair(ui: "Ui", radio: "Radio") -> "Flow[None]":
    text = "This handheld forgets the radio's key. Its tables stay, and so do the other handhelds."
    if (yield from confirm(ui, "Unpair? ", text, "unpair")):
        radio.membership.erase()


def _go_first(ui: "Ui", radio: "Radio") -> "Flow[None]":
    text = "From now on, a paired handheld with another table is asked to join this one's."
    if (yield from confirm(ui, "Put it first? ", text, "put first")):
        rank, membership = radio.rank_above(), radio.membership
        if rank is not None and membership.key:
            membership.save(membership.key, rank + 1)
