"""Several take one unopposed action at one cost, as when the party climbs a wall."""

from handheld.screens import verbs
from handheld.screens.tears.warnings import foreseen, zeros
from handheld.ui.widgets import REACTION_MS, confirm, pick
from tablecore.tears.combatant import HUMOURS, Combatant
from tablecore.tears.rules import only, payment

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Ui

_PAY = 0  # in place of a character's number
_HINTS = "↻  OK:pay, tick  Back:leave"
_GRAVE = "Several Consequences "


def run(ui: "Ui", approach: int, cost: int) -> "Flow[None]":
    """The party starts ticked. Of the other side, only the one under the cursor does."""

    def preview(each: Combatant) -> str:
        held, paid = each.humours[approach], payment(each, approach, cost)
        emptied = zeros(each, approach, paid)
        after = foreseen(ui, each.who, approach, emptied)[-1] if emptied else str(held - paid)
        each.spend(only(approach, paid))
        shown[each.who] = each.plight()
        if emptied > 1:
            grave.append("%s: %s." % (each.name, after))
        return "%d > %s" % (held, after.split(" ")[0])

    def listing() -> list[tuple[int, str, str]]:
        before, rows = dict(shown), []
        shown.clear()
        grave.clear()
        for each in Combatant.everyone(ui.table):
            if each.is_party() == is_party and not each.is_out():
                label = ("✓ " if each.who in ticked else "   ") + ui.fit(each.name, 50)
                rows.append((each.who, label, preview(each) if each.who in ticked else ""))
        if any(before[who] != shown[who] for who in shown if who in before):
            ui.drop_input(REACTION_MS)  # a press on its way was meant for the old preview
        return [(_PAY, "Pay, for %d of them" % len(shown), "")] * bool(shown) + rows

    ui.require(lambda: ui.table.game() == "tears")
    is_party = Combatant.at(ui.table, ui.who).is_party()
    party = {each.who for each in Combatant.everyone(ui.table) if each.is_party()}
    ticked = party if is_party else {ui.who}
    shown: dict[int, list[int]] = {}
    grave: list[str] = []
    title, who = "Cost %d in %s " % (cost, HUMOURS[approach]), None
    while (who := (yield from pick(ui, title, listing, who, _HINTS))) is not None:
        if who != _PAY:
            ticked ^= {who}
        elif not grave or (yield from confirm(ui, _GRAVE, "\n".join(grave), "pay")):
            cast = sorted(shown)
            yield from ui.send(verbs.group, cast, approach, cost, [shown[who] for who in cast])
            return
