"""What is wrong with the chain or the flash, and what a person can do about it."""

from handheld.screens.widgets import confirm, menu, notice
from handheld.ui import OK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui import Flow, Ui


def show(ui: "Ui", before: tuple[object, ...]) -> "Flow[None]":
    """Whatever is new since the director's last `_alerts`."""
    node, shelf = ui.node, ui.node.shelf
    old_trouble, old_offer, was_short, old_damage, settings_were_damaged = before
    if shelf.journal.damaged and shelf.journal.damaged[-1] != old_damage:
        numbers = ", ".join(str(number) for number in shelf.journal.damaged)
        text = "Damaged in flash, and not applied: event %s. Check the counts." % numbers
        yield from notice(ui, "⚠ Damage ", text)
    if shelf.settings.damaged and not settings_were_damaged:
        shelf.settings.save(journal=shelf.journal.id)
        text = "The settings were damaged, and are reset. If this is the wrong table, see Table…"
        yield from notice(ui, "⚠ Damage ", text)
    if shelf.short_of_room and not was_short:
        yield from make_room(ui)
    if node.upstream.offer and node.upstream.offer != old_offer:
        from handheld.screens.tables import join

        yield from join(ui)
    trouble = node.trouble()
    if trouble and trouble != old_trouble:
        token = node.round()[0]
        ui.applies = lambda: node.trouble() == trouble and node.round()[0] == token
        yield from notice(ui, "⚠ Link ", trouble, "OK:play on")
        node.downstream.accept_loss()


def make_room(ui: "Ui") -> "Flow[None]":
    shelf = ui.node.shelf
    text = "Run tabledial sync. History that a desktop has is then dropped by itself."
    yield from notice(ui, "⚠ Flash nearly full ", text)
    index = yield from menu(ui, "Flash nearly full ", ("I will sync soon", "Drop old history now"))
    text = "The oldest events would be lost for good, though no desktop has them. The table stays."
    if index == 1 and (yield from confirm(ui, "Drop history? ", text, "drop")):
        shelf.make_room(synced_only=False)


def cut_off(ui: "Ui") -> "Flow[None]":
    """A copy with no keeper in reach. It mends by itself when the link is back."""
    while True:
        canvas = ui.page("⚠ Link lost ", "OK:other choices")
        canvas.centre(2, "The keeper is out of reach.")
        canvas.centre(4, "Check the cable to IN.")
        canvas.centre(5, "Play goes on once it is back.")
        if (yield from ui.read()) == OK:
            yield from _without_keeper(ui)
            return


def _without_keeper(ui: "Ui") -> "Flow[None]":
    from handheld.screens import tables

    if ui.node.upstream.following:
        yield from notice(ui, "No keeper ", "To go on without it, promote the first handheld.")
        return
    labels = ["Promote this copy", "Start a new table", "Other tables"]
    index = yield from menu(
        ui, "No keeper ", labels + ["Join the chain"] * bool(ui.node.upstream.offer)
    )
    if index == 0:
        text = "This handheld keeps the table from now on. Do it only if the keeper is gone."
        if (yield from confirm(ui, "Promote ", text, "promote")):
            ui.node.promote()
    elif index:
        yield from (tables.new_table, tables.other_tables, tables.join)[index - 1](ui)
