"""Mooks band into a unit. Those who share a name with the one under the cursor start ticked."""

from handheld.screens import verbs
from handheld.ui.widgets import notice, pick
from tablecore.characters import casting
from tablecore.characters.party import LONGEST_NAME
from tablecore.tears.combatant import Combatant

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Ui

_DONE = 0  # in place of a character's number


def run(ui: "Ui") -> "Flow[None]":
    def mooks() -> list[tuple[int, str]]:
        side = (each for each in Combatant.everyone(ui.table) if each.is_party() == is_party)
        return [(each.who, each.name) for each in side if each.kind == "mook" and not each.is_out()]

    def band() -> list[int]:
        return [who for who, _ in mooks() if who in ticked]

    def listing() -> list[tuple[int, str, str]]:
        rows = [(who, name, "✓" * (who in ticked)) for who, name in mooks()]
        return [(_DONE, "Band these %d" % len(band()), "")] + rows

    leader = Combatant.at(ui.table, ui.who)
    stem, is_party = casting.stem_of(leader.name), leader.is_party()
    ticked = {who for who, name in mooks() if casting.stem_of(name) == stem}
    row = None
    while (row := (yield from pick(ui, "A unit ", listing, row))) is not None:
        if row != _DONE:
            ticked ^= {row}
        elif len(band()) < 2:
            yield from notice(ui, "A unit ", "It takes two mooks or more.")
        else:
            name, taken = stem[: LONGEST_NAME - 8] + " band", casting.names_on_stage(ui.table)
            name = casting.numbered(name, taken, 2) if name.lower() in taken else name
            yield from ui.send(verbs.band, band(), name)
            ui.point_at(ui.table.cast()[-1])
            return
